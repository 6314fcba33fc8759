import { figure } from '../clay/lumps.js';
import { art, colourOf } from '../shared/art.js';
import { h } from '../shared/dom.js';
import { Studio } from '../studio/studio.js';
import { controls } from './controls.js';
import { Desk } from './desk.js';
import { notebook } from './notebook.js';
import { ring } from './ring.js';
import { pegs, standings, track } from './scores.js';
import { stage } from './stage.js';
import { words } from './words.js';

const TEAPOT =
  'clay1 o160,98,8,24,20 o160,128,8,20,55 o148,82,16,7,0 c42,102,15,38,318 b100,160,36,8,0 o100,118,56,44,0 o100,76,30,11,0 o100,60,10,10,0';

export const barbarossa = {
  words,
  guide: () => words.guide,
  beats: () => [],

  cover: () =>
    h(
      'span.still-life',
      { vars: colourOf(0) },
      art('barbarossa', 'question'),
      art('barbarossa', 'dragon'),
      figure(TEAPOT),
      art('barbarossa', 'jewel'),
    ),

  open(table) {
    const desk = new Desk(table);
    const studio = new Studio(table);
    return (seen) => {
      const { view, live } = seen;
      const scene = { ...seen, choice: (type) => (live ? view.choices.find((each) => each.type === type) : undefined) };
      const prompt = words[view.phase];
      if (scene.choice('sculpt')) return { prompt, ...studio.draw(scene) };
      return {
        prompt,
        board: h(
          'div.hall',
          { is: { cursed: view.curse } },
          h('div.tracks', track(scene), pegs(view)),
          ring(scene),
          standings(scene),
          stage(scene, desk),
        ),
        aside: notebook(scene, desk.openAt(scene)),
        controls: controls(scene, desk),
      };
    };
  },
};
