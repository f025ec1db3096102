/** What fills the table: the game's page for one seat, or the hand-over screen between two. */

import { h } from "../dom.js";
import { draftsOf } from "../keyring.js";
import { nameOf, nameOfSide } from "../names.js";
import { announce, attempt, clearNotices, complain } from "../notices.js";
import { showMessage } from "../message.js";

/** @typedef {import("../types.js").Page} Page */

/**
 * A page in the frame.
 * @typedef {object} Mounted
 * @property {Page} page
 * @property {string | null} seat
 * @property {number} version The last that it was shown.
 * @property {Set<object>} holds
 */

export class GameFrame {
  /** @type {Mounted | undefined} */
  #mounted;
  /** @type {string | undefined} */
  #awaited;

  /**
   * @param {HTMLElement} root
   * @param {import("./session.js").Session} session
   * @param {import("../types.js").MountPage} mount
   * @param {() => void} onRelease Called when the page has finished showing a result.
   */
  constructor(root, session, mount, onRelease) {
    this.root = root;
    this.session = session;
    this.mount = mount;
    this.onRelease = onRelease;
  }

  /** The page, unless it is still showing a result or the device is changing hands. */
  get pageAtRest() {
    return this.#mounted?.holds.size === 0 ? this.#mounted.page : undefined;
  }

  draw() {
    const { envelope, handOverTo } = this.session;
    if (this.#mounted && this.#mounted.seat !== envelope.seat) this.#clear();
    if (!this.#mounted && handOverTo === undefined) this.#mountPage();
    if (this.#mounted && this.#mounted.version < envelope.version) {
      this.#mounted.version = envelope.version;
      this.#mounted.page.update(envelope);
    }
    if (handOverTo !== undefined && !this.#mounted?.holds.size) this.#handOver(handOverTo);
  }

  #clear() {
    this.#mounted?.page.destroy?.();
    this.#mounted = this.#awaited = undefined;
    this.root.replaceChildren();
  }

  #mountPage() {
    this.#clear();
    const holds = new Set();
    const page = this.mount(this.root, this.#tableFor(holds));
    this.#mounted = { page, holds, seat: this.session.envelope.seat, version: -1 };
  }

  /** @param {string} seat */
  #handOver(seat) {
    if (this.#awaited === seat) return;
    const recap = this.#mounted?.page.recap?.();
    this.#clear();
    clearNotices();
    for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
    this.#awaited = seat;
    this.session.covered = true;

    const name = nameOf(this.session.envelope.seats, seat);
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      // The second half of the last player's double click must not uncover this one's secrets.
      if (event.detail < 2) attempt(() => this.session.turnTo(seat));
    };
    const button = h("button.primary", { onclick }, `I am ${name}`);
    showMessage(
      this.root,
      `Hand over to ${name}`,
      recap && h("p", recap),
      h("p.soft", "Everyone else, look away."),
      button,
    );
    button.focus();
    if (recap) announce(recap);
  }

  /**
   * @param {Set<object>} holds
   * @returns {import("../types.js").SeatContext}
   */
  #tableFor(holds) {
    const { session } = this;
    return {
      ...draftsOf(session.id, session.envelope.seat),
      hotSeat: session.hotSeat,
      nameOf: (seat) => nameOf(session.envelope.seats, seat),
      nameOfSide: (side) => nameOfSide(session.envelope.seats, side),
      request: (path, body) => session.request(path, body),
      async act(action) {
        try {
          await session.act(action);
          return true;
        } catch (refusal) {
          complain(refusal);
          return false;
        }
      },
      hold: () => {
        const hold = {};
        holds.add(hold);
        // Not at once: the page may be releasing from within its own update.
        return () => void (holds.delete(hold) && queueMicrotask(this.onRelease));
      },
    };
  }
}
