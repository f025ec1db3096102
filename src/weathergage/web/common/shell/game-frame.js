/** What fills the window: the game's page for one seat, or the hand-over screen between two. */

import { onFirstClick, shieldAfter } from "../clicks.js";
import { closeDialogs } from "../dialogs.js";
import { draftsOf } from "../keyring.js";
import { message } from "../message.js";
import { LOCALE, t } from "../messages.js";
import { nameOf, nameOfSide } from "../names.js";
import { announce, attempt, clearNotices } from "../notices.js";
import { afterRedraw, find, h } from "../render.js";
import { connectionTrouble } from "../retry.js";
import { fullLink } from "./links.js";
import { Unseen } from "./unseen.js";

/** @import { CreatePage, GamePage, SeatContext, TableContext } from "../types.js" */
/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Shown
 * @property {GamePage} page
 * @property {string | null} seat
 * @property {Unseen} unseen
 * @property {Set<object>} holds
 */

export class GameFrame {
  /** @type {Shown | undefined} */
  #shown;
  /** @type {{seat: string, recap?: string} | undefined} */
  #handOver;
  #session;
  #createPage;
  #released;
  #showSeats;

  /**
   * @param {Session} session
   * @param {CreatePage} createPage
   * @param {() => void} released Called when the page has finished showing a result.
   * @param {(seat?: string) => void} showSeats
   */
  constructor(session, createPage, released, showSeats) {
    this.#session = session;
    this.#createPage = createPage;
    this.#released = released;
    this.#showSeats = showSeats;
  }

  /** Unless the device is changing hands. */
  get page() {
    return this.#shown?.page;
  }

  /** The page, unless it is still showing a result. */
  get pageAtRest() {
    return this.#shown?.holds.size ? undefined : this.page;
  }

  /** Catch up with the session. */
  update() {
    const { envelope, handOverTo, covered } = this.#session;
    if (this.#shown?.seat !== envelope.seat) this.#close();
    if (!this.#shown && handOverTo === undefined) this.#open();
    const fresh = this.#shown?.unseen.take(envelope);
    if (fresh) this.page?.receive(fresh);
    if (handOverTo !== undefined && (covered || !this.#shown?.holds.size)) this.#cover(handOverTo);
  }

  view() {
    // A new element for each seat, so that nothing of one's, not even a scroll, is left for the next.
    if (this.#shown) return h("main", { key: `seat ${this.#shown.seat}` }, this.#shown.page.view());
    return h("main", this.#handOver && this.#handOverScreen(this.#handOver));
  }

  #open() {
    const { id, envelope } = this.#session;
    const drafts = draftsOf(id, envelope.seat);
    const holds = new Set();
    const page = this.#createPage(this.#contextFor(drafts, holds));
    const unseen = new Unseen(drafts.recall("seen"), (seen) => drafts.remember("seen", seen));
    this.#shown = { page, seat: envelope.seat, unseen, holds };
    this.#handOver = undefined;
  }

  #close() {
    this.page?.destroy?.();
    this.#shown = undefined;
  }

  /** @param {string} seat */
  #cover(seat) {
    if (this.#handOver?.seat === seat) return;
    const recap = this.#recap();
    this.#handOver = { seat, recap };
    this.#session.cover();
    this.#close();
    clearNotices();
    closeDialogs();
    if (recap) announce(recap);
    // Not the button: the last player's Enter may still be held down.
    afterRedraw(() => this.#handOver && find("main h2").focus());
  }

  /** It is kept for a reload, when there is no page to ask. */
  #recap() {
    const {
      id,
      envelope: { step },
    } = this.#session;
    const shared = draftsOf(id, null);
    if (this.page) shared.remember("recap", { step, language: LOCALE, text: this.page.recap?.() });
    const kept = shared.recall("recap");
    // Another language may letter the squares otherwise.
    return kept?.step === step && (kept.language ?? "en-GB") === LOCALE ? kept.text : undefined;
  }

  /** @param {{seat: string, recap?: string}} handOver */
  #handOverScreen({ seat, recap }) {
    const name = nameOf(this.#session.envelope.seats, seat);
    // Nor may the second half of the last player's double click uncover this one's secrets.
    const onclick = onFirstClick(() =>
      attempt(() => shieldAfter(() => this.#session.turnTo(seat))),
    );
    return message(
      t("Hand over to {name}", { name }),
      recap && h("p", recap),
      h("p.soft", t("Everyone else, look away.")),
      h("button.primary", { onclick }, t("I am {name}", { name })),
    );
  }

  /**
   * @param {Pick<SeatContext, "recall" | "remember">} drafts
   * @param {Set<object>} holds
   * @returns {SeatContext & TableContext}
   */
  #contextFor(drafts, holds) {
    const session = this.#session;
    let { envelope } = session;
    const { seat } = envelope;
    // A page that has been put away may still be finishing something. It stays in its own seat.
    const isCurrent = () => session.envelope.seat === seat;
    return {
      ...drafts,
      get envelope() {
        return isCurrent() ? (envelope = session.envelope) : envelope;
      },
      get waiting() {
        return session.outbox.waiting(seat).map(({ action }) => action);
      },
      get sent() {
        return session.outbox.answers(seat, session.envelope.step);
      },
      get online() {
        return !connectionTrouble() && !session.clockHeld;
      },
      get connected() {
        return session.connected ?? [];
      },
      token: session.token,
      send: (action) =>
        void (isCurrent() && session.send(action, this.page?.describe(action) ?? action.type)),
      post: async (action) => void (isCurrent() && (await session.post(action))),
      inviteLinks: async () => {
        const paths = await session.invites.forCaptains();
        const links = paths.map(async ([seat, path]) => [seat, await fullLink(path)]);
        return Object.fromEntries(await Promise.all(links));
      },
      showSeats: this.#showSeats,
      hotSeat: session.hotSeat,
      nameOf: (seat) => nameOf(session.envelope.seats, seat),
      nameOfSide: (side) => nameOfSide(session.envelope.seats, side),
      request: (path, body) => session.request(path, body),
      hold: () => {
        const hold = {};
        holds.add(hold);
        // Not at once: the page may be releasing from within its own `receive`.
        return () => void (holds.delete(hold) && queueMicrotask(this.#released));
      },
    };
  }
}
