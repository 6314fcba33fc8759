import { phrases } from '../shared/language.js';

export const words = phrases({
  studio: [(number, of) => `Your riddle, ${number} of ${of}`, (number, of) => `あなたの作品（${number} / ${of}）`],
  ideas: ['Take a topic, or think of your own', 'お題を選ぶか、自分で考えましょう'],
  sculptingForBots: [
    'Bots cannot see clay: they go by your answers. They know these topics and most everyday things, and must spell out any other.',
    'ボットには粘土が見えず、あなたの答えから推理します。候補のお題や身近なものは知っていますが、それ以外は文字を全部集めないと当てられません。',
  ],
  otherIdeas: ['↻ Others', '↻ ほかの候補'],
  topic: ['Secret topic', '秘密のお題'],
  reading: ['Reading, if it has kanji', '読み（漢字を含むとき）'],
  optionalReading: ['Reading (optional: each character is a letter)', '読み（省略可。漢字1字を1文字と数えます）'],
  synonyms: ['Also right, with commas between', 'ほかに正解とする言葉（「、」区切り）'],
  inWords: ['No clay? Describe its shape in words', '粘土の代わりに、形を言葉で表す'],
  sculpt: ['Put it on the stage', 'ステージに置く'],
});
