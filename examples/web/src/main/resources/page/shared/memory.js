// Stored values, which survive a reload. A browser may refuse storage, and the page then works without it.

const PREFIX = 'facedown.';

export function recall(name, storage = 'localStorage') {
  try {
    return JSON.parse(window[storage].getItem(PREFIX + name));
  } catch {
    return null;
  }
}

/** Returns whether the browser took the value. */
export function remember(name, value, storage = 'localStorage') {
  try {
    window[storage].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function forget(name, storage = 'localStorage') {
  try {
    window[storage].removeItem(PREFIX + name);
  } catch {
    // Nothing was stored.
  }
}

/** The stored names that begin with `start`. */
export function namesFrom(start, storage = 'localStorage') {
  try {
    return Object.keys(window[storage])
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Calls back with the name of each value that another tab changes. */
export function watchOtherTabs(onChange) {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && onChange(key.slice(PREFIX.length)));
}
