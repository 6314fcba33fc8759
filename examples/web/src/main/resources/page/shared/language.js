// The page's own labels come in pairs, English then Japanese. Sentences about the game come from the server.

import { recall, remember } from './memory.js';

const LANGUAGES = ['en', 'ja'];

let current = [recall('language'), ...navigator.languages.map((tag) => tag.slice(0, 2)), 'en'].find((tag) =>
  LANGUAGES.includes(tag),
);

export const language = () => current;

export function switchLanguage() {
  current = LANGUAGES.find((other) => other !== current);
  remember('language', current);
}

/** Turns { pass: ['Pass', 'パス'] } into an object whose `pass` is always in the present language. */
export function phrases(pairs) {
  const words = {};
  for (const [name, pair] of Object.entries(pairs)) {
    Object.defineProperty(words, name, { get: () => pair[LANGUAGES.indexOf(current)] });
  }
  return words;
}
