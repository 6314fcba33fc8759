// Stored values, which survive a reload. A browser may refuse storage, and the page then works without it.

export function recall(name, storage = 'localStorage') {
  try {
    return JSON.parse(window[storage].getItem(`facedown.${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value, storage = 'localStorage') {
  try {
    window[storage].setItem(`facedown.${name}`, JSON.stringify(value));
  } catch {
    // The value still holds until the page closes.
  }
}
