import { colourOf } from '../shared/art.js';
import { h } from '../shared/dom.js';
import { beats, rests } from './beats.js';
import { controls, prompt } from './controls.js';
import { disc } from './disc.js';
import { ending } from './ending.js';
import { table } from './table.js';
import { words } from './words.js';

export const skull = {
  words,
  beats,
  rests,
  ending,

  cover: () =>
    h(
      'span.fan',
      ['hidden', 'flower', 'skull'].map((face, seat) => disc(face, { vars: colourOf([1, 2, 0][seat]) })),
    ),

  open: () => (scene) => {
    const legal = scene.live ? scene.view.legal : [];
    const plays = controls(scene, legal);
    return { board: table(scene, legal), prompt: prompt(legal), controls: plays, hand: plays };
  },
};
