import { fill, h } from "./dom.js";

/**
 * Put one message in the middle of the table, in place of all else.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {import("./dom.js").Child[]} children
 */
export function showMessage(root, title, ...children) {
  const mark = h("img", { src: "/static/common/mark.svg", alt: "", width: 64, height: 64 });
  fill(root, h("div.message", h("section.card.stack", mark, h("h2", title), ...children)));
}
