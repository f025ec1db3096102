/** All that surrounds a game once this tab has its place there. */

import { rematchStrip } from "../../strangers/rematch.js";
import { gameInfo } from "../games.js";
import { muteButton } from "../header.js";
import { draftsOf, keysTo } from "../keyring.js";
import { t } from "../messages.js";
import { h, redraw } from "../render.js";
import { Attention } from "./attention.js";
import { clock } from "./clock.js";
import { ending } from "./ending.js";
import { GameFrame } from "./game-frame.js";
import { handoverStrips } from "./handovers.js";
import { menu } from "./menu.js";
import { outboxStrip } from "./outbox-view.js";
import { Roster } from "./roster.js";
import { watchingStrip } from "./seat-recovery.js";
import { seatsStrip } from "./seats.js";
import { Signals } from "./signals.js";
import { turnAlertsOffer } from "./turn-alerts.js";

export class Shell {
  /** @type {Roster | undefined} */
  #roster;
  #frame;
  #attention;
  #signals;

  /**
   * @param {import("./session.js").Session} session
   * @param {import("../types.js").CreatePage} createPage
   * @param {(error: import("../api.js").ApiError) => void} rejected
   */
  constructor(session, createPage, rejected) {
    const changed = () => this.#update();
    this.session = session;
    this.#frame = new GameFrame(session, createPage, changed, (seat) => this.#showRoster(seat));
    this.#attention = new Attention(session);
    this.#signals = new Signals(session);
    session.start({ changed, signalled: () => this.#signals.receive(), rejected });
    addEventListener("storage", () => {
      session.outbox.resume();
      this.#roster?.update();
    });
    // A browser may keep this page as it is, and show it to whoever presses Back.
    addEventListener("pagehide", () => {
      session.cover();
      changed();
    });
    if (this.#isFirstTimeWithInvites()) this.#showRoster();
  }

  bar() {
    const { session } = this;
    const showRoster = () => this.#showRoster();
    return [
      h("h1", gameInfo(session.envelope.game).title),
      seatsStrip(session, showRoster),
      clock(session),
      this.#signals.button(),
      session.seatsToFill.length > 0 &&
        h("button.small.invite", { onclick: showRoster }, t("Invite")),
      h("div.mute", muteButton()),
      menu(session, this.#frame.page, showRoster),
    ];
  }

  body() {
    const { session } = this;
    const { page, pageAtRest } = this.#frame;
    return [
      handoverStrips(session.envelope),
      watchingStrip(session),
      rematchStrip(session),
      session.envelope.outcome && pageAtRest && ending(session, pageAtRest),
      this.#frame.view(),
      page && outboxStrip(session, page),
      turnAlertsOffer(),
    ];
  }

  #update() {
    this.#frame.update();
    this.#attention.update(this.#frame.pageAtRest);
    this.#roster?.update();
    redraw();
  }

  /** @param {string} [only] */
  #showRoster(only) {
    if (this.#roster?.isOpen) return;
    const describeSeat = (/** @type {string} */ seat) => this.#frame.page?.describeSeat?.(seat);
    this.#roster = new Roster(this.session, describeSeat, only);
  }

  #isFirstTimeWithInvites() {
    const { id, envelope } = this.session;
    const drafts = draftsOf(id, envelope.seat);
    const { invites } = keysTo(id);
    if (drafts.recall("invites-shown")) return false;
    const any = this.session.seatsToFill.some(({ seat }) => Object.hasOwn(invites, seat));
    if (any) drafts.remember("invites-shown", true);
    return any;
  }
}
