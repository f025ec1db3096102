/** The numbers that end a form, of which one tap makes the entry. So does typing one. */

import { t, tn } from "../../common/messages.js";
import { complain } from "../../common/notices.js";
import { h } from "../../common/render.js";
import { hasModifier } from "./choosers.js";

/**
 * @typedef {object} Keys
 * @property {string} caption
 * @property {(count: number) => string} label
 * @property {number} most How many the ship has to fire.
 * @property {boolean} ready Whether the rest of the form is filled in.
 * @property {(count: number) => unknown} enter
 */

const KEYS_TO_A_ROW = 6;
const LEAST_ROWS = 2;

/** @param {number} most */
const keysFor = (most) => KEYS_TO_A_ROW * Math.max(LEAST_ROWS, Math.ceil(most / KEYS_TO_A_ROW));

export class Keypad {
  /** The start of a number that may have another digit. */
  #typed = 0;

  /**
   * @param {import("../../common/render.js").Child} fields
   * @param {Keys} keys
   */
  view(fields, keys) {
    const { caption, label, most, ready, enter } = keys;
    const buttons = Array.from({ length: keysFor(most) }, (_, index) => {
      const count = index + 1;
      const state = { disabled: !ready || count > most, onclick: () => enter(count) };
      return h("button.primary", { type: "button", "aria-label": label(count), ...state }, count);
    });
    const legend = this.#typed
      ? t("{typed}: type another digit, or press Enter", { typed: this.#typed })
      : caption;
    const forget = () => (this.#typed = 0);
    return h(
      "div.form",
      { onkeydown: (event) => this.#type(event, keys), onfocusout: forget },
      h("div.fields", fields),
      h("fieldset", h("legend", legend), h("div.keypad", buttons)),
    );
  }

  /**
   * A digit that may begin a longer number only moves to its key, which Enter then presses.
   * @param {KeyboardEvent & {currentTarget: Element}} event
   * @param {Keys} keys
   */
  #type(event, { most, ready, enter }) {
    if (["Escape", "Backspace"].includes(event.key)) this.#typed = 0;
    // In a list it may be part of a name, such as Z29.
    if (/** @type {Element} */ (event.target).matches("select")) return;
    if (!ready || event.repeat || hasModifier(event) || !/^\d$/.test(event.key)) return;
    event.preventDefault();
    const count = 10 * this.#typed + Number(event.key);
    this.#typed = 0;
    if (count === 0) return;
    if (count > most) {
      complain(tn("She has only {count} to fire.", "She has only {count} to fire.", most));
    } else if (10 * count > keysFor(most)) {
      enter(count);
    } else {
      event.currentTarget.querySelectorAll("button")[count - 1].focus();
      this.#typed = count;
    }
  }
}
