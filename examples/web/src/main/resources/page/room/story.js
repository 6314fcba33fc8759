// The narrator's sentences, version by version.

import { colourOf } from '../shared/art.js';
import { h } from '../shared/dom.js';
import { words } from './words.js';

export class Story {
  entries = [];
  /** Entries that name every secret, while the viewer wants those in place of their own. */
  #revealed = [];

  /** A version that arrives again, as after a change of language, replaces its earlier entry. */
  add(update, sentences) {
    this.entries[update.version] = entryOf(update, sentences);
  }

  /** Takes each version's sentences with every secret, or none to return to what the viewer was told. */
  reveal(versions) {
    this.#revealed = versions.map(
      (sentences, version) => this.entries[version] && entryOf(this.entries[version], sentences),
    );
  }

  get #shown() {
    return this.entries.map((own, version) => this.#revealed[version] ?? own);
  }

  /** Returns the last event up to a scene for which `test` holds, with its version. */
  lastEvent(scene, test) {
    const entry = this.entries.findLast((each) => each.version <= scene.version && each.events.some(test));
    return entry && { ...entry.events.findLast(test), version: entry.version };
  }

  /** Returns the sentences from a version to a scene, as { version, index, text, event }. A time-out has no event. */
  toldSince(first, scene) {
    return this.#shown.slice(first, scene.version + 1).flatMap(({ version, events, timedOut, sentences }) =>
      sentences
        .slice(0, version === scene.version ? scene.told : Infinity)
        .map((text, index) => ({ version, index, text, event: events[timedOut ? index - 1 : index] })),
    );
  }

  /** What has just happened in a scene, but for the sentences that are `shown` already. */
  news(scene, shown) {
    return this.toldSince(scene.version, scene)
      .slice(scene.passing ? -1 : -3)
      .filter(({ version, index }) => !shown.some((each) => each.version === version && each.index === index))
      .map(({ text }) => text)
      .join(words.between);
  }

  draw({ version, told }) {
    const { actor, sentences } = this.#shown[version];
    const earlier = this.#shown.slice(0, version).map((entry) => entry.drawn);
    return h(
      'section.story',
      h('h2', { id: 'story' }, words.log),
      h(
        'div.scroll',
        { tabindex: 0, role: 'group', 'aria-labelledby': 'story' },
        h('ol', [...earlier, paragraph(version, actor, sentences.slice(0, told))]),
      ),
    );
  }
}

function entryOf({ version, actor, events, timedOut }, sentences) {
  return { version, actor, events, timedOut, sentences, drawn: paragraph(version, actor, sentences) };
}

function paragraph(version, actor, sentences) {
  return h(
    'li',
    { key: version, 'data-version': version, vars: actor === undefined ? {} : colourOf(actor) },
    sentences.map((sentence) => h('p', sentence)),
  );
}
