// The help's lines, with this table's own numbers.

import { phrases } from '../shared/language.js';
import { signed } from './scores.js';

const words = phrases({
  aim: [
    'Model secret topics in clay, and work out what the others made. Choose a sculpture to see what you know of it.',
    '秘密のお題を粘土で作り、みんなの作品を当てます。作品を選ぶと、わかったことをノートで見られます。',
  ],
  move: ['On your turn, roll or spend gems to move.', '手番ではサイコロか宝石で進みます。'],
  dwarf: [' The dwarf tells you a letter.', '文字ドワーフは1文字を教えます。'],
  dragon: [' The dragon gives everyone else 1 point.', '竜はほかの全員に1点を与えます。'],
  ghost: [' The ghost gives everyone else 2 points.', '幽霊はほかの全員に2点を与えます。'],
  ask: [
    'On "?", ask questions until you hear a no, or press "Go to guess". Then make one secret guess. You may ask on first, but another no ends your turn.',
    '「？」では、「いいえ」が出るか「解答へ進む」を押すまで質問します。その後、1回こっそり解答できます。先に質問を続けてもかまいませんが、そこで「いいえ」が出ると手番は終わりです。',
  ],
  curse: [' Out of turn, spend a curse stone to cut in.', '手番でなくても、呪い石を使えば割り込めます。'],
  byMaker: [
    'The maker judges a guess, and roughly the same meaning is enough. The topic, its reading and any word that the maker listed are always right.',
    '解答は作者が判定し、ほぼ同じ意味なら正解です。お題とその読み、作者が登録した別名は必ず正解になります。',
  ],
  automatically: [
    'Guesses are judged automatically, for bots too. Only the topic, its reading and any word that the maker listed are right. Capitals, spaces and punctuation do not matter, but a plural, an added "a" or a typo does.',
    '解答は、ボットの作品でも自動で判定されます。正解は、お題とその読み、作者が登録した別名だけです。ひらがなとカタカナ、空白、句読点の違いは問いませんが、言い換えや打ち間違いは不正解です。',
  ],
  guesser: [
    (first, second) =>
      `A right guess puts a peg in the sculpture: you score ${first} for its first, and ${second} for its second.`,
    (first, second) => `正解すると作品にペグが刺さり、1本目なら${first}点、2本目なら${second}点を得ます。`,
  ],
  maker: [
    (pegs) => ` Its maker scores the game's next peg: ${pegs.join(', ')}.`,
    (pegs) => `作者の得点は、ゲーム全体のペグの順に ${pegs.join('、')} です。`,
  ],
  end: [
    (goal) => `The game ends when a score reaches ${goal}, the last peg is placed, or nothing is left to solve.`,
    (goal) => `誰かが${goal}点に達するか、最後のペグが刺さるか、当てられる作品がなくなると終了です。`,
  ],
  settlement: [
    (none, one) =>
      `You then lose ${none} for each sculpture of yours with no peg, and ${one} for each with one. After that, the highest score wins. A tie is shared.`,
    (none, one) =>
      `終了時、自分の作品はペグがなければ${none}点、1本なら${one}点の減点です。減点後の最高得点の人が勝ちで、同点なら勝利を分け合います。`,
  ],
});

export function guide({ rules, pegTable }) {
  const { ring, curseStones, judging, guessPoints, goal, unsolvedPenalties } = rules;
  const tiles = ['dwarf', 'dragon', 'ghost'].filter((tile) => ring.includes(tile));
  return [
    words.aim,
    words.move + tiles.map((tile) => words[tile]).join(''),
    words.ask + (curseStones > 0 ? words.curse : ''),
    judging === 'automatic' ? words.automatically : words.byMaker,
    words.guesser(...guessPoints) + words.maker(pegTable.map(signed)),
    words.end(goal),
    words.settlement(...unsolvedPenalties),
  ];
}
