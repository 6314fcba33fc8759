import { phrases } from '../shared/language.js';

export const words = phrases({
  title: ['Barbarossa', 'バルバロッサ'],
  blurb: [
    'Model riddles in clay, not too plain and not too dark, and work out what the others made.',
    'わかりすぎず、わからなすぎず。粘土でなぞを作り、みんなの作品を当て合うゲーム。',
  ],
  bots: [
    [
      "Bots cannot see clay. They go by letters and by the answers to everyone's questions. They know over 1,300 everyday things, and solve any other only by collecting every letter.",
      'They answer the suggested questions, and many more in plain English or Japanese, such as "Is it smaller than a car?". To the rest, and to negative questions, they say "I don\'t know".',
      'They disallow a question that only names a thing: guess it instead. In a guess they forgive a plural, or one slip in a long word.',
    ],
    [
      'ボットには粘土が見えません。文字と、みんなの質問への答えから推理します。身近なものを1,300以上知っていて、それ以外は文字を全部集めないと当てられません。',
      '質問の候補のほか、「車より小さいですか？」のような簡単な日本語や英語の質問の多くに答えます。それ以外の質問と否定形の質問には「わからない」と答えます。',
      'ものの名前を言うだけの質問は却下するので、解答で当てましょう。解答では、長い言葉の1文字の打ち間違いなどは大目に見ます。',
    ],
  ],
  keys: [
    'R rolls, > is done and ! curses. The digits answer a question, and Y and N judge a guess. In the question field, ↑ ↓ and Enter pick a suggestion.',
    'R でサイコロ、> で終了、! で呪い。質問には数字キーで答え、解答は Y と N で判定します。質問欄では ↑ ↓ と Enter で候補を選べます。',
  ],

  rolled: [(pips) => `Rolled ${pips}`, (pips) => `出目は${pips}`],
  score: ['Score', '得点'],
  gemCount: [(count) => `Gems: ${count}`, (count) => `宝石: ${count}個`],
  stoneCount: [(count) => `Curse stones: ${count}`, (count) => `呪い石: ${count}個`],
  // The view does not tell a resignation from a time-out while sculpting.
  out: ['Out', '離脱'],
  pegs: ["Maker's points, peg by peg", 'ペグごとの作者の得点'],
  nextPeg: ['Next peg', '次のペグ'],
  stage: ['The stage', 'ステージ'],
  bareStage: ['The sculptors are at work…', 'みんな制作中です…'],
  sculpture: [(number) => `Sculpture ${number + 1}`, (number) => `作品${number + 1}`],
  by: [(name) => `by ${name}`, (name) => `作者: ${name}`],
  solvedBy: [(name) => `Solved by ${name}`, (name) => `${name}が正解`],
  offStage: ['Off the stage', 'ステージ外'],
  noShape: ['(no shape)', '（形なし）'],

  notebook: ['Notebook', 'ノート'],
  blankPage: ['Nothing is known yet.', 'まだ何もわかっていません。'],
  letterAt: [
    (position, from) => `Letter ${position} from the ${from}`,
    (position, from) => `${from === 'start' ? '前' : '後ろ'}から${position}文字目`,
  ],
  none: ['none', '無し'],
  smallKana: ['small', '小'],
  longVowel: ['long', '長音'],
  secretGuess: ['A secret guess', '秘密の解答'],
  guessOf: [(text) => `Guess: ${text}`, (text) => `解答: ${text}`],
  waiting: ['…', '…'],
  disallowed: ['Disallowed', '却下'],
  lapsed: ['Lapsed', '無効'],
  right: ['Right', '正解'],
  wrong: ['Wrong', '不正解'],

  roll: ['Roll the die', 'サイコロを振る'],
  spendGems: ['Spend gems', '宝石を使う'],
  gemsToSpend: ['Gems to spend', '使う宝石の数'],
  target: ['Sculpture to ask about', '対象の作品'],
  ownSculpture: ['This is your own sculpture. Choose another.', 'これは自分の作品です。ほかの作品を選んでください。'],
  solvedSculpture: [
    'You have solved this one. Choose another.',
    'この作品は正解済みです。ほかの作品を選んでください。',
  ],
  goneSculpture: [
    'This one has left the stage. Choose another.',
    'この作品はステージ外です。ほかの作品を選んでください。',
  ],
  reaimed: [(title) => `What you typed is now for ${title}.`, (title) => `入力中の内容は「${title}」宛てです。`],
  discard: ['Discard', '入力を消す'],
  whichLetter: ['No.', '何'],
  position: ['Position of the letter', '何文字目'],
  countFrom: ['Count from', '数える向き'],
  start: ['from the start', '文字目（前から）'],
  end: ['from the end', '文字目（後ろから）'],
  askLetter: ['Get the letter', '文字を聞く'],
  yourQuestion: ['A yes-or-no question', '質問を入力'],
  suggestions: ['Suggested questions', '質問の候補'],
  suggestionCount: [(count) => `Suggestions: ${count}`, (count) => `候補: ${count}件`],
  askingABot: [
    'A bot answers any suggestion, and many plain questions of your own. Avoid "not".',
    'ボットは候補の質問のほか、簡単な質問の多くに答えます。否定形は避けましょう。',
  ],
  ask: ['Ask', '質問する'],
  yourGuess: ['Your secret guess', '秘密の解答'],
  guess: ['Guess', '解答する'],
  disallow: ['Disallow', '却下する'],
  done: ['Done', '終える'],
  curse: ['Curse!', '呪う!'],
  asks: [(name) => `${name} asks`, (name) => `${name}の質問`],
  guesses: [(name) => `${name} guesses`, (name) => `${name}の解答`],

  sculpting: ['Model your topic in clay', 'お題を粘土で作りましょう'],
  moving: ['Your turn to move', 'あなたが進む番です'],
  letter: ['The dwarf offers you a letter', 'ドワーフが1文字教えてくれます'],
  stepOne: ['Step 1: ask away', 'ステップ1: 質問しましょう'],
  stepTwo: ['Step 2: ask on, or guess', 'ステップ2: 質問を続けるか、解答しましょう'],
  answering: ['Answer honestly', '正直に答えましょう'],
  judging: ['Is this guess right?', 'この解答は正解ですか?'],
  cursing: ['Your curse holds: use it', '呪いで割り込みました'],
  curseAgain: ['Spend another stone?', '続けて呪い石を使いますか?'],
});

/** An answer's label comes from the server, so that it is the same as in the story. */
export const answerLabel = (labels, answer) => labels[`barbarossa.answer.${answer}`];
