/** The keyboard on a grid: one stop for Tab, then the arrows, or a square's name typed. */

import { t } from "../common/messages.js";
import { toast } from "../common/notices.js";
import { clamp } from "../common/numbers.js";
import { COLUMNS } from "./names.js";
import { ARROWS, isOnGrid, pointOf, squareAt } from "./squares.js";

const FIRING = ["Enter", " "];
const DIGIT = /^\d$/;
const LETTER = /^\p{L}$/u;
/** On a Latin layout, the keys of some Russian columns type these. */
const MARK = /^[^\p{L}\d\s]$/u;
const LATIN = /\p{Script=Latin}/u;

export class Cursor {
  #square = "A1";
  /** The name being typed. A space ends it, as does a key that prints nothing. */
  #typed = "";
  /** After a key that is no column, the row and the Enter that follow would hit another square. */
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
   * @returns {boolean} Whether the key is used up, and so must not fire.
   */
  press(key, size) {
    const typed = this.#typed;
    if (MARK.test(key) && /\D$/.test(typed)) return true; // The comma in "C,7".
    const isForColumn = LETTER.test(key) || MARK.test(key);
    const before = isForColumn && /\D/.test(typed) ? "" : typed; // A second column begins anew.
    this.#typed = isForColumn || DIGIT.test(key) ? before + key : "";
    if (key === " " && /^\D$/u.test(typed)) return true; // The gap in "C 7".
    if (this.#isMistyped && (DIGIT.test(key) || FIRING.includes(key))) {
      this.#isMistyped = DIGIT.test(key);
      return true;
    }
    const wanted = this.#wantedBy(key, typed.endsWith("1") && !typed.endsWith("11"), size);
    if (wanted) {
      this.#square = squareAt(wanted);
      this.#isMistyped = false;
    } else if (isForColumn) {
      this.#isMistyped = true;
      toast(explainLetter(key.toUpperCase(), COLUMNS.slice(0, size)));
    }
    return Boolean(wanted) || isForColumn;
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
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
    // A French keyboard's digits need Shift, and count without it too.
    const key = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key;
    if (!this.press(key, size)) return;
    event.preventDefault();
    this.focus();
  }

  /**
   * @param {string} key
   * @param {boolean} afterOne Whether a digit may be the end of a row from 10 to 15.
   * @param {number} size
   */
  #wantedBy(key, afterOne, size) {
    const { x, y } = pointOf(this.squareOn(size));
    const step = ARROWS[key];
    if (step) return { x: clamp(x + step.x, 0, size - 1), y: clamp(y + step.y, 0, size - 1) };
    if (key === "Home" || key === "End") return { x: key === "Home" ? 0 : size - 1, y };
    if (key === "PageUp" || key === "PageDown") return { x, y: key === "PageUp" ? 0 : size - 1 };
    if (DIGIT.test(key)) {
      const rows = [Number(key) + (afterOne ? 10 : 0), Number(key), 10];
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
  if (MARK.test(letter) || LATIN.test(letter) === LATIN.test(columns)) {
    const values = { letter, columns: [...columns].join(" ") };
    return t("There is no column “{letter}”. The columns are {columns}.", values);
  }
  return t(
    "“{letter}” is from another alphabet than the columns, {first} to {last}. Switch the keyboard’s layout.",
    { letter, first: columns[0], last: columns.at(-1) },
  );
}
