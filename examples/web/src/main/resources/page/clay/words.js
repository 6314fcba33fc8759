import { phrases } from '../shared/language.js';

export const words = phrases({
  clay: ['Your clay', 'あなたの粘土'],
  ball: ['Ball', 'まる'],
  block: ['Block', 'しかく'],
  cone: ['Cone', 'さんかく'],
  add: [(kind) => `Add a ${kind.toLowerCase()}`, (kind) => `${kind}を足す`],
  copy: ['Copy', '複製'],
  remove: ['Remove', '取り除く'],
  undo: ['Undo', '元に戻す'],
  empty: ['Add a lump to begin', '粘土を足して始めましょう'],
  pointerHelp: [
    'Drag a lump to move it, its square to stretch it, and its gold knob to turn it.',
    'ドラッグで移動、四角いつまみで伸縮、丸いつまみで回転します。',
  ],
  keyHelp: [
    'Keys: arrows move, Shift and arrows stretch, [ and ] turn, Delete removes.',
    'キー操作: 矢印で移動、Shift+矢印で伸縮、[ と ] で回転、Delete で削除。',
  ],
});
