/** What the tests of the client's logic share. */

import { Description } from "../../src/weathergage/web/common/render.js";

/** All the text in a description, as a browser would show it with no styles. */
export function textOf(child) {
  if (Array.isArray(child)) return child.map(textOf).join("");
  if (child instanceof Description) return textOf(child.children);
  return child == null || child === false ? "" : String(child);
}

/** Every element in a description whose selector has a tag or class, such as "li" or ".refused". */
export function findAll(child, wanted) {
  if (Array.isArray(child)) return child.flatMap((each) => findAll(each, wanted));
  if (!(child instanceof Description)) return [];
  const matches = child.selector.split(/(?=\.)/).includes(wanted);
  return [...(matches ? [child] : []), ...findAll(child.children, wanted)];
}

/** Give Node an empty `localStorage` and `sessionStorage`. */
export function freshStorage() {
  for (const name of ["localStorage", "sessionStorage"]) {
    const value = Object.create({
      getItem: (key) => (Object.hasOwn(value, key) ? value[key] : null),
      setItem: (key, text) => void (value[key] = text),
      removeItem: (key) => void delete value[key],
    });
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
}
