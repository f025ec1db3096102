// The choice between aiming by eye and with assistance, for the forms that start a battle.

import { selectField } from "../common/choices.js";

/** @typedef {{side: string, captain: string}} Posted */

/** More ships than this are too many for one captain to lay by hand. */
const MOST_LAID_BY_HAND = 4;

/** @param {string} [chosen] */
export function aimingField(chosen) {
  const options = [
    ["", "To suit the battle"],
    ["by-eye", "By eye, as on a floor"],
    ["assisted", "Assisted"],
  ];
  const field = selectField("Aiming", options, chosen);
  return {
    ...field,
    /** @type {(ships: Posted[], side: string, opponent: string) => string} */
    setting: (ships, side, opponent) => field.value() || usualAiming(ships, side, opponent),
  };
}

/** @type {(ships: Posted[], side: string, opponent: string) => string} `side` is the player's */
function usualAiming(ships, side, opponent) {
  const people = ships.filter((ship) => ship.side === side || !opponent.startsWith("computer:"));
  const commands = people.map(({ captain }) => people.filter((ship) => ship.captain === captain));
  const isFleet = commands.some(({ length }) => length > MOST_LAID_BY_HAND);
  return isFleet || opponent === "computer:cadet" ? "assisted" : "by-eye";
}
