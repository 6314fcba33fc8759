// Why the game ended, and how the settlement led to each final score.

import { h } from '../shared/dom.js';
import { phrases } from '../shared/language.js';
import { signed } from './scores.js';

const words = phrases({
  goal: [
    (names, goal) => `${names.join(' and ')} reached the goal of ${goal}.`,
    (names, goal) => `${names.join('と')}がゴールの${goal}点に達しました。`,
  ],
  lastPeg: ['The last peg was placed.', '最後のペグが刺さりました。'],
  lastPlayer: ['Only one player remained.', '残ったプレイヤーが1人になりました。'],
  nothingToSolve: ['Nobody had anything left to solve.', '当てられる作品がなくなりました。'],
  aborted: ['The game was stopped early, with no penalties.', 'ゲームは途中で打ち切られました。減点はありません。'],
  settled: [' Then makers paid for unsolved sculptures.', '残った作品は作者の減点です。'],
  tied: [' The highest score is tied, so the win is shared.', '最高得点が同点のため、勝利を分け合います。'],
  out: ['Out of the game', '途中で離脱'],
  points: [(score) => `${score} ${['1', '−1'].includes(score) ? 'point' : 'points'}`, (score) => `${score}点`],
  before: [(score) => `had ${score}`, (score) => `減点前${score}`],
  penalty: [
    (points, number) => `${points} for sculpture ${number + 1}`,
    (points, number) => `作品${number + 1}で${points}`,
  ],
  floor: [(floor) => `scores stop at ${floor}`, (floor) => `下限${floor}`],
  account: [(steps) => ` (${steps.join(', ')})`, (steps) => `（${steps.join('、')}）`],
});

const figure = (score) => String(score).replace('-', '−');

export function ending({ view, players, lastEvent }) {
  const { outcome, rules, seats, sculptures } = view;
  const before = (seat) => lastEvent((event) => event.type === 'scoreChanged' && event.seat === seat)?.score ?? 0;
  const penalties = sculptures
    .map(({ number }) => lastEvent((event) => event.type === 'sculptureSettled' && event.sculpture === number))
    .filter((settled) => settled?.penalty > 0);
  const atGoal = seats.filter(({ seat }) => before(seat) === rules.goal).map(({ seat }) => players.name(seat));
  const cause = outcome.reason === 'goal' ? words.goal(atGoal, rules.goal) : words[outcome.reason];
  return {
    reason: [cause, penalties.length > 0 && words.settled, outcome.winners.length > 1 && words.tied]
      .filter(Boolean)
      .join(''),
    of(seat) {
      const { score, status } = seats[seat];
      // Their score did not decide their place.
      if (status !== 'in') return [' ', words.out];
      const paid = penalties.filter(({ maker }) => maker === seat);
      const due = paid.reduce((left, { penalty }) => left - penalty, before(seat));
      const steps = [
        words.before(figure(before(seat))),
        ...paid.map(({ penalty, sculpture }) => words.penalty(signed(-penalty), sculpture)),
        ...(due < score ? [words.floor(figure(rules.floor))] : []),
      ];
      return [' ', h('strong', words.points(figure(score))), paid.length > 0 && h('small', words.account(steps))];
    },
  };
}
