import { phrases } from '../shared/language.js';

export const words = phrases({
  clay: ['Your clay', 'あなたの粘土'],
  ball: ['Ball', 'まる'],
  block: ['Block', 'しかく'],
  cone: ['Cone', 'さんかく'],
  add: [(kind) => `Add a ${kind.toLowerCase()}`, (kind) => `${kind}を足す`],
  copy: ['Copy', '複製'],
  toBack: ['To back', '一番奥へ'],
  toFront: ['To front', '一番手前へ'],
  remove: ['Remove', '取り除く'],
  undo: ['Undo', '元に戻す'],
  redo: ['Redo', 'やり直す'],
  empty: ['Add a lump to begin', '粘土を足して始めましょう'],
  pointerHelp: [
    'Drag a lump to move it, its square to stretch it, and its gold knob to turn it.',
    'ドラッグで移動、四角いつまみで伸縮、丸いつまみで回転します。',
  ],
  keyHelp: [
    'Keys: arrows move, Shift and arrows stretch, [ and ] turn, B and F send to the back and front, Delete removes, Ctrl+Z or ⌘Z undoes, and redoes with Shift.',
    'キー操作: 矢印で移動、Shift+矢印で伸縮、[ と ] で回転、B で奥へ、F で手前へ、Delete で削除、Ctrl+Z か ⌘Z で元に戻す（Shift も押すとやり直す）。',
  ],
});
