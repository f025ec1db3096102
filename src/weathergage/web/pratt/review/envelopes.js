// The moments of a battle as a bot saw them, from the envelopes that it was sent and nothing else.

import { phaseName } from "../words.js";
import { checkView } from "./check.js";

/** @import { RecordedExchange, Whereabouts } from "../../common/types.js" */
/** @import { View } from "../view.js" */
/** @import { Glimpse, Moment } from "./history.js" */

/** Its happenings are those of the phase that has just been carried out. @type {(view: View) => Glimpse} */
export function glimpseIn(view) {
  const from = view.happenings.findLastIndex(({ what }) => what === "moved" || what === "measured");
  const done = view.happenings[from];
  if (done?.what !== "moved" && done?.what !== "measured") return { view };
  const { turn, what } = done;
  return {
    view: { ...view, turn, happenings: view.happenings.slice(from) },
    phase: what === "moved" ? "moving" : "shooting",
    played: { arrows: view.log.filter((salvo) => what === "measured" && salvo.turn === turn) },
  };
}

/**
 * An exchange is shown at the moment when its envelope was sent, so that both pictures are of one time.
 * @type {(truth: Moment[], exchange: RecordedExchange<View>, path: string) => Whereabouts}
 */
export function locateAmong(truth, { turn, envelope: { view } }, path) {
  checkView(path, view);
  const hasMoved = view.phase === "shooting";
  const step = truth.findLastIndex(
    ({ view: { turn }, phase }) =>
      turn < view.turn || (turn === view.turn && phase === "moving" && hasMoved),
  );
  return { step, title: phaseName({ turn, phase: view.phase }) };
}
