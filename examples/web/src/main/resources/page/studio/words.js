import { phrases } from '../shared/language.js';

export const words = phrases({
  studio: [(number, of) => `Your riddle, ${number} of ${of}`, (number, of) => `あなたの作品（${number} / ${of}）`],
  timeOut: ['If time runs out, you resign and are out of the game.', '時間切れは投了となり、ゲームから抜けます。'],
  hurry: [
    'Last minute! Put it on the stage, or you are out of the game.',
    '残り1分未満! ステージに置かないと投了になります。',
  ],
  extraTime: [
    'Each sculpture gets five minutes more than a turn.',
    '作品づくりは1つごとに、通常の持ち時間より5分長くなります。',
  ],
  ideas: ['Take a topic, or think of your own', 'お題を選ぶか、自分で考えましょう'],
  sculptingForBots: [
    'Bots cannot see clay: they go by your answers. They know these topics and most everyday things, and must spell out any other.',
    'ボットには粘土が見えず、あなたの答えから推理します。候補のお題や身近なものは知っていますが、それ以外は文字を全部集めないと当てられません。',
  ],
  otherIdeas: ['↻ Others', '↻ ほかの候補'],
  noIdeas: [
    'No topics could be fetched. Try “Others” again, or type your own.',
    'お題の候補を取得できませんでした。「ほかの候補」で再試行するか、自分で入力してください。',
  ],
  putBack: ['↩ Put back:', '↩ 戻す:'],
  topic: ['Secret topic', '秘密のお題'],
  reading: ['Reading, if it has kanji', '読み（漢字を含むとき）'],
  optionalReading: ['Reading (optional: each character is a letter)', '読み（省略可。漢字1字を1文字と数えます）'],
  synonyms: ['Also right, with commas between', 'ほかに正解とする言葉（「、」区切り）'],
  youJudge: [
    'You judge the guesses. You must accept these words and the topic, and may accept anything close.',
    '解答はあなたが判定します。お題・読み・上の言葉は必ず正解で、ほぼ同じ意味の言葉も正解にできます。',
  ],
  autoJudge: [
    'Judging is automatic: only the topic, its reading and these words count. Add plurals and other names.',
    '判定は自動です。正解はお題・読み・上の言葉だけなので、別の呼び方も入れておきましょう。',
  ],
  inWords: ['No clay? Describe its shape in words', '粘土の代わりに、形を言葉で表す'],
  unsaved: [
    'This browser is not saving your draft. Keep this tab open.',
    'このブラウザーでは下書きを保存できません。タブを閉じないでください。',
  ],
  sculpt: ['Put it on the stage', 'ステージに置く'],
  sending: ['Sending…', '送信中…'],
  locked: ['Your sculpture is being sent, and cannot be changed.', '作品を送信しています。変更はできません。'],
  inDoubt: [
    'This was sent before a reload or from another tab, and is not on the stage yet. If it arrives, later edits are lost.',
    'この作品は再読み込みの前か別のタブで送信され、まだステージに届いていません。届くと、その後の変更は失われます。',
  ],
  sendAgain: ['Send it again', 'もう一度送る'],
  unlock: ['Edit anyway', '編集に戻る'],
});
