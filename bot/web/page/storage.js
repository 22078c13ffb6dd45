// What this browser remembers. A frame from another site may be denied storage, and then forgets.

/** @type {Map<string, string>} */
const inMemory = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`paizhuo-${key}`);
  } catch {
    return inMemory.get(key) ?? null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`paizhuo-${key}`, value);
  } catch {
    inMemory.set(key, value);
  }
  return value;
}
