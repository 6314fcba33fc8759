// The lobby's choice among a game's presets, and how the form's options differ from the one chosen.

import { games } from '../games.js';
import { h } from '../shared/dom.js';
import { language } from '../shared/language.js';
import { kindOf, valueInWords } from './schema.js';
import { words } from './words.js';

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Who starts, and the language that people play in, say nothing about which rules they play by. */
const isAboutThePlayers = (option) => ['seat', 'text'].includes(kindOf(option));

export class Presets {
  #game;
  #all;
  #options;
  #current;
  /** The names of the options that make the rules no longer the chosen preset's. */
  changed;

  constructor({ game, presets, rulesSchemas }, name, chosen) {
    this.#game = game;
    this.#all = presets;
    this.#options = rulesSchemas[language()].properties;
    this.#current = presets.find((preset) => preset.name === name) ?? presets[0];
    this.changed = Object.entries(this.#options)
      .filter(([key, option]) => !isAboutThePlayers(option) || this.#decided.includes(key))
      .filter(([key, option]) => !same(chosen[key] ?? option.default, this.#current.rules[key]))
      .map(([key]) => key);
  }

  /** The options on which the presets disagree. Choosing a preset leaves every other option as it is. */
  get #decided() {
    return Object.keys(this.#options).filter((key) => this.#all.some((preset) => this.#sets(preset, key)));
  }

  #sets(preset, key) {
    return !same(preset.rules[key], this.#all[0].rules[key]);
  }

  /** `fill` is given a preset's name and the values to put in the form. */
  field(names, fill) {
    if (this.#all.length < 2) return null;
    const current = this.#current;
    const onchange = (event) => {
      const preset = this.#all[event.target.selectedIndex];
      fill(preset.name, valuesOf(preset, this.#decided));
    };
    const about = this.#decided
      .filter((key) => this.#sets(current, key))
      .map((key) => setting(this.#options[key], current.rules[key], names))
      .join(words.gap);
    const label = (preset) =>
      preset === current && this.changed.length > 0 ? words.changedPreset(this.#title(preset)) : this.#title(preset);
    const changes = this.changed.map((key) => this.#options[key].title).join(words.comma);
    // A typed option is read as a click elsewhere begins. So a change takes no room, or the click's target would move.
    return h(
      'div.field.wide',
      h('label', { for: 'preset' }, words.preset),
      h(
        'select',
        { id: 'preset', value: current.name, 'aria-describedby': 'about-preset', onchange },
        this.#all.map((preset) => h('option', { value: preset.name }, label(preset))),
      ),
      h('small', { id: 'about-preset' }, about && words.aboutPreset(this.#title(current), about)),
      h('span.unseen', { role: 'status' }, changes && words.noLongerPreset(this.#title(current), changes)),
    );
  }

  resetButton(fill) {
    const onclick = () => {
      // The button is about to be disabled, and would drop the focus.
      document.querySelector('#preset').focus();
      fill(this.#current.name, valuesOf(this.#current, this.changed));
    };
    const props = { id: 'reset-preset', type: 'button', disabled: this.changed.length === 0, onclick };
    return this.#all.length > 1 && h('button.quiet', props, words.resetPreset);
  }

  #title({ name }) {
    return games[this.#game].words[`${name}Preset`] ?? words[`${name}Preset`] ?? name;
  }
}

const setting = (option, value, names) => words.setting(option.title, valueInWords(option, value, names));

const valuesOf = ({ rules }, keys) => Object.fromEntries(keys.map((key) => [key, rules[key]]));
