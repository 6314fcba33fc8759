import { figure } from '../clay/lumps.js';
import { art, colourOf } from '../shared/art.js';
import { h } from '../shared/dom.js';
import { Studio } from '../studio/studio.js';
import { controls } from './controls.js';
import { ending } from './ending.js';
import { Fields } from './fields.js';
import { notebook } from './notebook.js';
import { ring } from './ring.js';
import { isInquiring } from './roles.js';
import { pegs, standings, track } from './scores.js';
import { Selection } from './selection.js';
import { stage, stageScroller } from './stage.js';
import { Suggestions } from './suggestions.js';
import { words } from './words.js';

const TEAPOT =
  'clay1 o160,98,8,24,20 o160,128,8,20,55 o148,82,16,7,0 c42,102,15,38,318 b100,160,36,8,0 o100,118,56,44,0 o100,76,30,11,0 o100,60,10,10,0';

export const barbarossa = {
  words,
  ending,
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
    const fields = new Fields(table.redraw);
    const selection = new Selection(table.redraw);
    const desk = { fields, selection, suggestions: new Suggestions(fields, table.redraw) };
    const studio = new Studio(table);
    const scrollStage = stageScroller();
    return (seen) => {
      const { view, live } = seen;
      const choice = (type) => (live ? view.choices.find((each) => each.type === type) : undefined);
      const outOfQuestions = ['stepOne', 'stepTwo'].includes(view.phase) && !choice('ask');
      const prompt = outOfQuestions ? words.noQuestions : words[view.phase];
      studio.follow(view);
      if (choice('sculpt')) return { prompt, ...studio.draw({ ...seen, choice }) };
      const inquiring = live && isInquiring(view);
      fields.follow({ ...seen, choice });
      const selected = selection.follow({ ...seen, inquiring }, fields);
      const scene = { ...seen, choice, inquiring, selected, send: fields.sender({ ...seen, choice }) };
      scrollStage(scene);
      return {
        prompt,
        board: h(
          'div.hall',
          { is: { cursed: view.curse, inquiring } },
          h('div.tracks', track(scene), pegs(view)),
          ring(scene),
          standings(scene),
          stage(scene, selection),
        ),
        aside: notebook(scene, selection),
        controls: controls(scene, desk),
      };
    };
  },
};
