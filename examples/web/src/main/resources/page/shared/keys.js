// Play by keyboard. A control names its own key in aria-keyshortcuts, so a key works exactly when its control does.

import { h } from './dom.js';

/** A button that one key presses too. */
export function keyed(selector, key, props, ...children) {
  const shortcut = key ? String(key) : null;
  const cap =
    shortcut && h('kbd', { 'aria-hidden': true }, shortcut.replace('ArrowLeft', '←').replace('ArrowRight', '→'));
  return h(selector, { type: 'button', 'aria-keyshortcuts': shortcut, ...props }, children, cap);
}

/** The digit for the nth of several controls, from 1, while there are digits left. */
export const digit = (number) => (number <= 9 ? number : null);

export function listenForKeys() {
  addEventListener('keydown', (event) => {
    const typing = event.target.matches('input, select, textarea') || event.isComposing;
    const held = event.repeat && !event.key.startsWith('Arrow');
    if (typing || held || event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]'))
      return;
    const control = [...document.querySelectorAll('[aria-keyshortcuts]')].find(
      (each) => each.getAttribute('aria-keyshortcuts').toLowerCase() === event.key.toLowerCase(),
    );
    if (control) {
      event.preventDefault();
      control.click();
    }
  });
}

/** Makes a change to the page. If that takes the focused control away, Tab goes on from the game's controls. */
export function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  if (!focused.isConnected || focused.disabled) document.getElementById('controls')?.focus({ preventScroll: true });
}
