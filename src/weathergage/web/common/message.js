import { MARK } from "./icons.js";
import { h } from "./render.js";

/**
 * One message in the middle of the page, in place of all else.
 * @param {string} title
 * @param {import("./render.js").Child[]} children
 */
export function message(title, ...children) {
  const mark = h("img", { src: MARK, alt: "", width: 64, height: 64 });
  const card = h("section.card.stack", mark, h("h2", { tabindex: -1 }, title), ...children);
  return h("div.message", { key: title }, card);
}
