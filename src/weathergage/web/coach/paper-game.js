/** A game played on paper. What is written in the box is the whole of it. */

import { api } from "../common/api.js";
import { LOCALE } from "../common/messages.js";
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
  /**
   * The options, `shots` as they are written, and their `language`. A game that was kept without
   * one is in English.
   * @type {Choices}
   */
  written = { shots: "", language: "en-GB", ...recall("paper game") };
  /** The last that the server could make sense of. @type {Position | undefined} */
  position;
  problem = "";
  /** What "New game" took away, for Undo to bring back. @type {Choices | undefined} */
  #cleared;
  #isRewritten = false;
  #asking = new AbortController();
  #pause = 0;
  #options;

  /** @param {BattleshipsOptions} options */
  constructor(options) {
    this.#options = options;
    this.#keep({});
  }

  /** The server is asked once the typing stops. @param {Choices} changes */
  type(changes) {
    // An answer on its way is about other shots, and must not be written over these.
    this.#asking.abort();
    this.#isRewritten ||= "shots" in changes;
    this.#keep(changes);
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.ask(), TYPING_PAUSE);
  }

  /**
   * @param {Rules} rules
   * @param {Shot} shot
   */
  add(rules, shot) {
    return this.#write({ shots: [...this.#entries, writeShot(rules, shot)].join(", ") });
  }

  undo() {
    const entries = this.#entries;
    const before = entries.length ? { shots: entries.slice(0, -1).join(", ") } : this.#cleared;
    this.#cleared = undefined;
    return this.#write(before ?? {});
  }

  clear() {
    const { shots, language } = this.written;
    if (shots) this.#cleared = { shots, language };
    return this.#write({ shots: "" });
  }

  async ask() {
    clearTimeout(this.#pause);
    this.#asking.abort();
    const { signal } = (this.#asking = new AbortController());
    try {
      this.position = await (this.written.language === LOCALE
        ? this.#read(LOCALE, signal)
        : this.#translate(signal));
      this.problem = "";
    } catch (error) {
      if (!signal.aborted) this.problem = wordsOf(error);
    }
    redraw();
  }

  get #entries() {
    return splitEntries(this.written.shots);
  }

  /**
   * @param {string} language
   * @param {AbortSignal} signal
   * @returns {Promise<Position>}
   */
  #read(language, signal) {
    const body = { ...this.#options.settings(this.written), shots: this.written.shots, language };
    return api("/battleships/odds", { body, signal });
  }

  /**
   * Shots that were kept in another language are rewritten in the page's, once they can be read.
   * @param {AbortSignal} signal
   */
  async #translate(signal) {
    const position = await this.#read(this.written.language, signal).catch((error) =>
      // The player may have written them afresh.
      this.#read(LOCALE, signal).catch((own) => Promise.reject(this.#isRewritten ? own : error)),
    );
    signal.throwIfAborted();
    const shots = position.shots.map((shot) => writeShot(position.rules, shot)).join(", ");
    this.#keep({ shots, language: LOCALE });
    return position;
  }

  /** @param {Choices} changes */
  #keep(changes) {
    this.written = { ...this.written, ...changes };
    if (!this.written.shots) this.written.language = LOCALE;
    remember("paper game", this.written);
  }

  /** @param {Choices} changes */
  #write(changes) {
    this.#keep(changes);
    return this.ask();
  }
}
