import { phrases } from './language.js';

const PLAYER = [(seat) => `Player ${seat + 1}`, (seat) => `プレイヤー${seat + 1}`];

export const words = phrases({
  otherLanguage: ['日本語', 'English'],
  otherTag: ['ja', 'en'],
  player: PLAYER,
  you: ['you', 'あなた'],
  bot: ['bot', 'ボット'],
  resigned: ['Resigned', '投了'],
  newTable: ['New table', '新しいテーブル'],
  unreachable: ['The server cannot be reached.', 'サーバーに接続できません。'],
  tooMany: [
    'That was too much at once. Wait a moment, then try again.',
    '操作が多すぎます。少し待ってからお試しください。',
  ],
  tooLarge: ['That was too large to send.', '大きすぎて送れませんでした。'],
  unavailable: [
    'The server is having trouble. Try again in a moment.',
    'サーバーで問題が起きています。少し待ってからお試しください。',
  ],
  randomLevel: ['Random', 'でたらめ'],
  casualLevel: ['Casual', 'ふつう'],
  strongLevel: ['Strong', '強い'],
  refused: [(cause) => `The server refused that: ${cause}`, (cause) => `サーバーが受け付けませんでした: ${cause}`],
});

/** Words one of the server's errors for a player, who need not know the figure of a limit. */
export const explain = ({ code, message }) =>
  ['tooMany', 'tooLarge', 'unavailable'].includes(code) ? words[code] : words.refused(message);

/** What a seat with no name is called, in each language. */
export const defaultNames = (seat) => PLAYER.map((name) => name(seat));

export const levelName = (level) => words[`${level}Level`] ?? level;
