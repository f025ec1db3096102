/** Shortcuts that work on any layout of keyboard. */

const NOT_LATIN = /^(?!\p{Script=Latin})\p{L}$/u;
const PUNCTUATION = new Map([
  ["Comma", ","],
  ["Period", "."],
]);

/**
 * The key that was pressed, with a letter in lower case. A key that types another alphabet counts as
 * what it is on an American keyboard, which is usually printed on it too.
 * @param {{key: string, code: string}} event
 */
export function shortcutOf({ key, code }) {
  if (!NOT_LATIN.test(key)) return key.length === 1 ? key.toLowerCase() : key;
  return code.match(/^Key(.)$/)?.[1].toLowerCase() ?? PUNCTUATION.get(code) ?? key;
}
