// Play by keyboard. A control names its own key in aria-keyshortcuts, so a key works exactly when its control does.

import { h } from './dom.js';

const FIELDS = 'input, select, textarea';
const NEXT_DIGIT_MILLIS = 700;
const TYPING_PAUSE_MILLIS = 2000;

let digits = '';
let digitsTimer;

/** Until when keys count as text that was meant for a field which has gone. */
let typingUntil = 0;

/** A button that one key, or a typed number, presses too. */
export function keyed(selector, key, props, ...children) {
  const shortcut = key ? String(key) : null;
  const cap =
    shortcut && h('kbd', { 'aria-hidden': true }, shortcut.replace('ArrowLeft', '←').replace('ArrowRight', '→'));
  return h(selector, { type: 'button', 'aria-keyshortcuts': shortcut, ...props }, children, cap);
}

export function listenForKeys() {
  addEventListener('keydown', onKey);
  addEventListener('pointerdown', () => {
    typingUntil = 0;
    forgetDigits();
  });
}

function onKey(event) {
  // A held Enter would go on to press whatever takes its control's place.
  if (event.repeat && event.key === 'Enter') event.preventDefault();
  if (event.target.matches(FIELDS) || event.isComposing) return;
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
  if (Date.now() < typingUntil) {
    typingUntil = ['Tab', 'Escape'].includes(event.key) ? 0 : Date.now() + TYPING_PAUSE_MILLIS;
    return;
  }
  if (event.repeat && !event.key.startsWith('Arrow')) return;
  if (/^\d$/.test(event.key)) {
    typeDigit(event.key);
    return;
  }
  const control = controlFor(event.key === 'Enter' && digits ? digits : event.key);
  forgetDigits();
  if (control) event.preventDefault();
  control?.click();
}

/** Waits while the number may go on: if a control has a longer one, or if its own asks with data-awaits-digit. */
function typeDigit(next) {
  const number = digits + next;
  forgetDigits();
  const control = controlFor(number);
  const longer = shortcuts().some(([key]) => key !== number && key.startsWith(number));
  if (control && !longer && !control.hasAttribute('data-awaits-digit')) {
    control.click();
    return;
  }
  digits = number;
  digitsTimer = setTimeout(() => {
    forgetDigits();
    if (control === controlFor(number)) control?.click();
  }, NEXT_DIGIT_MILLIS);
}

function forgetDigits() {
  clearTimeout(digitsTimer);
  digits = '';
}

const shortcuts = () =>
  [...document.querySelectorAll('[aria-keyshortcuts]')].map((each) => [each.getAttribute('aria-keyshortcuts'), each]);

const controlFor = (key) => shortcuts().find(([each]) => each.toLowerCase() === key.toLowerCase())?.[1];

/** Makes a change to the page. If that takes the focused control away, Tab goes on from the game's controls. */
export function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  if (focused.isConnected && !focused.disabled) return;
  if (focused.matches('input') && focused.value !== '') typingUntil = Date.now() + TYPING_PAUSE_MILLIS;
  document.getElementById('controls')?.focus({ preventScroll: true });
}
