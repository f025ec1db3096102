/** Parts of the page that stay folded away until they are wanted. */

import { h } from "../../common/render.js";

/** @import { Child } from "../../common/render.js" */

export class Folds {
  /** A fold is filled only while it is open, since some list every ship. @type {Set<string>} */
  #open = new Set();

  /** @type {(title: string, contents: () => Child) => Child} */
  view(title, contents) {
    const open = this.#open.has(title);
    /** @param {ToggleEvent} event */
    const ontoggle = ({ newState }) =>
      newState === "open" ? this.#open.add(title) : this.#open.delete(title);
    return h("details", { open, ontoggle }, h("summary", title), open && contents());
  }
}
