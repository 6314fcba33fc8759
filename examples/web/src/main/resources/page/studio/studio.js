// Making a sculpture: the clay editor beside its secret topic. The work in progress outlives a reload.

import { ClayEditor } from '../clay/editor.js';
import { api } from '../shared/api.js';
import { colourOf } from '../shared/art.js';
import { h } from '../shared/dom.js';
import { recall, remember } from '../shared/memory.js';
import { words } from './words.js';

const BLANK = { topic: '', reading: '', synonyms: '', clay: '', clue: '', idea: null };

/** Here a Han character is a letter. This only picks a label: the server says whether a reading is missing. */
const CHINESE = /^(zh|cmn|yue)(-|$)/;

export class Studio {
  #table;
  #draft = null;
  #editor;
  #ideas = [];

  constructor(table) {
    this.#table = table;
  }

  draw({ view, players, choice, send }) {
    if (this.#draft?.left !== view.sculpturesLeft) this.#begin(view.sculpturesLeft);
    const { maxLength, maxShapeLength } = choice('sculpt');
    const { topic, reading, synonyms, clay, clue } = this.#draft;
    const onsubmit = (event) => {
      event.preventDefault();
      const others = synonyms.split(/[,、，\u060c]/).filter((each) => each.trim());
      send({ type: 'sculpt', topic, reading, synonyms: others, shape: clay || clue }, () => scrollTo(0, 0));
    };
    const readingLabel = CHINESE.test(this.#table.rules.language ?? '') ? words.optionalReading : words.reading;
    const form = h(
      'form.riddle',
      { id: 'riddle', onsubmit },
      h('h2', words.studio(view.sculpturesEach - view.sculpturesLeft + 1, view.sculpturesEach)),
      h('p.hint', words.ideas),
      h(
        'div.row',
        this.#ideas.map((idea) => this.#idea(idea)),
        h('button.quiet', { type: 'button', onclick: () => this.#deal() }, words.otherIdeas),
      ),
      players.hasBots && h('p.hint.about-bots', words.sculptingForBots),
      this.#field('topic', words.topic, {
        required: true,
        maxlength: maxLength,
        oninput: (event) => this.#retitle(event.target.value),
      }),
      this.#field('reading', readingLabel, { maxlength: maxLength }),
      this.#field('synonyms', words.synonyms),
      this.#field('clue', words.inWords, { maxlength: maxShapeLength, disabled: clay !== '' }),
    );
    const ready = topic.trim() !== '' && (clay || clue).trim() !== '';
    return {
      board: h('div.studio', { vars: colourOf(players.viewer) }, form, this.#editor.draw()),
      controls: h(
        'div.row',
        h('button.primary.large', { form: 'riddle', 'data-command': 'sculpt', disabled: !ready }, words.sculpt),
      ),
    };
  }

  #begin(left) {
    const kept = recall(`draft.${this.#table.id}`, 'sessionStorage');
    this.#draft = kept?.left === left ? kept : { ...BLANK, left };
    this.#editor = new ClayEditor(this.#draft.clay, (clay) => this.#change({ clay }));
    this.#deal();
  }

  #deal() {
    api(`games/barbarossa/topics?language=${this.#table.language}`).then(({ topics }) => {
      this.#ideas = topics;
      this.#table.redraw();
    }, console.warn);
  }

  #idea({ topic, reading = topic, synonyms = [] }) {
    const onclick = () =>
      this.#change({ topic, idea: topic, reading: reading === topic ? '' : reading, synonyms: synonyms.join(', ') });
    return h('button.idea', { type: 'button', 'aria-pressed': topic === this.#draft.topic, onclick }, topic);
  }

  /** Typing over a suggested topic drops the reading and synonyms that came with it. */
  #retitle(topic) {
    const suggested = this.#draft.topic === this.#draft.idea;
    this.#change(suggested ? { topic, reading: '', synonyms: '', idea: null } : { topic });
  }

  #field(name, label, props) {
    const oninput = (event) => this.#change({ [name]: event.target.value });
    return h(
      'label',
      h('span.hint', label),
      h('input', { name, value: this.#draft[name], autocomplete: 'off', oninput, ...props }),
    );
  }

  #change(changes) {
    Object.assign(this.#draft, changes);
    remember(`draft.${this.#table.id}`, this.#draft, 'sessionStorage');
    this.#table.redraw();
  }
}
