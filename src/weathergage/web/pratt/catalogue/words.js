/** Classes and fleets in a few words. The server's names for navies, types and wars are English. */

import { t, tn } from "../../common/messages.js";
import { bore, figure } from "../words.js";

/** @import { Card } from "../view.js" */
/** @import { ShipClass } from "./register.js" */

const NAVIES = new Map([
  ["Argentina", t("Argentina")],
  ["Austria-Hungary", t("Austria-Hungary")],
  ["Britain", t("Britain")],
  ["France", t("France")],
  ["Germany", t("Germany")],
  ["Italy", t("Italy")],
  ["Japan", t("Japan")],
  ["Netherlands", t("Netherlands")],
  ["Russia", t("Russia")],
  ["United States", t("United States")],
]);

/** As a label, and in the middle of a line. */
const TYPES = new Map([
  ["armoured cruiser", [t("Armoured cruiser"), t("armoured cruiser")]],
  ["battlecruiser", [t("Battlecruiser"), t("battlecruiser")]],
  ["battleship", [t("Battleship"), t("battleship")]],
  ["destroyer", [t("Destroyer"), t("destroyer")]],
  ["heavy cruiser", [t("Heavy cruiser"), t("heavy cruiser")]],
  ["light cruiser", [t("Light cruiser"), t("light cruiser")]],
]);

const ERAS = new Map([
  ["First World War", t("First World War")],
  ["Second World War", t("Second World War")],
]);

/** @param {string} navy */
export function navyName(navy) {
  return NAVIES.get(navy) ?? navy;
}

/** @param {string} type */
export function typeName(type) {
  return TYPES.get(type)?.[0] ?? type;
}

/** @param {string} era */
export function eraName(era) {
  return ERAS.get(era) ?? era;
}

/** "Battleship · Germany · 1940". @param {ShipClass} shipClass */
export function classCaption({ type, navy, year }) {
  return [typeName(type), navyName(navy), year].join(" · ");
}

/** "Germany, battleship, 1940". @param {ShipClass} shipClass */
export function classAside({ type, navy, year }) {
  const values = { navy: navyName(navy), type: TYPES.get(type)?.[1] ?? type, year: String(year) };
  return t("{navy}, {type}, {year}", values);
}

/** "8 × 15″ · 4 tubes · 30 knots". @param {Card} card */
export function inBrief({ batteries: [main], tubes, top_speed }) {
  return [
    main && `${main.mounts.reduce((sum, guns) => sum + guns)} × ${bore(main.calibre)}`,
    tubes && tn("{count} tube", "{count} tubes", tubes),
    tn("{count} knot", "{count} knots", top_speed, { count: figure(top_speed) }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** "3 ships · 71,204 points". @param {{card: Card}[]} ships */
export function strengthOf(ships) {
  const points = ships.reduce((sum, { card }) => sum + card.points, 0);
  return [
    tn("{count} ship", "{count} ships", ships.length),
    tn("{count} point", "{count} points", points),
  ].join(" · ");
}
