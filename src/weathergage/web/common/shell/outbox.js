/**
 * Actions on their way to the server. They are stored before they are sent, so that they outlast
 * the page, and go one at a time, each with a key that makes it count once however often it goes.
 */

import { ApiError, randomKey } from "../api.js";
import { outboxPrefix } from "../keyring.js";
import { keysUnder, recall, remember } from "../storage.js";

/** @import { Action } from "../types.js" */

/**
 * Each is stored by itself, so that two tabs cannot overwrite each other's.
 * @typedef {object} Item
 * @property {string} key Its Idempotency-Key.
 * @property {number} made In milliseconds, and never the same as an earlier one's.
 * @property {string} seat
 * @property {Action} action
 * @property {string} [refusal] The server's reason.
 */

export class Outbox {
  /** @type {Item[]} */
  #items = [];
  #sending = false;
  #prefix;
  #seats;
  #deliver;
  #changed;

  /**
   * @param {string} id The game's.
   * @param {string[]} seats Those that this tab plays.
   * @param {(item: Item) => Promise<unknown>} deliver Settles only when the server has answered.
   * @param {() => void} changed
   */
  constructor(id, seats, deliver, changed) {
    this.#prefix = outboxPrefix(id);
    this.#seats = seats;
    this.#deliver = deliver;
    this.#changed = changed;
  }

  /** @param {string | null} seat */
  waiting(seat) {
    return this.#items.filter((item) => item.seat === seat && !item.refusal);
  }

  /** @param {string | null} seat */
  refused(seat) {
    return this.#items.filter((item) => item.seat === seat && item.refusal);
  }

  /**
   * @param {string | null} seat
   * @param {number} step
   */
  answers(seat, step) {
    return this.waiting(seat).some(({ action }) => action.step === step);
  }

  /**
   * @param {string} seat
   * @param {Action} action
   */
  add(seat, action) {
    this.#read();
    if (action.step != null && this.answers(seat, action.step)) return this.resume();
    const made = Math.max(Date.now(), (this.#items.at(-1)?.made ?? 0) + 1);
    this.#write({ key: randomKey(), made, seat, action });
    return this.resume();
  }

  /** @param {Item} item */
  dismiss({ key }) {
    remember(this.#prefix + key, null);
    this.#read();
  }

  /** Send whatever is stored, whichever tab or visit left it. */
  async resume() {
    this.#read();
    if (this.#sending) return;
    this.#sending = true;
    try {
      for (let next; (next = this.#items.find(({ refusal }) => !refusal));) await this.#send(next);
    } finally {
      this.#sending = false;
    }
  }

  /** @param {Item} item */
  async #send(item) {
    try {
      await this.#deliver(item);
      this.dismiss(item);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // Another tab may have had the same answer, and dismissed it.
      if (recall(this.#prefix + item.key)) this.#write({ ...item, refusal: error.message });
      else this.#read();
    }
  }

  /** @param {Item} item */
  #write(item) {
    remember(this.#prefix + item.key, item);
    this.#read();
  }

  #read() {
    this.#items = keysUnder(this.#prefix)
      .map((key) => recall(key))
      .filter((item) => this.#seats.includes(item?.seat))
      .sort((one, other) => one.made - other.made || one.key.localeCompare(other.key));
    this.#changed();
  }
}
