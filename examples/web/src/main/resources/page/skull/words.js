import { phrases } from '../shared/language.js';

export const words = phrases({
  title: ['Skull', 'スカル'],
  blurb: [
    'Lay a flower or a skull face down, then bet on how many flowers you can turn up.',
    '花かドクロを伏せて置き、花だけを何枚めくれるかを競り合う、はったりのゲーム。',
  ],
  guide: [
    [
      'Everyone lays a disc face down. In turn, add another, or open the bidding.',
      'A bid says how many flowers you can flip. Raise it, or pass.',
      'The high bidder flips their own discs first, then the top discs of any other stacks.',
      'All flowers: a win. A skull: they lose a disc. Fill your rosettes, or be the last with a disc.',
    ],
    [
      '全員がディスクを1枚伏せて置きます。手番では、もう1枚置くか、宣言を始めます。',
      '宣言は「花だけを何枚めくれるか」。より多く宣言するか、パスします。',
      '最高の宣言をした人は、まず自分のディスクを、次にほかの人の山を上からめくります。',
      'すべて花なら1勝、ドクロが出たらディスクを1枚失います。花の印をそろえるか、最後まで残れば勝ちです。',
    ],
  ],
  keys: [
    'F plays a flower, S the skull and L Last Chance. P passes. A digit bids, or picks the stack, disc or player with that number.',
    'F は花、S はドクロ、L はラストチャンス、P はパス。数字キーで宣言や、その番号の山・ディスク・人の選択ができます。',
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

  toPlace: ['Lay a disc face down', 'ディスクを1枚伏せて置きましょう'],
  toPlaceOrBid: ['Lay another disc, or open the bidding', 'もう1枚置くか、宣言しましょう'],
  toBid: ['Make your bid', '宣言しましょう'],
  toBidOrPass: ['Raise, or pass', '宣言を上げるか、パスしましょう'],
  toFlip: ['Whose disc do you flip?', '誰のディスクをめくりますか?'],
  toPickBlind: ['Pick, blind, the disc that they lose', '捨てさせるディスクを、伏せたまま選びましょう'],
  toDiscard: ['Choose the disc that you lose', '捨てるディスクを選びましょう'],
  toNameStarter: ['Who starts the next round?', '次のラウンドは誰から始めますか?'],
});
