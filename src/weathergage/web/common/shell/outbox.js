/**
 * Actions on their way to the server. They are stored before they are sent, so that they outlast
 * the page, and go one at a time, each with a key that makes it count once however often it goes.
 */

import { ApiError, randomKey } from "../api.js";
import { outboxPrefix } from "../keyring.js";
import { t } from "../messages.js";
import { keysUnder, recall, remember } from "../storage.js";

/** @import { Action } from "../types.js" */

/**
 * Each is stored by itself, so that two tabs cannot overwrite each other's.
 * @typedef {object} Item
 * @property {string} key Its Idempotency-Key.
 * @property {number} made In milliseconds, and never the same as an earlier one's.
 * @property {string} seat
 * @property {Action} action
 * @property {string} words What it was called when it was made.
 * @property {string} [refusal] Why it was refused.
 * @property {boolean} [held] Whether it was refused only for want of a seat, and so may go again.
 */

export class Outbox {
  /** Whether the browser has refused to store an item, which is then lost with the page. */
  storageFailed = false;
  /** @type {Item[]} */
  #items = [];
  /** The keys of those that this tab has sent. @type {Set<string>} */
  #sending = new Set();
  #step = 0;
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
    return this.#items.filter((item) => item.seat === seat && this.#isWaiting(item));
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
   * @param {string} words
   */
  add(seat, action, words) {
    this.resume();
    if (action.step != null && this.answers(seat, action.step)) return;
    const made = Math.max(Date.now(), (this.#items.at(-1)?.made ?? 0) + 1);
    const key = randomKey();
    const item = { key, made, seat, action, words };
    if (!remember(this.#prefix + key, item)) this.storageFailed = true;
    this.resume();
  }

  /** Under its old key, since it may have arrived the first time. @param {Item} item */
  resend({ refusal, held, ...item }) {
    remember(this.#prefix + item.key, item);
    this.resume();
  }

  /** @param {Item} item */
  dismiss({ key }) {
    remember(this.#prefix + key, null);
    this.#read();
  }

  /** This tab has lost its seats. Another may hold them afresh, and its items are not for this one. */
  stop() {
    this.#seats = [];
    this.#read();
  }

  /**
   * Send whatever is stored, whichever tab or visit left it.
   * @param {number} [step] That which the game has now reached.
   */
  resume(step = this.#step) {
    this.#step = step;
    this.#read();
    for (const item of this.#items.filter(({ refusal }) => !refusal)) {
      if (!this.#sending.has(item.key)) this.#send(item);
      if (this.#isWaiting(item)) break;
    }
  }

  /**
   * One for a step that has passed was either taken or is too late, so none need wait for its answer.
   * @param {Item} item
   */
  #isWaiting({ action, refusal }) {
    return !refusal && (action.step ?? Infinity) >= this.#step;
  }

  /** @param {Item} item */
  async #send(item) {
    const storageKey = this.#prefix + item.key;
    this.#sending.add(item.key);
    try {
      await this.#deliver(item);
      remember(storageKey, null);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 401) return this.stop();
      const isLate = error.problem.code === "wrong-step";
      const refusal = isLate ? t("The game had moved on by the time it arrived.") : error.message;
      // Another tab may have had the same answer, and dismissed it.
      if (recall(storageKey)) remember(storageKey, { ...item, refusal });
    } finally {
      this.#sending.delete(item.key);
    }
    this.resume();
  }

  #read() {
    this.#items = readItems(this.#prefix, this.#seats);
    this.#changed();
  }
}

/**
 * When a device loses its seats. Somebody may enter these elsewhere, so none goes again unasked.
 * @param {string} id The game's.
 * @param {string[]} seats
 * @returns {Item[]} All that those seats have not had accepted.
 */
export function holdUnsent(id, seats) {
  const prefix = outboxPrefix(id);
  const items = readItems(prefix, seats);
  const refusal = t("This device had been cut off from its seat.");
  for (const item of items.filter((each) => !each.refusal)) {
    remember(prefix + item.key, { ...item, refusal, held: true });
  }
  return items;
}

/**
 * @param {string} prefix
 * @param {string[]} seats
 * @returns {Item[]} Oldest first.
 */
function readItems(prefix, seats) {
  return keysUnder(prefix)
    .map((key) => recall(key))
    .filter((item) => seats.includes(item?.seat))
    .sort((one, other) => one.made - other.made || one.key.localeCompare(other.key));
}
