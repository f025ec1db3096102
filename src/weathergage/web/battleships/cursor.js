/** The keyboard on a grid: one stop for Tab, then the arrows, or a square's name typed. */

import { t } from "../common/messages.js";
import { toast } from "../common/notices.js";
import { COLUMNS } from "./names.js";
import { ARROWS, clampUpTo, isOnGrid, pointOf, squareAt } from "./squares.js";

const LETTER = /^\p{L}$/u;
const LATIN = /\p{Script=Latin}/u;

export class Cursor {
  #square = "A1";
  /** A "1" just typed, which may be the start of a row from 10 to 15. */
  #tens = "";
  /** After a letter that is no column, the row and the Enter that follow would hit another square. */
  #isMistyped = false;
  /** @type {HTMLElement | undefined} */
  #cells;

  /** @param {number} size The grid may have shrunk under it. */
  squareOn(size) {
    return isOnGrid(pointOf(this.#square), size) ? this.#square : "A1";
  }

  /**
   * @param {string} key
   * @param {number} size
   * @returns {boolean} Whether it is a key that moves the cursor.
   */
  press(key, size) {
    const wanted = this.#wantedBy(key, size);
    this.#tens = key === "1" && !this.#tens ? "1" : "";
    if (wanted) this.#square = squareAt(wanted);
    return Boolean(wanted);
  }

  focus() {
    /** @type {HTMLElement | null | undefined} */
    const button = this.#cells?.querySelector(`[data-square="${this.#square}"]`);
    button?.focus();
  }

  /**
   * For the element that holds the squares.
   * @param {number} size
   * @returns {import("../common/render.js").Attributes}
   */
  attributes(size) {
    return {
      drawn: (cells) => (this.#cells = cells),
      onfocusin: ({ target }) => (this.#square = target.dataset.square),
      onkeydown: (event) => this.#onKey(event, size),
    };
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} size
   */
  #onKey(event, size) {
    // An Enter still held down from the button that led here must not fire a shot.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.#isMistyped && /^(\d|Enter)$/.test(key)) {
      this.#isMistyped = key !== "Enter";
    } else if (this.press(key, size)) {
      this.#isMistyped = false;
      this.focus();
    } else if (LETTER.test(key)) {
      this.#isMistyped = true;
      toast(explainLetter(key.toUpperCase(), COLUMNS.slice(0, size)));
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * @param {string} key
   * @param {number} size
   */
  #wantedBy(key, size) {
    const { x, y } = pointOf(this.squareOn(size));
    const step = ARROWS[key];
    if (step) return { x: clampUpTo(x + step.x, size - 1), y: clampUpTo(y + step.y, size - 1) };
    if (key === "Home" || key === "End") return { x: key === "Home" ? 0 : size - 1, y };
    if (key === "PageUp" || key === "PageDown") return { x, y: key === "PageUp" ? 0 : size - 1 };
    if (/^\d$/.test(key)) {
      const rows = [Number(this.#tens + key), Number(key), 10];
      const row = rows.find((row) => row >= 1 && row <= size);
      return row ? { x, y: row - 1 } : undefined;
    }
    const column = key.length === 1 ? COLUMNS.slice(0, size).indexOf(key.toUpperCase()) : -1;
    return column < 0 ? undefined : { x: column, y };
  }
}

/**
 * A Latin B looks like the third Russian column and is the second Latin one, so it is neither.
 * @param {string} letter
 * @param {string} columns
 */
function explainLetter(letter, columns) {
  if (LATIN.test(letter) === LATIN.test(columns)) {
    const values = { letter, columns: [...columns].join(" ") };
    return t("There is no column “{letter}”. The columns are {columns}.", values);
  }
  return t(
    "“{letter}” is from another alphabet than the columns, {first} to {last}. Switch the keyboard’s layout.",
    { letter, first: columns[0], last: columns.at(-1) },
  );
}
