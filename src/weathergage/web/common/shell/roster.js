/** The dialog of seats: names, presence, and the ways to fill a seat that is open. */

import { serverInfo } from "../api.js";
import { nameField, selectField } from "../choices.js";
import { openDialog } from "../dialogs.js";
import { gameInfo } from "../games.js";
import { icon } from "../icons.js";
import { keep, keysTo } from "../keyring.js";
import { t } from "../messages.js";
import { levelName, nameOf, seatName } from "../names.js";
import { attempt } from "../notices.js";
import { h } from "../render.js";
import { remember } from "../storage.js";
import { ReachNote, SharedLink } from "./links.js";
import { lamp, presenceOf } from "./seats.js";

/** @import { Occupant } from "../envelope.js" */
/** @import { Session } from "./session.js" */

/**
 * The open seats that this seat may fill.
 * @param {Session} session
 */
export function seatsToFill({ envelope, isReferee }) {
  const host = isReferee || envelope.seat === envelope.creator;
  return host && !envelope.outcome ? envelope.seats.filter(({ kind }) => kind === "open") : [];
}

export class Roster {
  /** Each is made only when it is wanted: a fleet action has two dozen QR codes. @type {Map<string, SharedLink>} */
  #invites = new Map();
  /** @type {string | undefined} */
  #newReferee;
  /** @type {string[]} */
  #levels = [];
  /** @type {string | undefined} */
  #level;
  /** A name that has been typed and not saved. @type {string | undefined} */
  #typed;
  #session;
  #inviting;
  #reach;
  #dialog;

  /** Opens the dialog. @param {Session} session */
  constructor(session) {
    const { game } = session.envelope;
    this.#session = session;
    this.#inviting = seatsToFill(session).length > 0;
    this.#reach = this.#inviting || session.isReferee ? new ReachNote(game) : undefined;
    this.#dialog = openDialog(this.#inviting ? t("Send an invite") : t("Seats"), () =>
      this.#view(),
    );
    if (this.#inviting && gameInfo(game).played) {
      attempt(async () => (this.#levels = (await serverInfo()).levels[game]));
    }
    this.update();
  }

  /** Catch up with the session. With every seat filled it closes, but not on a half-typed name. */
  update() {
    if (!this.#dialog.isOpen) return;
    const open = seatsToFill(this.#session);
    if (open.length === 1) this.#unfold(open[0]);
    const done = this.#inviting && !this.#session.isReferee && open.length === 0;
    if (done && this.#typed === undefined) this.#dialog.close();
  }

  /** The seat of whoever has the device. During a hand-over that could be anyone. */
  get #reader() {
    const { envelope, handOverTo } = this.#session;
    return handOverTo === undefined ? envelope.seat : null;
  }

  #view() {
    const { envelope, isReferee } = this.#session;
    const open = seatsToFill(this.#session);
    return [
      h(
        "ul.roster",
        envelope.seats.map((occupant) => this.#row(occupant, open)),
      ),
      open.length > 1 && this.#standIn(open, t("Let the computer take all open seats")),
      this.#reach?.view(),
      isReferee && this.#refereeInviter(),
      this.#reader !== null && this.#nameForm(),
    ];
  }

  /**
   * @param {Occupant} occupant
   * @param {Occupant[]} open
   */
  #row(occupant, open) {
    const { envelope, isReferee } = this.#session;
    const { seat, side } = occupant;
    const { present, note } = presenceOf(this.#session, occupant);
    const name = nameOf(envelope.seats, seat);
    const notes = [
      name !== seatName(seat) && seatName(seat),
      seat === this.#reader ? t("you") : note,
      side !== null && envelope.to_act.includes(seat) && t("to act"),
    ];
    const offered = open.includes(occupant) || (isReferee && side !== null && !envelope.outcome);
    return h(
      "li",
      { key: seat, "data-seat": seat },
      h(
        "div.occupant",
        lamp(side, present),
        h("bdi", name),
        h("span.soft", notes.filter(Boolean).join(" · ")),
      ),
      h("div.offer", offered && this.#offer(occupant, open.length === 1)),
    );
  }

  /**
   * @param {Occupant} occupant
   * @param {boolean} alone Whether there is only one seat to fill, which is then shown unfolded.
   */
  #offer(occupant, alone) {
    const { seat, kind, side } = occupant;
    const open = kind === "open";
    const renew = () => attempt(() => this.#invite({ seat }));
    const body = h(
      "div.stack",
      this.#invites.get(inviteKey(occupant))?.view(),
      h(
        "div.row",
        h("button.small", { onclick: renew }, icon("link"), t("Make a fresh invite")),
        open && side !== null && this.#standIn([occupant], t("Let the computer take this seat")),
      ),
    );
    if (open && alone) return body;
    const summary = h("summary", open ? t("Invite") : t("Give to somebody else"));
    return h("details", { key: kind, ontoggle: () => this.#unfold(occupant) }, summary, body);
  }

  /** @param {Occupant} occupant */
  #unfold(occupant) {
    const code = occupant.kind === "open" && keysTo(this.#session.id).invites[occupant.seat];
    if (code && !this.#invites.has(inviteKey(occupant))) this.#show(occupant, code);
  }

  /**
   * @param {Pick<Occupant, "seat" | "kind">} occupant
   * @param {string} code
   */
  #show(occupant, code) {
    const label = t("Invite for {seat}", { seat: seatName(occupant.seat) });
    const link = new SharedLink(label, `/games/${this.#session.id}#invite=${code}`);
    this.#invites.set(inviteKey(occupant), link);
  }

  /** @param {{seat?: string}} wanted With no seat, another referee's is made. */
  async #invite(wanted) {
    const session = this.#session;
    const { invites } = await session.request("/invites", wanted);
    keep(session.id, { invites: { ...keysTo(session.id).invites, ...invites } });
    const [[seat, code]] = Object.entries(invites);
    const known = session.envelope.seats.find((each) => each.seat === seat);
    this.#show(known ?? { seat, kind: "open" }, code);
    return seat;
  }

  /**
   * The control that gives seats to the computer, in a game that it can play.
   * @param {Occupant[]} seats
   * @param {string} label
   */
  #standIn(seats, label) {
    if (this.#levels.length === 0) return undefined;
    const session = this.#session;
    const level = this.#level ?? this.#levels[0];
    async function give() {
      for (const { seat } of seats) {
        session.receive(await session.request("/computer", { seat, level }));
      }
    }
    const options = this.#levels.map((each) => [each, levelName(each)]);
    return h(
      "div.row.stand-in",
      h("button.small", { onclick: () => attempt(give) }, label),
      selectField(t("Level"), options, level, (chosen) => (this.#level = chosen)),
    );
  }

  #refereeInviter() {
    const onclick = () => attempt(async () => (this.#newReferee = await this.#invite({})));
    const seat = this.#newReferee;
    return h(
      "div.stack",
      h("button", { onclick }, t("Invite another referee")),
      seat && this.#invites.get(inviteKey({ seat, kind: "open" }))?.view(),
    );
  }

  #nameForm() {
    const { seats, seat } = this.#session.envelope;
    const name = this.#typed ?? seats.find((each) => each.seat === seat)?.name ?? "";
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      return attempt(() => this.#rename(name));
    };
    const field = nameField(name, (typed) => (this.#typed = typed));
    return h("form.row.name-form", { onsubmit }, field, h("button", t("Save")));
  }

  /** @param {string} name */
  async #rename(name) {
    const session = this.#session;
    const isGuest = session.isShared && session.envelope.seat !== session.envelope.creator;
    session.receive(await session.request("/name", { name: name.trim() }));
    if (!isGuest) remember("name", name.trim());
    if (this.#typed === name) this.#typed = undefined;
    this.update();
  }
}

/**
 * An invite is spent when its seat is taken, and so is not shown after that.
 * @param {Pick<Occupant, "seat" | "kind">} occupant
 */
function inviteKey({ seat, kind }) {
  return `${kind} ${seat}`;
}
