// The server can answer between the two halves of a double tap, and the second would then land on the next decision.

const DOUBLE_TAP_MILLIS = 500;

let tap = null;

// Noted for one task only, which is also the one in which a tapped form is submitted.
addEventListener(
  'click',
  (event) => {
    // A key's click has a count of 0.
    tap = event.detail > 0 ? event : null;
    setTimeout(() => (tap = null));
  },
  { capture: true },
);

/** If a tap or a click is being handled, covers that spot for a moment. The rest of the page stays in reach. */
export function absorbSecondTap() {
  if (!tap) return;
  const shield = Object.assign(document.createElement('div'), {
    className: 'tap-shield',
    // The focus stays where it is.
    onmousedown: (event) => event.preventDefault(),
  });
  shield.style.setProperty('--x', `${tap.clientX}px`);
  shield.style.setProperty('--y', `${tap.clientY}px`);
  document.body.append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP_MILLIS);
}
