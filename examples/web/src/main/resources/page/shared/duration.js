import { language } from './language.js';

const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60, second: 1 });

/** Words whole seconds in the largest unit that divides them. */
export function duration(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0);
  return new Intl.NumberFormat(language(), { style: 'unit', unit, unitDisplay: 'long' }).format(seconds / size);
}
