/** The lines over the grids, which say whose turn it is and what to do. */

import { listed, t, tn } from "../common/messages.js";
import { nameOf } from "../common/names.js";
import { h } from "../common/render.js";
import { connectionTrouble } from "../common/retry.js";
import { isMyTurn } from "../common/status.js";

/** @import { Context, Envelope } from "./types.js" */
/** @import { View } from "./views.js" */

/**
 * @param {Context} context
 * @param {number} wanting Squares still to be chosen for this turn.
 */
export function prompt({ envelope, hotSeat, sent }, wanting) {
  const [headline, usual] = linesFor(envelope, wanting, hotSeat);
  const advice = sent && connectionTrouble() ? t("Waiting for the connection.") : usual;
  const mine = isMyTurn(envelope);
  return h("header.prompt", { class: { mine } }, h("h2", headline), h("p.advice", advice));
}

/**
 * @param {Envelope} envelope
 * @param {number} wanting
 * @param {boolean} hotSeat
 */
function linesFor(envelope, wanting, hotSeat) {
  const { view, seats, seat, side, to_act, creator } = envelope;
  const name = listed(to_act.map((each) => nameOf(seats, each)));
  if (seats.some((each) => each.kind === "open" && to_act.includes(each.seat))) {
    return [t("Waiting for an opponent"), seat === creator && t("Send them the invite.")];
  }
  if (view.phase === "placing") {
    return [t("Waiting for {names}", { names: name }), t("The fleets are being placed.")];
  }
  if (!isMyTurn(envelope)) {
    const mayLay = view.salvo && seat !== null && !hotSeat;
    return [t("{name} to fire", { name }), mayLay && t("You may lay your next salvo.")];
  }
  const again = view.happenings.findLast((each) => each.what === "fired")?.side === side;
  const turn = hotSeat ? t("{name}’s turn", { name }) : t("Your turn");
  return [again ? t("Fire again") : turn, whatToPick(view, wanting)];
}

/**
 * @param {View} view
 * @param {number} wanting
 */
function whatToPick({ salvo, allowance }, wanting) {
  if (!salvo) return t("Pick a square in enemy waters.");
  if (wanting === 0) return t("The salvo is laid. Fire!");
  if (wanting === allowance) return tn("Pick {count} square.", "Pick {count} squares.", wanting);
  return tn("Pick {count} more square.", "Pick {count} more squares.", wanting);
}
