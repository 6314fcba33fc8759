import { h } from './dom.js';

export const shut = (event) => event.target.closest('dialog').close();

/** A button, with these props, that opens a dialog. */
export function withDialog(props, label, ...content) {
  return [
    h('button.quiet', { ...props, onclick: (event) => event.currentTarget.nextElementSibling.showModal() }, label),
    h('dialog.panel', { 'aria-label': props['aria-label'] ?? label }, content),
  ];
}

/** A dialog's content for something that cannot be undone. The safe answer comes first, and so has the focus. */
export function confirmation(question, no, yes, act) {
  const onclick = (event) => {
    shut(event);
    act();
  };
  return [h('p', question), h('div.row', h('button', { onclick: shut }, no), h('button.danger', { onclick }, yes))];
}
