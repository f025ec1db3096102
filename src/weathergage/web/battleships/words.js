/** What is said in a game of Battleships. */

import { listed, t, tn } from "../common/messages.js";
import { shipName, squareName } from "./names.js";
import { shipsSunk } from "./shots.js";

/** @import { Rules, Shot } from "./types.js" */

/**
 * The answers to one turn's shots in few words, since a salvo has up to twelve.
 * @param {Rules} rules
 * @param {Shot[]} shots
 */
export function answersInBrief(rules, shots) {
  if (shots.length < 2) return shots.map((shot) => answer(nameShot(rules, shot))).join("");
  const hits = shots.filter(({ result }) => result !== "miss").length;
  if (hits === 0) return tn("All {count} missed.", "All {count} missed.", shots.length);
  const fired = shots.length;
  const tally = tn("{count} of {fired} hit.", "{count} of {fired} hit.", hits, { fired });
  const sunk = shipsSunk(shots);
  if (sunk.length === 0) return tally;
  const ships = listed(sunk.map((ship) => shipName(rules, ship)));
  // Translators: {ships} are names as in the fleet's list, of any gender. Reword freely.
  const cry = tn("“You sank my {ships}!”", "“You sank my {ships}!”", sunk.length, { ships });
  return `${cry} ${tally}`;
}

/**
 * Every shot in full, for a screen reader and for the hand-over screen.
 * @param {Rules} rules
 * @param {string | null} name The firer's, or null if it is the reader.
 * @param {Shot[]} shots
 */
export function report(rules, name, shots) {
  const [first, ...rest] = shots.map((shot) => nameShot(rules, shot));
  return [name === null ? yourShot(first) : theirShot(name, first), ...rest.map(answer)].join(" ");
}

/**
 * With its square and its ship as the reader sees them.
 * @template {Omit<Shot, "volley">} Fired
 * @param {Rules} rules
 * @param {Fired} shot
 */
export function nameShot(rules, shot) {
  const { square, ship } = shot;
  return { ...shot, square: squareName(square), ship: ship && shipName(rules, ship) };
}

/** @param {Rules} rules */
export function houseRules({ touching, salvo, named_hits, extra_shot }) {
  return [
    touching ? t("Ships may touch, but not overlap.") : t("Ships may not touch, even at a corner."),
    salvo ? t("A turn is one shot for each of your ships afloat.") : t("A turn is one shot."),
    extra_shot && t("A hit earns another turn."),
    named_hits && t("Every hit names the ship."),
  ].filter((rule) => rule !== false);
}

/**
 * What fits on a peg: "Ca" for the Carrier, "Cr2" for Cruiser 2, and "UB" for the U-Boot.
 * @param {string} ship
 */
export function initials(ship) {
  return [...ship.replace("-", "")].slice(0, 2).join("") + (ship.match(/ (\d+)$/)?.[1] ?? "");
}

/**
 * As the side that was fired at gives it.
 * @param {Shot} shot
 */
function answer({ square, result, ship }) {
  const values = { square, ship };
  // Translators: here and in "… fired at {square}: …", use the players' calls: мимо, ранил, убил.
  if (result === "miss") return t("{square}: miss.", values);
  // Translators: {ship} is a name as in the fleet's list, of any gender. Reword freely.
  if (result === "sunk") return t("{square}: “You sank my {ship}!”", values);
  return ship ? t("{square}: hit, {ship}.", values) : t("{square}: hit.", values);
}

/** @param {Shot} shot */
function yourShot({ square, result, ship }) {
  const values = { square, ship };
  if (result === "miss") return t("You fired at {square}: miss.", values);
  if (result === "sunk") return t("You fired at {square}: “You sank my {ship}!”", values);
  if (ship) return t("You fired at {square}: hit, {ship}.", values);
  return t("You fired at {square}: hit.", values);
}

/**
 * @param {string} name
 * @param {Shot} shot
 */
function theirShot(name, { square, result, ship }) {
  const values = { name, square, ship };
  if (result === "miss") return t("{name} fired at {square}: miss.", values);
  if (result === "sunk") return t("{name} fired at {square}: “You sank my {ship}!”", values);
  if (ship) return t("{name} fired at {square}: hit, {ship}.", values);
  return t("{name} fired at {square}: hit.", values);
}
