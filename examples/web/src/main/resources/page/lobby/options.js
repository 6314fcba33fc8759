// The fields of a game's rule options, drawn from their JSON Schema. The server has the last word on what is allowed.

import { h } from '../shared/dom.js';
import { explained, kindOf, titled } from './schema.js';
import { words } from './words.js';

const NUMBERS = String.raw`\s*[+\-]?\d+(\s*,\s*[+\-]?\d+)*\s*`;

/** Lets a schema's pattern take the spaces that are trimmed before sending, and a blank field. */
const padded = (pattern) => String.raw`\s*(${pattern.replace(/^\^|\$$/g, '')})?\s*`;

const select = (pairs, value, set, props) =>
  h(
    'select',
    {
      ...props,
      value: pairs.findIndex(([each]) => each === value),
      onchange: (event) => set(pairs[event.target.value][0]),
    },
    pairs.map(([, label], index) => h('option', { value: index }, label)),
  );

/** An uncontrolled input: the browser owns its text while it is typed in, and it is read on change. */
const typed = (props, read) => h('input', { ...props, onchange: (event) => read(event.target.value.trim()) });

const FIELDS = {
  flag: ({ name, value, set }) =>
    h('input', { name, type: 'checkbox', checked: value, onchange: (event) => set(event.target.checked) }),
  number: ({ name, value, set, option }) =>
    typed(
      {
        name,
        type: 'number',
        min: option.minimum,
        max: option.maximum,
        placeholder: option.default,
        defaultValue: value,
      },
      (text) => set(text ? Number(text) : undefined),
    ),
  numbers: ({ name, value, set, option }) =>
    typed(
      {
        name,
        pattern: NUMBERS,
        placeholder: option.default?.join(', ') ?? words.unset,
        defaultValue: value?.join(', '),
      },
      (text) => set(text ? text.split(',').map(Number) : undefined),
    ),
  text: ({ name, value, set, option }) =>
    typed(
      {
        name,
        pattern: option.pattern && padded(option.pattern),
        placeholder: option.default ?? words.unset,
        defaultValue: value,
        autocapitalize: 'none',
        spellcheck: 'false',
      },
      (text) => set(text || undefined),
    ),
  word: ({ name, value, set, option }) => select(titled(option), value, set, { name }),
  seat: ({ name, value, set, names }) =>
    select([[undefined, words.unset], ...names.map((each, seat) => [seat, each])], value, set, { name }),
  words: ({ value, set, option }) =>
    h(
      'span.row',
      value.map((chosen, place) =>
        select(titled(option.items), chosen, (next) => set(value.with(place, next)), {
          'aria-label': `${option.title} ${place + 1}`,
        }),
      ),
      h(
        'button',
        {
          type: 'button',
          'aria-label': words.fewer,
          disabled: value.length <= option.minItems,
          onclick: () => set(value.slice(0, -1)),
        },
        '−',
      ),
      h(
        'button',
        {
          type: 'button',
          'aria-label': words.more,
          disabled: value.length >= option.maxItems,
          onclick: () => set([...value, option.items.enum[0]]),
        },
        '+',
      ),
    ),
};

export function optionFields(schema, chosen, names, changed, onChange) {
  return Object.entries(schema.properties).map(([name, option]) => {
    const kind = kindOf(option);
    const field = FIELDS[kind]({
      name,
      option,
      names,
      value: chosen[name] ?? option.default,
      set: (value) => onChange({ ...chosen, [name]: value }),
    });
    const label = h('span', option.title, h('small', explained(option)));
    const props = { key: name, 'data-option': name, is: { changed: changed.includes(name) } };
    return h(kind === 'words' ? 'div.field.wide' : 'label.field', props, label, field);
  });
}
