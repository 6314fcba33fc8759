// Play by keyboard. A control names its own key in aria-keyshortcuts, so a key works exactly when its control does.

import { h } from './dom.js';

const FIELDS = 'input:not([type=checkbox]), select, textarea';
const NEXT_DIGIT_MILLIS = 700;
const TYPING_PAUSE_MILLIS = 2000;
const DOUBLE_PRESS_MILLIS = 500;
const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta'];

let digits = '';
let digitsTimer;

/** Until when keys count as text that was meant for a field which has gone. */
let typingUntil = 0;

/** The last key that could press a control: { key, ignoredUntil }. Any other key, or a tap, forgets it. */
let lastPress = {};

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
    lastPress = {};
    forgetDigits();
  });
}

/**
 * Call this when a control acts, so that a second press cannot land on whatever takes its place. The focus leaves a
 * command's button, and the same key is ignored for a moment. It returns a function that starts that moment again.
 */
export function absorbSecondPress() {
  if (document.activeElement.matches('[data-command]')) focusControls();
  const press = lastPress;
  ignoreForAMoment(press);
  return () => ignoreForAMoment(press);
}

function ignoreForAMoment(press) {
  press.ignoredUntil = Date.now() + DOUBLE_PRESS_MILLIS;
}

/** Takes note of a key, and returns whether it repeats one that has just acted. */
function isSecondPress({ key, target }) {
  if (MODIFIERS.includes(key)) return false;
  const canPress = (key === 'Enter' || key?.length === 1) && !target.matches(FIELDS);
  if (!canPress) lastPress = {};
  else if (key !== lastPress.key) lastPress = { key };
  const second = Date.now() < lastPress.ignoredUntil;
  if (second) ignoreForAMoment(lastPress);
  return second;
}

function onKey(event) {
  // A held Enter would go on to press whatever takes its control's place.
  if (isSecondPress(event) || (event.repeat && event.key === 'Enter')) {
    event.preventDefault();
    return;
  }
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
  focusControls();
}

const focusControls = () => document.getElementById('controls')?.focus({ preventScroll: true });
