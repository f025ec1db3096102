/** Battleships, for one seat or a spectator: first the placing, then the battle. */

import { counted } from "../common/names.js";
import { mountBattle } from "./battle.js";
import { mountPlacing } from "./placing.js";

/** @typedef {import("./types.js").Envelope} Envelope */

/** @type {import("../common/types.js").MountPage} */
export function mount(root, context) {
  let placing = false;
  /** @type {ReturnType<typeof mountBattle> | undefined} */
  let battle;

  /** @param {Envelope} envelope */
  function update(envelope) {
    const { side, view } = envelope;
    if (side !== null && view.phase === "placing" && !view.fleet) {
      if (!placing) mountPlacing(root, context, envelope);
      placing = true;
    } else if (battle) {
      battle.update(envelope);
    } else {
      battle = mountBattle(root, context, envelope);
      battle.update(envelope);
      // The button that had the keyboard has just gone.
      if ((placing || context.hotSeat) && document.activeElement === document.body) battle.focus();
    }
  }

  /** @param {Envelope} envelope */
  function explain({ outcome, side, view }) {
    const winner = outcome?.winner;
    if (!winner) return undefined;
    const { length } = winner === (side ?? "blue") ? view.shots : view.incoming;
    const mine = winner === side && !context.hotSeat;
    return `${mine ? "You" : context.nameOfSide(winner)} sank the whole fleet in ${counted(length, "shot")}.`;
  }

  return { update, explain, recap: () => battle?.recap() };
}
