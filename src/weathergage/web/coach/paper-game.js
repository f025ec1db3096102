/** A game played on paper. What is written in the box is the whole of it. */

import { api } from "../common/api.js";
import { wordsOf } from "../common/notices.js";
import { redraw } from "../common/render.js";
import { recall, remember } from "../common/storage.js";
import { splitEntries, writeShot } from "./notation.js";

/** @import { Rules, Shot } from "../battleships/types.js" */
/** @import { BattleshipsOptions } from "../front/battleships.js" */
/** @import { Choices } from "../front/launcher.js" */
/** @typedef {import("./advice.js").Advice & {shots: Shot[], rules: Rules}} Position */

const TYPING_PAUSE = 400;

export class PaperGame {
  /** The options, and `shots` as they are written. @type {Choices} */
  written = { shots: "", ...recall("paper game") };
  /** The last that the server could make sense of. @type {Position | undefined} */
  position;
  problem = "";
  /** The game that "New game" took away, for Undo to bring back. */
  #cleared = "";
  #asking = new AbortController();
  #pause = 0;
  #options;

  /** @param {BattleshipsOptions} options */
  constructor(options) {
    this.#options = options;
  }

  /** The server is asked once the typing stops. @param {Choices} changes */
  type(changes) {
    this.written = { ...this.written, ...changes };
    remember("paper game", this.written);
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.ask(), TYPING_PAUSE);
  }

  /** @param {Shot} shot */
  add(shot) {
    return this.#write([...this.#entries, writeShot(shot)].join(", "));
  }

  undo() {
    const shots = this.#entries.length ? this.#entries.slice(0, -1).join(", ") : this.#cleared;
    this.#cleared = "";
    return this.#write(shots);
  }

  clear() {
    this.#cleared = this.written.shots || this.#cleared;
    return this.#write("");
  }

  async ask() {
    clearTimeout(this.#pause);
    this.#asking.abort();
    const { signal } = (this.#asking = new AbortController());
    try {
      const body = { ...this.#options.settings(this.written), shots: this.written.shots };
      this.position = await api("/battleships/odds", { body, signal });
      this.problem = "";
    } catch (error) {
      if (!signal.aborted) this.problem = wordsOf(error);
    }
    redraw();
  }

  get #entries() {
    return splitEntries(this.written.shots);
  }

  /** @param {string} shots */
  #write(shots) {
    this.type({ shots });
    return this.ask();
  }
}
