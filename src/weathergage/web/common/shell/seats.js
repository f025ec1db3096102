/** The strip in the bar: who is playing, who is here, and who is still to act. */

import { fill, h } from "../dom.js";
import { counted, listed, nameOf, nameOfSide, sidesOf } from "../names.js";
import { announce, toast } from "../notices.js";
import { play } from "../sound.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../types.js").Occupant} Occupant */

/**
 * @param {Session} session
 * @param {Occupant} occupant
 */
export function presenceOf(session, { seat, kind }) {
  if (kind === "open") return "not joined";
  if (kind === "computer") return "computer";
  return session.holds(seat) || (session.connected?.includes(seat) ?? true) ? "connected" : "away";
}

/**
 * A lamp in the side's colour, unlit while nobody is there.
 * @param {string | null} side
 * @param {boolean} lit
 */
export function lamp(side, lit) {
  return h("span.lamp", { "data-side": side, "data-lit": lit });
}

/** @param {string} presence */
export function isPresent(presence) {
  return presence === "connected" || presence === "computer";
}

/**
 * @param {Session} session
 * @param {() => void} onclick
 */
export function seatsStrip(session, onclick) {
  const element = h("button.quiet.seats", { id: "seats", title: "Seats and invites", onclick });
  let before = session.envelope.seats;
  let drawn = "";

  function draw() {
    const { seats, to_act, score } = session.envelope;
    greetArrivals(before, seats);
    before = seats;
    // Redrawing under a finger would swallow its tap.
    const state = JSON.stringify([seats, to_act, score, session.connected, session.envelope.seat]);
    if (state === drawn) return;
    drawn = state;
    const sides = sidesOf(seats);
    const chips = sides.map((side) => sideChip(session, side));
    const wins = sides.map((side) => score?.[side] ?? 0);
    const versus = h("span.versus", session.envelope.previous_game ? wins.join("–") : "v");
    fill(
      element,
      chips.length === 2 ? [chips[0], versus, chips[1]] : chips,
      seats.length > 2 && to_act.length > 0 && h("span.awaited", stillToAct(seats, to_act)),
    );
  }
  return { element, draw };
}

/**
 * @param {Session} session
 * @param {string} side
 */
function sideChip(session, side) {
  const { seats, to_act } = session.envelope;
  const captains = seats.filter((each) => each.side === side);
  const presences = captains.map((captain) => presenceOf(session, captain));
  const present = presences.filter(isPresent).length;
  const acting = captains.filter(({ seat }) => to_act.includes(seat)).length;
  let note = side === session.ownSide ? "you" : presences[0];
  if (captains.length > 1) {
    note = acting ? `${acting} to act` : `${present} of ${captains.length} here`;
  }
  return h(
    "span.chip",
    { "data-side": side, "data-acting": acting > 0 },
    lamp(side, present > 0),
    h("bdi.who", nameOfSide(seats, side)),
    h("span.note", note),
  );
}

/**
 * @param {Occupant[]} seats
 * @param {string[]} toAct
 */
function stillToAct(seats, toAct) {
  const names = toAct.map((seat) => nameOf(seats, seat));
  const few = names.length > 3 ? [...names.slice(0, 2), counted(names.length - 2, "other")] : names;
  return `To act: ${listed(few)}`;
}

/**
 * @param {Occupant[]} before
 * @param {Occupant[]} now
 */
function greetArrivals(before, now) {
  const wasOpen = before.filter(({ kind }) => kind === "open").map(({ seat }) => seat);
  const arrivals = now.filter(({ seat, kind }) => kind === "person" && wasOpen.includes(seat));
  if (arrivals.length === 0) return;
  const news = `${listed(arrivals.map(({ seat }) => nameOf(now, seat)))} joined.`;
  // A whole club arriving would bury the game in notices.
  if (now.length > 4) return announce(news);
  toast(news);
  play("signal");
}
