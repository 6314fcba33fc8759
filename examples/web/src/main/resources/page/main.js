// Shows the screen that the address names: the lobby, a new table's links, or a table.

import { Lobby } from './lobby/lobby.js';
import { LINKS, Links } from './lobby/links.js';
import { Claim } from './room/claim.js';
import { Room } from './room/room.js';
import { draw, h } from './shared/dom.js';
import { keepingFocus, listenForKeys } from './shared/keys.js';
import { language, switchLanguage } from './shared/language.js';
import { words } from './shared/words.js';

const app = document.getElementById('app');
let screen;

function route() {
  const fragment = location.hash.slice(1);
  if (fragment === '') show(new Lobby(redraw));
  else if (fragment.startsWith(LINKS)) show(new Links(fragment.slice(LINKS.length), redraw));
  else show(new Claim(fragment, enter, redraw));
}

function enter(token) {
  history.replaceState(history.state, '', `#${token}`);
  // If another device takes the seat, a new claim fails and says so.
  show(new Room(token, redraw, route));
}

function show(next) {
  screen?.close?.();
  screen = next;
  app.replaceChildren();
  redraw();
  scrollTo(0, 0);
}

function redraw() {
  const { title, theme, tools, banner, body } = screen.draw();
  document.documentElement.lang = language();
  document.documentElement.dataset.theme = theme ?? '';
  document.title = title ? `${title} · Facedown` : 'Facedown';
  keepingFocus(() => draw(app, [masthead(tools), banner, body]));
}

function masthead(tools) {
  const onclick = () => {
    switchLanguage();
    screen.translate?.();
    redraw();
  };
  return h(
    'header.masthead',
    h(
      'a.brand',
      { href: '#', 'aria-label': 'Facedown' },
      h('img', { src: '/art/icon.svg', alt: '' }),
      h('span', 'Facedown'),
    ),
    tools,
    h('button.quiet', { id: 'language', lang: words.otherTag, onclick }, words.otherLanguage),
  );
}

addEventListener('hashchange', route);
listenForKeys();
route();
