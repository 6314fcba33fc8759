// What a rule option's JSON Schema says, in a player's words.

import { words } from './words.js';

/** A bound this far out is only the limit of the number's type. */
const BOUNDLESS = 2 ** 31 - 1;

export function kindOf(option) {
  if (option.type === 'array') return option.items.enum ? 'words' : 'numbers';
  if (option.type === 'boolean') return 'flag';
  if (option.enum) return 'word';
  if (option.type === 'string') return 'text';
  return option.$ref === '#/$defs/Seat' ? 'seat' : 'number';
}

export const titled = ({ oneOf }) => oneOf.map((word) => [word.const, word.title ?? word.const]);

function bounds({ minimum, maximum }) {
  if (minimum > -BOUNDLESS) return maximum < BOUNDLESS ? words.between(minimum, maximum) : words.atLeast(minimum);
  return maximum < BOUNDLESS ? words.atMost(maximum) : '';
}

/** An option's description, with the values that it takes. */
export function explained(option) {
  const kind = kindOf(option);
  const count = option.minItems === option.maxItems ? option.minItems : words.between(option.minItems, option.maxItems);
  if (kind === 'number') return [option.description, words.number(bounds(option))].join(words.gap);
  if (kind === 'numbers') return [option.description, words.numbers(count, bounds(option.items))].join(words.gap);
  return option.description;
}

export function valueInWords(option, value, names) {
  if (value === undefined) return words.unset;
  const title = (choices, word) => new Map(titled(choices)).get(word);
  return (
    {
      flag: () => (value ? words.on : words.off),
      word: () => title(option, value),
      words: () => value.map((word) => title(option.items, word)).join(words.comma),
      seat: () => names[value],
    }[kindOf(option)]?.() ?? [value].flat().join(', ')
  );
}

/** Returns the chosen rules once a seat has gone, so that an option which names a player goes on naming them. */
export function withoutSeat(schema, chosen, gone) {
  const follow = ([name, value]) => {
    if (kindOf(schema.properties[name]) !== 'seat' || value === undefined || value < gone) return [name, value];
    return [name, value === gone ? undefined : value - 1];
  };
  return Object.fromEntries(Object.entries(chosen).map(follow));
}
