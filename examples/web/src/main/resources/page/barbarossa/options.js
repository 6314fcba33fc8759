// The rule options in the lobby's form, and the labels of their keys and values.

import { phrases } from '../shared/language.js';

export const fields = [
  { name: 'goal', kind: 'number' },
  { name: 'floor', kind: 'number' },
  { name: 'judging', kind: 'word', values: ['maker', 'automatic'] },
  { name: 'curseStones', kind: 'number' },
  { name: 'curseQuestions', kind: 'flag' },
  { name: 'gems', kind: 'number' },
  { name: 'maxGems', kind: 'number' },
  { name: 'maxQuestions', kind: 'number' },
  { name: 'guessPoints', kind: 'numbers' },
  { name: 'unsolvedPenalties', kind: 'numbers' },
  { name: 'pegTable', kind: 'numbers', blank: 'byPlayers' },
  { name: 'ring', kind: 'words', values: ['question', 'gem', 'dragon', 'dwarf', 'ghost'] },
];

export const labels = phrases({
  goal: ['Goal', 'ゴールの得点'],
  floor: ['Lowest score', '得点の下限'],
  guessPoints: ["Guesser's points, by peg", '正解者の得点（ペグ順）'],
  unsolvedPenalties: ['Penalties for no peg, one peg', '終了時の減点（ペグ0本、1本）'],
  pegTable: ["Maker's points, by peg", '作者の得点（ペグ順）'],
  byPlayers: ['By player count', '人数に合わせる'],
  gems: ['Gems at the start', '最初の宝石'],
  maxGems: ['Most gems', '宝石の上限'],
  curseStones: ['Curse stones', '呪い石の数'],
  curseQuestions: ['A curse can buy questions', '呪いで質問もできる'],
  judging: ['Guesses are judged', '解答の判定'],
  maker: ['By the maker', '作者が行う'],
  automatic: ['Automatically', '自動で行う'],
  maxQuestions: ['Most questions in a row', '続けてできる質問の上限'],
  ring: ['Tiles of the ring', 'リングのタイル'],
  question: ['Question', '？（質問）'],
  gem: ['Gem', '宝石'],
  dragon: ['Dragon', '竜'],
  dwarf: ['Letter dwarf', '文字ドワーフ'],
  ghost: ['Ghost', '幽霊'],
});
