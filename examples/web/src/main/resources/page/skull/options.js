// The rule options in the lobby's form, and the labels of their keys and values.

import { phrases } from '../shared/language.js';

export const fields = [
  { name: 'lastChance', kind: 'flag' },
  { name: 'winsNeeded', kind: 'number' },
  { name: 'maxPlayers', kind: 'number' },
  { name: 'starter', kind: 'seat', blank: 'byLot' },
  { name: 'ownDiscs', kind: 'word', values: ['all', 'upToBid'] },
  { name: 'blindLoss', kind: 'word', values: ['ownerPicks', 'drawn'] },
  { name: 'starterAfterOwnSkull', kind: 'word', values: ['nextSeat', 'named'] },
];

export const labels = phrases({
  lastChance: ['Last Chance disc', 'ラストチャンスディスク'],
  winsNeeded: ['Wins needed', '勝利に必要な成功数'],
  maxPlayers: ['Most players', '最大人数'],
  starter: ['First to start', '最初のスタートプレイヤー'],
  byLot: ['Drawn by lot', 'くじで決める'],
  ownDiscs: ['The challenger flips', '挑戦者がめくる自分のディスク'],
  all: ['All their own discs', 'すべて'],
  upToBid: ['Their own up to the bid', '宣言した枚数まで'],
  blindLoss: ['A blind loss is', '失うディスクの決め方'],
  ownerPicks: ["Picked by the skull's owner", 'ドクロの持ち主が選ぶ'],
  drawn: ['Drawn at once', '自動で引く'],
  starterAfterOwnSkull: ['If their own skull puts them out', '自分のドクロで脱落したら'],
  nextSeat: ['The next seat starts', '次の席から始める'],
  named: ['They name the starter', '本人が指名する'],
});
