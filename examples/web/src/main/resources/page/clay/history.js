// The steps to undo and redo, and the keys for them.

/** In each direction. A shape has up to 1,349 characters, and a draft is saved at every move of a drag. */
const MOST_STORED = 50;

export class History {
  #earlier;
  #later;

  constructor({ earlier = [], later = [] } = {}) {
    this.#earlier = [...earlier];
    this.#later = [...later];
  }

  /** The nearest steps, in the form that the constructor takes. */
  get steps() {
    return { earlier: this.#earlier.slice(-MOST_STORED), later: this.#later.slice(-MOST_STORED) };
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get canRedo() {
    return this.#later.length > 0;
  }

  /** Notes how things stood before a change. */
  record(before) {
    this.#earlier.push(before);
    this.#later = [];
  }

  undo(now) {
    this.#later.push(now);
    return this.#earlier.pop();
  }

  redo(now) {
    this.#earlier.push(now);
    return this.#later.pop();
  }
}

function toolFor({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  if (!(ctrlKey || metaKey) || altKey) return null;
  // A keyboard without Latin letters has its shortcuts where a US one does.
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter === 'Z') return shiftKey ? 'redo' : 'undo';
  return letter === 'Y' && ctrlKey ? 'redo' : null;
}

// The keys press the editor's buttons, wherever the focus is outside a text field.
addEventListener('keydown', (event) => {
  const tool = toolFor(event);
  const button = tool && document.querySelector(`.editor [data-tool=${tool}]`);
  if (!button || event.target.matches('input, textarea')) return;
  // Even with no clay to undo: the browser would undo the last typing, in a field that may be out of sight.
  event.preventDefault();
  if (!document.querySelector('dialog[open]')) button.click();
});
