/** What can be done to a seat in the list: inviting somebody to it, cutting it off, removing it. */

import { onFirstClick } from "../clicks.js";
import { confirmDialog } from "../dialogs.js";
import { icon } from "../icons.js";
import { t } from "../messages.js";
import { nameOf, seatName } from "../names.js";
import { announce, attempt } from "../notices.js";
import { h } from "../render.js";
import { connectionTrouble } from "../retry.js";
import { SharedLink } from "./links.js";

/** @import { Occupant } from "../envelope.js" */
/** @import { Child } from "../render.js" */
/** @import { Session } from "./session.js" */

export class SeatControls {
  /** By path, and made only when wanted: a fleet action has two dozen QR codes. @type {Map<string, SharedLink>} */
  #links = new Map();
  /** The seats whose invites are on show. @type {Set<string>} */
  #unfolded = new Set();
  #session;
  #alone;

  /**
   * @param {Session} session
   * @param {string} [alone] The only seat that is listed, if there is but one.
   */
  constructor(session, alone) {
    this.#session = session;
    this.#alone = alone;
  }

  /**
   * @param {Occupant} occupant
   * @param {Child} standIn The control that gives the seat to the computer.
   */
  view(occupant, standIn) {
    const { seatsToFill, isInCharge, envelope } = this.#session;
    const { seat, side } = occupant;
    if (!seatsToFill.includes(occupant)) {
      const isSafe = seat === envelope.seat || seat === envelope.creator;
      return isInCharge && !isSafe && !envelope.outcome && this.#cutOffButton(seat);
    }
    const offer = () => this.#offer(seat, standIn);
    if (seatsToFill.length === 1 || side === null || seat === this.#alone) return offer();
    const open = this.#unfolded.has(seat);
    const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) =>
      target.open ? this.#unfolded.add(seat) : this.#unfolded.delete(seat);
    return h("details", { open, ontoggle }, h("summary", t("Invite")), open && offer());
  }

  /** One at a time, so that no slip of the finger makes two. */
  refereeInviter() {
    const { isReferee, seatsToFill, invites, envelope } = this.#session;
    if (!isReferee || envelope.outcome || seatsToFill.some(({ side }) => side === null)) return;
    const onclick = attemptOnce(() => invites.addReferee());
    return h("button", { onclick, disabled: invites.isPending() }, t("Invite another referee"));
  }

  /**
   * @param {string} seat
   * @param {Child} standIn
   */
  #offer(seat, standIn) {
    const { invites, envelope } = this.#session;
    const isInvited = Object.hasOwn(envelope.invited ?? {}, seat);
    const [renew, remove] = [() => invites.renew(seat), () => this.#remove(seat)].map(onFirstClick);
    return h(
      "div.stack",
      isInvited && this.#invite(seat),
      h(
        "div.row",
        h(
          "button.small",
          { onclick: renew },
          icon("link"),
          isInvited ? t("Make a fresh invite") : t("Make an invite"),
        ),
        envelope.removable?.includes(seat) &&
          h("button.small", { onclick: remove }, t("Remove this seat")),
        standIn,
      ),
    );
  }

  /** @param {string} seat */
  #invite(seat) {
    const { invites } = this.#session;
    // Out of touch, this device would not hear that its invite had been replaced.
    if (connectionTrouble()) return h("p.soft", t("Waiting for the connection."));
    if (invites.isPending(seat)) return undefined;
    const path = invites.pathFor(seat);
    if (!path) {
      return h("p.soft", t("Its invite was made on another device. A fresh one replaces that."));
    }
    const label = t("Invite for {seat}", { seat: seatName(seat) });
    if (!this.#links.has(path)) this.#links.set(path, new SharedLink(label, path));
    return h("div", { key: path }, this.#links.get(path)?.view());
  }

  /** @param {string} seat */
  #cutOffButton(seat) {
    const name = nameOf(this.#session.envelope.seats, seat);
    const onclick = attemptOnce(() => this.#cutOff(seat, name));
    const label = t("Cut off {name}", { name });
    return h("button.small.cut-off", { onclick, "aria-label": label }, t("Cut off"));
  }

  /**
   * @param {string} seat
   * @param {string} name
   */
  async #cutOff(seat, name) {
    const text = t(
      "Every device in this seat stops working at once. The seat is kept, with a fresh invite for another phone or another player.",
    );
    if (!(await confirmDialog(t("Cut off {name}?", { name }), text, t("Cut off")))) return;
    this.#unfolded.add(seat);
    await this.#session.invites.cutOff(seat);
    announce(t("{name} has been cut off.", { name }));
  }

  /** @param {string} seat */
  async #remove(seat) {
    this.#session.receive(await this.#session.request("/unseat", { seat }));
    announce(t("The seat {seat} has been removed.", { seat: seatName(seat) }));
  }
}

/** @param {() => Promise<unknown>} work */
function attemptOnce(work) {
  return onFirstClick(() => attempt(work));
}
