/** Battleships, for one seat or a spectator: first the placing, then the battle. */

import { listed, t, tn } from "../common/messages.js";
import { Battle } from "./battle.js";
import { squareName } from "./names.js";
import { Placing } from "./placing.js";

/** @import { Action, GamePage } from "../common/types.js" */
/** @import { Context, Envelope } from "./types.js" */
/** @import { Happening } from "./views.js" */

/**
 * @param {Context} context
 * @returns {GamePage<Happening>}
 */
export function createPage(context) {
  const placing = mustPlace(context.envelope) ? new Placing(context) : undefined;
  const battle = new Battle(context);
  return {
    view: () => (placing && mustPlace(context.envelope) ? placing.view() : battle.view()),
    receive: (fresh) => battle.receive(fresh),
    describe,
    explain: () => explain(context),
    recap: () => battle.recap(),
  };
}

/** @param {Envelope} envelope */
function mustPlace({ side, view }) {
  return side !== null && view.phase === "placing" && !view.fleet;
}

/** @param {Action} action */
function describe({ type, squares }) {
  if (type === "place") return t("Place the fleet");
  return t("Fire at {squares}", { squares: listed(squares.map(squareName)) });
}

/** @param {Context} context */
function explain({ envelope: { outcome, side, view }, hotSeat, nameOfSide }) {
  const winner = outcome?.winner;
  if (!winner) return undefined;
  const { length } = winner === (side ?? "blue") ? view.shots : view.incoming;
  if (winner === side && !hotSeat) {
    return tn(
      "You sank the whole fleet in {count} shot.",
      "You sank the whole fleet in {count} shots.",
      length,
    );
  }
  return tn(
    "{name} sank the whole fleet in {count} shot.",
    "{name} sank the whole fleet in {count} shots.",
    length,
    { name: nameOfSide(winner) },
  );
}
