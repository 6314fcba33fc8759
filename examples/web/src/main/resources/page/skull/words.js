import { phrases } from '../shared/language.js';

export const words = phrases({
  blurb: [
    'Lay a flower or a skull face down, then bet on how many flowers you can turn up.',
    '花かドクロを伏せて置き、花だけを何枚めくれるかを競り合う、はったりのゲーム。',
  ],
  englishPreset: ['English-language rules', '英語圏のルール'],
  onThisPage: ['Each rosette beside a name is a challenge won.', '名前の横の花飾りは、チャレンジに成功した回数です。'],
  keys: [
    'F plays a flower, S the skull and L Last Chance. P passes, and H asks for a hint where that is allowed. A number bids, or picks the stack, disc or player with that number.',
    'F は花、S はドクロ、L はラストチャンス、P はパス、H はヒント（使えるテーブルのみ）。数字キーで宣言や、その番号の山・ディスク・人の選択ができます。',
  ],

  flower: ['Flower', '花'],
  skull: ['Skull', 'ドクロ'],
  lastChance: ['Last Chance', 'ラストチャンス'],
  hidden: ['Face down', '伏せたディスク'],
  round: [(round) => `Round ${round}`, (round) => `第${round}ラウンド`],
  onMats: [(count) => (count === 1 ? 'disc down' : 'discs down'), () => '場の枚数'],
  ofDiscs: [(count) => `bid, of ${count}`, (count) => `宣言（全${count}枚）`],
  flowersFound: ['flowers', 'めくった花'],
  succeeded: ['All flowers!', 'すべて花!'],
  failed: ['A skull!', 'ドクロ!'],
  passed: ['Pass', 'パス'],
  eliminated: ['Out', '脱落'],
  starts: ['Starts this round', 'このラウンドのスタートプレイヤー'],
  owns: [(count) => `Discs owned: ${count}`, (count) => `持っているディスク: ${count}枚`],
  wins: [(count, of) => `Wins: ${count} of ${of}`, (count, of) => `${of}勝中${count}勝`],
  stack: [
    (faces) => `Stack, from the top: ${faces.join(', ') || 'empty'}`,
    (faces) => `山（上から）: ${faces.join('、') || 'なし'}`,
  ],
  hand: ['Your hand', '手札'],
  lost: ['Lost', '失った'],
  bid: ['Bid', '宣言'],
  bidOf: [(count) => `Bid ${count}`, (count) => `${count}枚と宣言`],
  pass: ['Pass', 'パス'],
  position: [(number) => `Disc ${number}`, (number) => `${number}枚目`],
  hint: ['Hint', 'ヒント'],
  botWould: ['The strong bot:', '強いボットなら:'],
  anyWillDo: ['The strong bot would pick at random.', '強いボットなら、どれかを適当に選びます。'],
  extraTime: [
    'The first move has five minutes more, so that all can arrive.',
    '全員がそろうよう、最初の1手には5分が加わります。',
  ],

  bySuccesses: [
    (wins) => `The winner was first to ${wins === 1 ? 'a rosette' : `${wins} rosettes`}.`,
    (wins) => `先に${wins}勝しました。`,
  ],
  byLastPlayer: [
    'Everyone else is out. Whoever stayed longer ranks higher.',
    'ほかの全員が抜けました。長く残った人ほど上位です。',
  ],
  aborted: ['The server stopped it.', 'サーバーがゲームを打ち切りました。'],
  record: [
    (wins, discs) => `${wins} ${wins === 1 ? 'rosette' : 'rosettes'}, ${discs} ${discs === 1 ? 'disc' : 'discs'}`,
    (wins, discs) => `${wins}勝・ディスク${discs}枚`,
  ],

  toPlace: ['Lay a disc face down', 'ディスクを1枚伏せて置きましょう'],
  toPlaceOrBid: ['Lay another disc, or bid', 'もう1枚置くか、宣言しましょう'],
  toBid: ['Make your bid', '宣言しましょう'],
  toBidOrPass: ['Raise, or pass', '宣言を上げるか、パスしましょう'],
  toFlip: ['Whose disc do you flip?', '誰のディスクをめくりますか?'],
  toPickBlind: ['Pick, blind, the disc that they lose', '捨てさせるディスクを、伏せたまま選びましょう'],
  toDiscard: ['Choose the disc that you lose', '捨てるディスクを選びましょう'],
  toNameStarter: ['Who starts the next round?', '次のラウンドは誰から始めますか?'],
});
