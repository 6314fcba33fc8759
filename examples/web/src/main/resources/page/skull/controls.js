// One control for each of the view's legal commands.

import { colourOf } from '../shared/art.js';
import { commandButtons } from '../shared/commands.js';
import { h } from '../shared/dom.js';
import { disc } from './disc.js';
import { hint } from './hint.js';
import { words } from './words.js';

const DISC_KEYS = { flower: 'F', skull: 'S', lastChance: 'L' };

export function prompt(legal) {
  const may = (type) => legal.some((command) => command.type === type);
  if (may('place')) return may('bid') ? words.toPlaceOrBid : words.toPlace;
  if (may('pass')) return words.toBidOrPass;
  if (may('bid')) return words.toBid;
  if (may('flip')) return words.toFlip;
  if (may('pickBlind')) return words.toPickBlind;
  return may('discard') ? words.toDiscard : words.toNameStarter;
}

export function controls(scene, legal) {
  const { view, players, send } = scene;
  if (players.viewer === undefined) return null;
  const of = (...types) => legal.filter((command) => types.includes(command.type));
  const button = commandButtons(send);
  const discButton = (command, props) =>
    button(
      'button.piece',
      DISC_KEYS[command.disc],
      command,
      { 'aria-label': words[command.disc], ...props },
      disc(command.disc),
    );
  const idle = (face) => h('span.piece', { role: 'img', 'aria-label': words[face] }, disc(face));

  const hand = view.hand.map((face, index) => {
    const command = of('place').find((each) => each.disc === face);
    // When a disc leaves, every button is new, so no other disc slides under the focus.
    return command ? discButton(command, { key: `${index} of ${view.hand.length}` }) : idle(face);
  });
  const losses = [
    ...of('discard').map((command) => discButton(command)),
    ...of('pickBlind').map((command) => {
      const props = { 'aria-label': words.position(command.position + 1), vars: colourOf(view.highBidder) };
      return button('button.piece', command.position + 1, command, props, disc('hidden'));
    }),
  ];
  // Whoever types 10 does not mean 1, even where 10 is too many.
  const bidProps = ({ count }) => ({ 'aria-label': words.bidOf(count), 'data-awaits-digit': count === 1 });
  const bids = of('bid').map((command) =>
    button('button.chip', command.count, command, bidProps(command), command.count),
  );
  const seats = of('flip', 'nameStarter').map((command) =>
    button(
      'button.large',
      command.seat + 1,
      command,
      { vars: colourOf(command.seat) },
      h('i.dot'),
      players.nameTag(command.seat),
    ),
  );
  return h(
    'div.plays',
    losses.length > 0
      ? h('div.hand', losses)
      : hand.length > 0 && h('div.hand', { role: 'group', 'aria-label': words.hand }, hand),
    view.lost.length > 0 && h('div.lost', h('small', words.lost), h('span', view.lost.map(idle))),
    of('pass').map((command) => button('button.large', 'P', command, {}, words.pass)),
    bids.length > 0 && h('div.row.bids', h('small', words.bid), bids),
    seats.length > 0 && h('div.row.rivals', seats),
    scene.hint && hint(scene),
    view.round === 1 && view.phase === 'opening' && players.inExtraTime && h('p.hint', words.extraTime),
  );
}
