// The choices of sighting and of aiming, for the forms that start a battle.

import { selectField } from "../common/choices.js";
import { t } from "../common/messages.js";

/** @typedef {{side: string, captain: string}} Posted */

/** More ships than this are too many for one captain to lay by hand. */
const MOST_LAID_BY_HAND = 4;
const NAMES = new Map([
  ["", t("To suit the battle")],
  ["by-eye", t("By eye, as on a floor")],
  ["assisted", t("Assisted")],
]);

const SIGHTINGS = [
  ["plain", t("Plain sight")],
  ["lookouts", t("Lookouts (harder)")],
];

/** @param {string} chosen @param {(sighting: string) => unknown} choose */
export const sightingField = (chosen, choose) =>
  selectField(t("Sighting"), SIGHTINGS, chosen, choose);

/** @param {string} aiming */
export const aimingName = (aiming) => NAMES.get(aiming);

/**
 * @param {string | undefined} chosen Empty leaves it to `usualAiming`.
 * @param {(aiming: string) => unknown} choose
 */
export const aimingField = (chosen, choose) => selectField(t("Aiming"), [...NAMES], chosen, choose);

/** @type {(ships: Posted[], side: string, opponent: string) => string} `side` is the player's */
export function usualAiming(ships, side, opponent) {
  const people = ships.filter((ship) => ship.side === side || !opponent.startsWith("computer:"));
  const commands = people.map(({ captain }) => people.filter((ship) => ship.captain === captain));
  const isFleet = commands.some(({ length }) => length > MOST_LAID_BY_HAND);
  return isFleet || opponent === "computer:cadet" ? "assisted" : "by-eye";
}
