// An alarm that goes off just before a phase's deadline, by the server's clock.

import { serverNow } from "../../common/api.js";

/** @import { Envelope } from "../view.js" */

/** Time for the orders to arrive, from a device whose clock is a little out. */
const LEAD = { seconds: 3, mostOfTheLimit: 1 / 5 };
/** Seconds. A timer cannot be set for weeks. */
const LONGEST_WAIT = 86_400;
/** Milliseconds. */
const LOOK_AGAIN = 250;

export class Alarm {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #ring;
  #isOnline;

  /**
   * @param {() => void} ring
   * @param {() => boolean} [isOnline] Whether the server can take orders.
   */
  constructor(ring, isOnline = () => true) {
    this.#ring = ring;
    this.#isOnline = isOnline;
  }

  /** @param {Pick<Envelope, "deadline" | "time_limit">} envelope */
  set({ deadline, time_limit }) {
    this.clear();
    if (!deadline || !time_limit) return;
    const wait = deadline - Math.min(LEAD.seconds, LEAD.mostOfTheLimit * time_limit) - serverNow();
    this.#timer =
      wait > LONGEST_WAIT
        ? setTimeout(() => this.set({ deadline, time_limit }), 1000 * LONGEST_WAIT)
        : setTimeout(() => this.#ringIfOnline(), 1000 * Math.max(0, wait));
  }

  clear() {
    clearTimeout(this.#timer);
  }

  /** Half-written orders must not be sent for a deadline that an outage is about to move. */
  #ringIfOnline() {
    if (this.#isOnline()) this.#ring();
    else this.#timer = setTimeout(() => this.#ringIfOnline(), LOOK_AGAIN);
  }
}
