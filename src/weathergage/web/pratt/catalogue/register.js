// The built-in classes, and the cards of any other ships.

import { api } from "../../common/api.js";
import { counted } from "../../common/names.js";
import { bore, figure } from "../words.js";

/** @import { Card } from "../view.js" */
/**
 * @typedef {object} Notes
 * @property {string} navy
 * @property {string} type
 * @property {number} year
 * @property {string} era
 * @property {string[]} sisters
 * @property {string} source
 */
/** @typedef {Card & Notes} ShipClass */
/** @typedef {string | {name: string}} ShipOrName a built-in name, or a ship's particulars */
/** @typedef {string | object | undefined} RuleChoice "hall", overrides, or the server's own book */

/** @type {Promise<ShipClass[]> | undefined} */
let register;

export const shipClasses = () => (register ??= api("/pratt/ships"));

/** @type {(ships: ShipOrName[], rules: RuleChoice) => Promise<Card[]>} */
export const cardsFor = (ships, rules) => api("/pratt/cards", { body: { ships, rules } });

/** The share of a hull that has the full beam. A club's book is whole, and says. @type {(rules: RuleChoice) => Promise<number>} */
export async function fullBeamUnder(rules) {
  const name = rules === undefined ? "house" : typeof rules === "string" ? rules : "standard";
  /** @type {{hull?: {full_beam: number}}} */
  const own = Object(rules);
  return (own.hull ?? (await api(`/pratt/rules?book=${name}`)).hull).full_beam;
}

/** "8 × 15″ · 4 tubes · 30 knots". @param {Card} card */
export function inBrief({ batteries: [main], tubes, top_speed }) {
  return [
    main && `${main.mounts.reduce((sum, guns) => sum + guns)} × ${bore(main.calibre)}`,
    tubes && counted(tubes, "tube"),
    `${figure(top_speed)} knots`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{card: Card}[]} ships */
export const pointsOf = (ships) => ships.reduce((sum, { card }) => sum + card.points, 0);

/** "3 ships · 71,204 points". @param {{card: Card}[]} ships */
export const strengthOf = (ships) =>
  `${counted(ships.length, "ship")} · ${figure(pointsOf(ships))} points`;
