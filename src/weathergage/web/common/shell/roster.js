/** The dialog of seats: names, presence, and the ways to fill a seat that is open. */

import { serverInfo } from "../api.js";
import { nameField, selectField } from "../choices.js";
import { openDialog } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { gameInfo } from "../games.js";
import { icon } from "../icons.js";
import { keep, keysTo } from "../keyring.js";
import { capitalised, nameOf } from "../names.js";
import { attempt } from "../notices.js";
import { reachNote, sharedLink } from "./links.js";
import { isPresent, lamp, presenceOf } from "./seats.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../types.js").Occupant} Occupant */

/**
 * The open seats that this seat may fill.
 * @param {Session} session
 */
export function seatsToFill({ envelope, isReferee }) {
  const host = isReferee || envelope.seat === envelope.creator;
  return host && !envelope.outcome ? envelope.seats.filter(({ kind }) => kind === "open") : [];
}

/** @param {Session} session */
export function openRoster(session) {
  const inviting = seatsToFill(session).length > 0;
  const list = h("ul.roster");
  /** @type {Map<string, ReturnType<typeof seatRow>>} */
  const rows = new Map();
  const everySeat = h("div");
  if (seatsToFill(session).length > 1) attempt(async () => fill(everySeat, await standIn(session)));
  const dialog = openDialog(
    inviting ? "Send an invite" : "Seats",
    list,
    everySeat,
    (inviting || session.isReferee) && reachNote(session.envelope.game),
    session.isReferee && refereeInviter(session),
    session.envelope.seat !== null && nameForm(session),
  );

  function draw() {
    if (inviting && !session.isReferee && seatsToFill(session).length === 0) return dialog.close();
    for (const occupant of session.envelope.seats) {
      const row = rows.get(occupant.seat) ?? seatRow(session, occupant.seat);
      if (!rows.has(occupant.seat)) list.append(row.element);
      rows.set(occupant.seat, row);
      row.draw(occupant);
    }
  }
  draw();
  session.addEventListener("change", draw);
  dialog.addEventListener("close", () => session.removeEventListener("change", draw));
}

/**
 * @param {Session} session
 * @param {string} seat
 */
function seatRow(session, seat) {
  const summary = h("div.occupant");
  const offer = h("div.offer");
  let drawn = "";

  /** @param {Occupant} occupant */
  function draw(occupant) {
    const { seats, to_act, outcome } = session.envelope;
    const presence = presenceOf(session, occupant);
    const name = nameOf(seats, seat);
    const notes = [
      name !== capitalised(seat) && capitalised(seat),
      seat === session.envelope.seat ? "you" : presence,
      occupant.side !== null && to_act.includes(seat) && "to act",
    ];
    fill(
      summary,
      lamp(occupant.side, isPresent(presence)),
      h("bdi", name),
      h("span.soft", notes.filter(Boolean).join(" · ")),
    );
    // The offer is left alone while its seat is, so that a link half copied stays put.
    const state = JSON.stringify([occupant, outcome]);
    if (state === drawn) return;
    drawn = state;
    const open = seatsToFill(session);
    const replaceable = session.isReferee && occupant.side !== null && !outcome;
    const offered = open.includes(occupant) || replaceable;
    fill(offer, offered && seatOffer(session, occupant, open.length === 1));
  }
  return { element: h("li", { "data-seat": seat }, summary, offer), draw };
}

/**
 * @param {Session} session
 * @param {Occupant} occupant
 * @param {boolean} alone Whether it is the only seat to fill, and so is shown unfolded.
 */
function seatOffer(session, { seat, kind, side }, alone) {
  const open = kind === "open";
  const link = h("div");
  const body = h("div.stack");
  const details = h("details", h("summary", open ? "Invite" : "Give to somebody else"), body);

  /** @param {string} code */
  const show = (code) => fill(link, inviteLink(session, seat, code));

  async function renew() {
    const { invites } = await session.request("/invites", { seat });
    keep(session.id, { invites: { ...keysTo(session.id).invites, ...invites } });
    show(invites[seat]);
  }

  // Made only when unfolded: a fleet action has two dozen QR codes.
  function unfold() {
    if (body.hasChildNodes()) return;
    const code = open && keysTo(session.id).invites[seat];
    if (code) show(code);
    const others = h(
      "div.row",
      h("button.small", { onclick: () => attempt(renew) }, icon("link"), "Make a fresh invite"),
    );
    fill(body, link, others);
    if (open && side !== null) attempt(async () => others.append(await standIn(session, seat)));
  }
  details.addEventListener("toggle", unfold);
  if (!(open && alone)) return details;
  unfold();
  return body;
}

/**
 * @param {Session} session
 * @param {string} seat
 * @param {string} code
 */
function inviteLink(session, seat, code) {
  return sharedLink(`Invite for ${capitalised(seat)}`, `/games/${session.id}#invite=${code}`);
}

/**
 * The control that gives a seat to the computer, in a game that it can play.
 * @param {Session} session
 * @param {string} [seat] Without one, every seat that is still open.
 */
async function standIn(session, seat) {
  const { game } = session.envelope;
  if (!gameInfo(game).played) return "";
  const levels = (await serverInfo()).levels[game];
  const level = selectField(
    "Level",
    levels.map((name) => [name, capitalised(name)]),
  );
  async function give() {
    for (const each of seat ? [seat] : seatsToFill(session).map((open) => open.seat)) {
      session.receive(await session.request("/computer", { seat: each, level: level.value() }));
    }
  }
  const label = `Let the computer take ${seat ? "this seat" : "all open seats"}`;
  return h(
    "div.row.stand-in",
    h("button.small", { onclick: () => attempt(give) }, label),
    level.element,
  );
}

/** @param {Session} session */
function refereeInviter(session) {
  const link = h("div");
  async function invite() {
    const { invites } = await session.request("/invites", {});
    keep(session.id, { invites: { ...keysTo(session.id).invites, ...invites } });
    const [[seat, code]] = Object.entries(invites);
    fill(link, inviteLink(session, seat, code));
  }
  const button = h("button", { onclick: () => attempt(invite) }, "Invite another referee");
  return h("div.stack", button, link);
}

/** @param {Session} session */
function nameForm(session) {
  const { seats, seat } = session.envelope;
  const name = nameField(seats.find((each) => each.seat === seat)?.name);
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(async () => session.receive(await session.request("/name", { name: name.value() })));
  }
  return h("form.row.name-form", { onsubmit }, name.element, h("button", "Save"));
}
