// Making a sculpture: the clay editor beside its secret topic.

import { ClayEditor } from '../clay/editor.js';
import { api } from '../shared/api.js';
import { colourOf } from '../shared/art.js';
import { isolated } from '../shared/bidi.js';
import { h } from '../shared/dom.js';
import { deadline } from './deadline.js';
import { Drafts } from './drafts.js';
import { withSuggestion, withTextBack, withTopic } from './riddle.js';
import { words } from './words.js';

/** Here a Han character is a letter. This only picks a label: the server says whether a reading is missing. */
const CHINESE = /^(zh|cmn|yue)(-|$)/;

export class Studio {
  #table;
  #drafts;
  #left;
  #draft = null;
  #unsaved = false;
  /** Whether this tab awaits the server's answer. The draft's own `sent` also reaches other tabs and a reload. */
  #sending = false;
  #editor;
  #ideas = [];
  #dealFailed = false;
  /** True while a topic is typed into an empty field: a reading that was typed first is meant for it. */
  #naming = false;

  constructor(table) {
    this.#table = table;
    this.#drafts = new Drafts(table.id);
    // Otherwise a touch in a tab that was left open would save its older draft over the newer.
    this.#drafts.watch((draft) => this.#adopt(draft));
  }

  /** Removes the drafts that this view shows to be done with. */
  follow({ sculpturesLeft }) {
    if (this.#left !== sculpturesLeft) this.#drafts.discardBefore(sculpturesLeft);
    this.#left = sculpturesLeft;
  }

  draw({ view, players, busy, choice, send }) {
    if (this.#draft?.left !== view.sculpturesLeft) this.#begin(view.sculpturesLeft);
    // An accepted sculpture would have begun the next draft, so this one was refused.
    if (this.#sending && !busy) {
      this.#sending = false;
      this.#save({ sent: false });
    }
    // An edit would be lost when the sculpture arrives.
    const locked = this.#sending || this.#draft.sent;
    const timed = players.secondsLeft(players.viewer) !== undefined;
    const riddle = h(
      // It is no form, so Enter in a field sends nothing: a sculpture cannot be taken back.
      'fieldset.riddle',
      { disabled: locked },
      h('h2', words.studio(view.sculpturesEach - view.sculpturesLeft + 1, view.sculpturesEach)),
      timed && h('p.hint', words.extraTime),
      this.#suggestions(),
      players.hasBots && h('p.hint.about-bots', words.sculptingForBots),
      this.#fields(choice('sculpt')),
    );
    return {
      board: h(
        'div.studio',
        { vars: colourOf(players.viewer) },
        timed && deadline(players),
        h('div.workbench', riddle, this.#editor.draw(locked)),
      ),
      controls: this.#controls(busy, send),
    };
  }

  #controls(busy, send) {
    const { topic, clay, clue, sent } = this.#draft;
    // The tab that sent it may be gone. A second sending is safe, since the server refuses the later one as stale.
    const inDoubt = sent && !this.#sending;
    const disabled = busy || topic.trim() === '' || (clay || clue).trim() === '';
    const label = (this.#sending && words.sending) || (inDoubt && words.sendAgain) || words.sculpt;
    const onclick = () => this.#submit(send);
    return [
      h('p.delivery', { role: 'status' }, (this.#sending && words.locked) || (inDoubt && words.inDoubt)),
      h(
        'div.row',
        h('button.primary.large', { type: 'button', 'data-command': 'sculpt', disabled, onclick }, label),
        inDoubt && h('button.large', { type: 'button', onclick: () => this.#change({ sent: false }) }, words.unlock),
      ),
      this.#unsaved && h('p.mishap', { role: 'alert' }, words.unsaved),
    ];
  }

  #suggestions() {
    const button = (idea) => {
      const onclick = () => this.#refill(withSuggestion(this.#draft, idea));
      const pressed = idea.topic === this.#draft.topic;
      return h('button.idea', { type: 'button', 'aria-pressed': pressed, onclick }, idea.topic);
    };
    return [
      h('p.hint', words.ideas),
      h(
        'div.row',
        this.#ideas.map(button),
        h('button.quiet', { type: 'button', onclick: () => this.#deal() }, words.otherIdeas),
      ),
      this.#dealFailed && h('p.mishap', { role: 'alert' }, words.noIdeas),
    ];
  }

  #fields({ maxLength, maxShapeLength }) {
    const automatic = this.#table.rules.judging === 'automatic';
    const readingLabel = CHINESE.test(this.#table.rules.language ?? '') ? words.optionalReading : words.reading;
    return [
      this.#field('topic', words.topic, {
        required: true,
        maxlength: maxLength,
        onfocus: () => (this.#naming = this.#draft.topic.trim() === '' && this.#hasNotes),
        oninput: ({ target: { value } }) =>
          this.#change(this.#naming ? { topic: value } : withTopic(this.#draft, value)),
      }),
      this.#field('reading', readingLabel, { maxlength: maxLength }),
      this.#field('synonyms', words.synonyms, { 'aria-describedby': 'what-counts' }),
      h('p.hint.what-counts', { id: 'what-counts' }, automatic ? words.autoJudge : words.youJudge),
      this.#field('clue', words.inWords, { maxlength: maxShapeLength, disabled: this.#draft.clay !== '' }),
    ];
  }

  get #hasNotes() {
    return (this.#draft.reading + this.#draft.synonyms).trim() !== '';
  }

  /** A text field, and under it a button for each text that was set aside from it. */
  #field(name, label, props) {
    const value = this.#draft[name];
    const oninput = (event) => this.#change({ [name]: event.target.value });
    const aside = this.#draft.aside.filter(({ field, text }) => field === name && text !== value);
    const putBack = (each) =>
      h(
        'button.put-back',
        { type: 'button', key: each.text, onclick: () => this.#refill(withTextBack(this.#draft, each)) },
        h('span', words.putBack, ' ', h('bdi', isolated(each.text))),
      );
    return [
      h('label', h('span.hint', label), h('input', { name, value, autocomplete: 'off', oninput, ...props })),
      aside.length > 0 && h('div.row', aside.map(putBack)),
    ];
  }

  #begin(left) {
    this.#open(this.#drafts.load(left));
    this.#naming = false;
    this.#sending = false;
    this.#deal();
  }

  #open(draft) {
    this.#draft = draft;
    this.#editor = new ClayEditor(draft.clay, (clay) => this.#change({ clay }), draft.steps);
  }

  async #deal() {
    try {
      this.#ideas = (await api(`games/barbarossa/topics?language=${this.#table.language}`)).topics;
      this.#dealFailed = false;
    } catch {
      this.#dealFailed = true;
    }
    this.#table.redraw();
  }

  #submit(send) {
    const { left, topic, reading, synonyms, clay, clue } = this.#draft;
    const others = synonyms.split(/[,、，\u060c]/).filter((each) => each.trim());
    this.#sending = true;
    this.#save({ sent: true });
    send({ type: 'sculpt', topic, reading, synonyms: others, shape: clay || clue }, () => {
      this.#drafts.discardBefore(left - 1);
      scrollTo(0, 0);
    });
  }

  #adopt(draft) {
    if (draft.left !== this.#draft?.left) return;
    this.#open(draft);
    this.#table.redraw();
  }

  #refill(draft) {
    // On iOS a tapped button leaves the focus in the topic field.
    this.#naming = false;
    this.#change(draft);
  }

  #change(changes) {
    // The editor also reports a lump that is only picked up.
    if (Object.keys(changes).some((name) => changes[name] !== this.#draft[name])) this.#save(changes);
    this.#table.redraw();
  }

  #save(changes) {
    this.#draft = { ...this.#draft, ...changes, steps: this.#editor.steps };
    this.#unsaved = !this.#drafts.save(this.#draft);
  }
}
