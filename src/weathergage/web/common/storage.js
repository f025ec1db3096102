/** What this browser remembers. Where storage is full or forbidden, it lasts until the page goes. */

const PREFIX = "weathergage:";

/** @typedef {"localStorage" | "sessionStorage"} Store The second is one tab's alone. */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @param {Store} [store]
 * @returns {any} Null if there is nothing.
 */
export function recall(key, store = "localStorage") {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(globalThis[store].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets it.
 * @param {Store} [store]
 * @returns {boolean} Whether it will outlast this page.
 */
export function remember(key, value, store = "localStorage") {
  try {
    if (value == null) globalThis[store].removeItem(PREFIX + key);
    else globalThis[store].setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value ?? null);
    return false;
  }
}

/**
 * The remembered keys that begin with a prefix.
 * @param {string} prefix
 */
export function keysUnder(prefix) {
  const keys = new Set([...savedKeys(), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix) && unsaved.get(key) !== null);
}

function savedKeys() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
