/** Buttons that sit out a moment after a change, since a tap on its way was meant for what was there. */

import { redraw } from "../common/render.js";

export class Pause {
  isOn = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {unknown} */
  #shown;
  #length;

  /** @param {number} length In milliseconds. */
  constructor(length) {
    this.#length = length;
  }

  start() {
    this.isOn = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.isOn = false;
      redraw();
    }, this.#length);
  }

  /** Start if the buttons are not those last shown. @param {string | number} shown */
  follow(shown) {
    if (this.#shown !== undefined && shown !== this.#shown) this.start();
    this.#shown = shown;
  }

  /**
   * The attributes of a button that waits out the pause, and starts another when it is pressed.
   * @param {() => unknown} act
   */
  guard(act) {
    const onclick = () => {
      if (this.isOn) return;
      this.start();
      act();
    };
    return { onclick, class: "pausing", "aria-disabled": this.isOn || null };
  }
}
