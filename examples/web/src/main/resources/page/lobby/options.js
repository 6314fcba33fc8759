// The fields of a game's rule options. A field's look follows from its description in the game's `options`, its first
// value from the server's standard rules, and the server alone judges what is allowed.

import { h } from '../shared/dom.js';
import { words } from './words.js';

const NUMBERS = String.raw`\s*[+\-]?\d+(\s*,\s*[+\-]?\d+)*\s*`;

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
  number: ({ name, value, standard, set }) =>
    typed({ name, type: 'number', placeholder: standard, defaultValue: value }, (text) =>
      set(text ? Number(text) : undefined),
    ),
  numbers: ({ name, value, standard, set, labels, blank }) =>
    typed(
      {
        name,
        pattern: NUMBERS,
        title: words.numbers,
        placeholder: standard?.join(', ') ?? labels[blank],
        defaultValue: value?.join(', '),
      },
      (text) => set(text ? text.split(',').map(Number) : undefined),
    ),
  word: ({ name, value, set, labels, values }) =>
    select(
      values.map((each) => [each, labels[each]]),
      value,
      set,
      { name },
    ),
  seat: ({ name, value, set, labels, blank, names }) =>
    select([[undefined, labels[blank]], ...names.map((each, seat) => [seat, each])], value, set, { name }),
  words: ({ name, value, set, labels, values }) =>
    h(
      'span.row',
      value.map((chosen, place) =>
        select(
          values.map((each) => [each, labels[each]]),
          chosen,
          (next) => set(value.with(place, next)),
          {
            'aria-label': `${labels[name]} ${place + 1}`,
          },
        ),
      ),
      h(
        'button',
        {
          type: 'button',
          'aria-label': words.fewer,
          disabled: value.length < 2,
          onclick: () => set(value.slice(0, -1)),
        },
        '−',
      ),
      h('button', { type: 'button', 'aria-label': words.more, onclick: () => set([...value, values[0]]) }, '+'),
    ),
};

export function optionFields({ fields, labels }, standard, chosen, names, onChange) {
  return fields.map((option) => {
    const { name, kind } = option;
    const field = FIELDS[kind]({
      ...option,
      names,
      labels,
      standard: standard[name],
      value: chosen[name] ?? standard[name],
      set: (value) => onChange({ ...chosen, [name]: value }),
    });
    return h(kind === 'words' ? 'div.field.wide' : 'label.field', { key: name }, h('span', labels[name]), field);
  });
}
