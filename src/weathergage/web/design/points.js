/** Pratt's formula, worked out line by line. The server's card has the last word. */

import { LOCALE, t } from "../common/messages.js";
import { sum } from "../common/numbers.js";
import { h } from "../common/render.js";
import { bore } from "../pratt/words.js";
import { countGuns } from "./batteries.js";

/** @import { Ship } from "./particulars.js" */
/** @typedef {Record<"gun" | "tube" | "armour" | "plane" | "mine" | "knot" | "base" | "ton", number>} Rates */
/** @typedef {{label: string, working?: string, worth: number}} Line */

/** To as many places as a square may have, so that the lines add up. */
const figure = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 4 }).format;

/**
 * @param {Ship} ship
 * @param {Rates} rates
 */
export function reckonPoints(ship, rates) {
  const items = fightingItems(ship, rates).filter(({ worth }) => worth > 0);
  const fighting = sum(items, ({ worth }) => worth);
  const factor = rates.knot * ship.top_speed + rates.base;
  const hull = rates.ton * ship.tons;
  // A half goes up, even where floating point has left it a hair short.
  const formula = Math.max(1, Math.round(Number((fighting * factor + hull).toFixed(7))));
  return { items, fighting, factor, hull, formula, points: ship.points ?? formula };
}

/**
 * @param {Ship} ship
 * @param {Rates} rates
 */
export function pointsTable(ship, rates) {
  const { items, fighting, factor, hull, formula } = reckonPoints(ship, rates);
  const speed = `${product(ship.top_speed, rates.knot)} + ${figure(rates.base)}`;
  const working = `${figure(fighting)} × ${figure(factor)} + ${figure(hull)}`;
  const sums = [
    { label: t("Fighting value"), worth: fighting },
    { label: t("Speed factor"), working: speed, worth: factor },
    { label: t("Tonnage"), worth: hull },
  ];
  const totals = [{ label: t("By Pratt’s formula"), working, worth: formula }];
  const own = ship.points ? [{ label: t("Her own points, which win"), worth: ship.points }] : [];
  return h(
    "table.reckoning",
    h("caption.eyebrow", t("How her points are made up")),
    h("tbody", items.map(row)),
    h("tbody", sums.map(row)),
    h("tfoot", [...totals, ...own].map(row)),
  );
}

/**
 * @param {Ship} ship
 * @param {Rates} rates
 * @returns {Line[]}
 */
function fightingItems(ship, rates) {
  const { batteries = [], tubes = 0, planes = 0, mines = 0 } = ship;
  const plates = [ship.belt, ship.deck, ship.turret].filter((plate) => plate !== undefined);
  const squares = plates.map((plate) => `${figure(plate)}²`).join(" + ");
  /** @type {(label: string, count: number, rate: number) => Line} */
  const counted = (label, count, rate) => ({
    label,
    working: product(count, rate),
    worth: count * rate,
  });
  return [
    ...batteries.map((battery) => ({
      label: t("{bore} guns", { bore: bore(battery.calibre) }),
      working: `${product(countGuns(battery), rates.gun)} × ${figure(battery.calibre)}²`,
      worth: countGuns(battery) * rates.gun * battery.calibre ** 2,
    })),
    counted(t("Torpedo tubes"), tubes, rates.tube),
    {
      label: t("Armour"),
      working: `(${squares}) × ${figure(rates.armour)}`,
      worth: rates.armour * sum(plates, (plate) => plate ** 2),
    },
    counted(t("Planes"), planes, rates.plane),
    counted(t("Mines"), mines, rates.mine),
  ];
}

/** @type {(count: number, rate: number) => string} */
const product = (count, rate) =>
  rate === 1 ? figure(count) : `${figure(count)} × ${figure(rate)}`;

/** @param {Line} line */
function row({ label, working, worth }) {
  return h(
    "tr",
    h("th", { scope: "row" }, label),
    h("td.soft", working),
    h("td.numeric", figure(worth)),
  );
}
