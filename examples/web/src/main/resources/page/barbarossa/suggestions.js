// Makes the question field a combobox. The focus stays in the field, whose text changes only when an option is picked.

import { api } from '../shared/api.js';
import { h } from '../shared/dom.js';
import { language } from '../shared/language.js';
import { matches } from './matches.js';
import { words } from './words.js';

const SHOWN = 4;

export class Suggestions {
  #fields;
  #redraw;
  #lists = {};
  #open = false;
  #active = null;

  constructor(fields, redraw) {
    this.#fields = fields;
    this.#redraw = redraw;
  }

  /** Returns the field's props, and the popup. `sculpture` is absent while nothing can be asked. */
  draw(sculpture, players) {
    const questions = sculpture ? this.#questions() : [];
    const typed = this.#fields.props('question');
    const open = Boolean(sculpture) && this.#open && document.activeElement.name === 'question';
    const fresh = (text) => !sculpture.questions.some((asked) => asked.text === text);
    const options = open ? matches(questions, typed.value, language()).filter(fresh).slice(0, SHOWN) : [];
    const active = options.indexOf(this.#active);
    const toBot = sculpture && players.isBot(sculpture.maker);
    const option = (text, index) =>
      h(
        'li',
        {
          id: `suggestion-${index}`,
          role: 'option',
          'aria-selected': index === active,
          onclick: () => this.#pick(text),
        },
        text,
      );
    const field = {
      ...typed,
      role: 'combobox',
      'aria-autocomplete': 'list',
      'aria-controls': 'suggestions',
      'aria-expanded': options.length > 0,
      'aria-activedescendant': active < 0 ? null : `suggestion-${active}`,
      'aria-describedby': toBot ? 'asking-a-bot' : null,
      onfocus: () => {
        typed.onfocus();
        this.#show(true);
      },
      onclick: () => this.#show(true),
      oninput: (event) => {
        typed.oninput(event);
        this.#show(true);
      },
      onkeydown: (event) => this.#press(event, options, active),
      // A drawing that removes the field blurs it, and must finish before the next begins.
      onblur: () => queueMicrotask(() => this.close()),
    };
    const popup = [
      h(
        'div.suggestions',
        { hidden: !open || !(toBot || options.length > 0), onmousedown: (event) => event.preventDefault() },
        toBot && h('p.hint', { id: 'asking-a-bot' }, words.askingABot),
        h('ul', { id: 'suggestions', role: 'listbox', 'aria-label': words.suggestions }, options.map(option)),
      ),
      h('span.unseen', { 'aria-live': 'polite' }, options.length > 0 && words.suggestionCount(options.length)),
    ];
    return { field, popup };
  }

  close() {
    this.#show(false);
  }

  #show(open, active = null) {
    this.#open = open;
    this.#active = active;
    this.#redraw();
    // On a phone the options are a row that scrolls.
    document.querySelector('.suggestions [aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }

  #pick(text) {
    this.#fields.set('question', text);
    this.close();
  }

  #press(event, options, active) {
    // These keys are an IME's while it composes. Safari marks the last of them only by its code.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === 'ArrowDown') this.#show(true, options[active + 1]);
    else if (event.key === 'ArrowUp') this.#show(true, options[(active < 0 ? options.length : active) - 1]);
    else if (event.key === 'Enter' && active >= 0) this.#pick(options[active]);
    else if (event.key === 'Escape') this.close();
    else return;
    event.preventDefault();
  }

  /** The list in the page's language, since bots read either. Without it, a player can still type any question. */
  #questions() {
    const tag = language();
    if (!this.#lists[tag]) {
      this.#lists[tag] = [];
      api(`games/barbarossa/questions?language=${tag}`).then(({ questions }) => {
        this.#lists[tag] = questions;
        this.#redraw();
      }, console.warn);
    }
    return this.#lists[tag];
  }
}
