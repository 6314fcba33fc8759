import { phrases } from '../shared/language.js';

export const words = phrases({
  title: ['Skull', 'スカル'],
  blurb: [
    'Lay a flower or a skull face down, then bet on how many flowers you can turn up.',
    '花かドクロを伏せて置き、花だけを何枚めくれるかを競り合う、はったりのゲーム。',
  ],
  opening: [
    [
      'Each player owns four discs: three flowers and a skull. Their backs are alike.',
      'Everyone lays a disc face down. In turn, add another, or open the bidding.',
      'A bid says how many flowers you can flip. Raise it, or pass.',
    ],
    [
      'ディスクは1人4枚で、花が3枚、ドクロが1枚です。裏からは見分けられません。',
      '全員がディスクを1枚伏せて置きます。手番では、もう1枚置くか、宣言を始めます。',
      '宣言は「花だけを何枚めくれるか」。より多く宣言するか、パスします。',
    ],
  ],
  flipAll: [
    'The high bidder flips their whole stack, even past the bid, then the top discs of any other stacks.',
    '最高の宣言をした人は、まず自分の山を（宣言より多くても）すべて、次にほかの人の山を上からめくります。',
  ],
  flipUpToBid: [
    'The high bidder flips their own discs first, up to the bid, then the top discs of any other stacks.',
    '最高の宣言をした人は、まず自分の山を宣言の枚数まで、次にほかの人の山を上からめくります。',
  ],
  verdict: [
    'All flowers: they earn a rosette. A skull: they lose a disc, and with none left they are out.',
    'すべて花なら1勝です。ドクロが出たらディスクを1枚失い、なくなると脱落します。',
  ],
  winning: [
    (wins) => `The first with ${wins === 1 ? 'a rosette' : `${wins} rosettes`} wins, or else the last player left.`,
    (wins) => `先に${wins}勝した人か、最後まで残った人の勝ちです。`,
  ],
  aboutLastChance: [
    'Last Chance: whoever drops to one disc holds an extra flower for the next round, which shows on both sides. If they flip a skull in that round, they are out.',
    'ラストチャンス: ディスクが残り1枚になった人は、次のラウンドだけ両面が花のディスクを使えます。そのラウンドでドクロをめくると脱落です。',
  ],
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
