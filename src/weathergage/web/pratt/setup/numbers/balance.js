/** How the two sides compare. */

import { t } from "../../../common/messages.js";
import { sideName } from "../../../common/names.js";
import { sum } from "../../../common/numbers.js";
import { h } from "../../../common/render.js";
import { SIDES } from "../../ships/picks.js";
import { figure } from "../../words.js";

/** @import { Card } from "../../view.js" */
/** @typedef {{card: Card, side?: string, captain?: string, damage?: number, arrives?: number}} Ship */
/** @typedef {ReturnType<typeof strengthOf>} Strength */

/** The greatest ratio that is still called even, and that is still told as a percentage. */
const [EVEN, NEAR] = [1.05, 1.95];

/**
 * All as the cards stand at the start. A ship that starts as a wreck counts for nothing.
 * @param {Ship[]} fleet
 */
export function strengthOf(fleet) {
  const afloat = fleet.filter((ship) => pointsLeft(ship) > 0);
  const warships = afloat.filter(({ card }) => !card.merchant);
  const merchants = afloat.filter(({ card }) => card.merchant);
  const later = warships.filter(({ arrives = 1 }) => arrives > 1);
  return {
    points: sum(warships, pointsLeft),
    laterPoints: sum(later, pointsLeft),
    merchantPoints: sum(merchants, pointsLeft),
    damage: sum(afloat, ({ damage = 0 }) => damage),
    warships: warships.length,
    later: later.length,
    merchants: merchants.length,
    captains: new Set(fleet.map(({ captain }) => captain)).size,
    broadside: sum(afloat, broadsideOf),
    torpedoes: sum(afloat, (ship) => ship.card.tubes - rowsReached(ship, (row) => row.tube)),
  };
}

/**
 * @param {number} blue
 * @param {number} red
 */
export function oddsInWords(blue, red) {
  if (!blue || !red) return t("Only one side has warships.");
  const ratio = Math.max(blue, red) / Math.min(blue, red);
  if (ratio < EVEN) return t("The sides are about even on points.");
  if (ratio < NEAR) {
    const percent = Math.round(100 * (ratio - 1));
    return blue > red
      ? t("Blue has {percent}% more points than red.", { percent })
      : t("Red has {percent}% more points than blue.", { percent });
  }
  const times = Number(ratio.toFixed(1));
  return blue > red
    ? t("Blue has {times} times red’s points.", { times })
    : t("Red has {times} times blue’s points.", { times });
}

/** @param {Ship[]} ships */
export function balanceView(ships) {
  const sides = SIDES.map((side) => strengthOf(ships.filter((ship) => ship.side === side)));
  const [blue, red] = sides;
  if (!blue.points && !red.points) return h("p.soft", t("Neither side has a warship yet."));
  const [blueAtFirst, redAtFirst] = sides.map(({ points, laterPoints }) => points - laterPoints);
  const longest = Math.max(...sides.map(({ points, merchantPoints }) => points + merchantPoints));
  const odds = oddsInWords(blue.points, red.points);
  return h(
    "div.balance",
    blue.later || red.later
      ? [
          h("p.odds", t("At the start: {odds}", { odds: oddsInWords(blueAtFirst, redAtFirst) })),
          h("p.odds", t("Once all have arrived: {odds}", { odds })),
        ]
      : h("p.odds", odds),
    h(
      "div.bars",
      { "aria-hidden": true },
      sides.map((strength, at) => bar(SIDES[at], strength, longest)),
    ),
    comparison(sides),
    h(
      "p.soft",
      t("Points are not a prediction. Range, armour, the objectives and a good eye count as well."),
    ),
  );
}

/** @type {(side: string, strength: Strength, longest: number) => import("../../../common/render.js").Child} */
function bar(side, { points, laterPoints, merchantPoints }, longest) {
  const parts = { present: points - laterPoints, later: laterPoints, merchant: merchantPoints };
  return [
    h("b", { "data-side": side }, sideName(side)),
    h(
      "div.track",
      { "data-side": side },
      Object.entries(parts).map(([kind, part]) =>
        h(`span.${kind}`, { style: { width: `${(100 * part) / longest}%` } }),
      ),
    ),
  ];
}

/** A row that is nothing for both sides is left out. @param {Strength[]} sides */
function comparison(sides) {
  /** Each with the part of the bar that shows it, if any. @type {[keyof Strength, string, string?][]} */
  const rows = [
    ["points", t("Points of warships"), "present"],
    ["laterPoints", t("Of those, points arriving later"), "later"],
    ["merchantPoints", t("Points of merchants, besides"), "merchant"],
    ["damage", t("Starting damage, already taken off")],
    ["warships", t("Warships")],
    ["later", t("Of those, ships arriving later")],
    ["merchants", t("Merchants")],
    ["captains", t("Captains")],
    ["broadside", t("Broadside, if every shell hit")],
    ["torpedoes", t("Torpedoes")],
  ];
  const heads = SIDES.map((side) =>
    h("th.numeric", { scope: "col", "data-side": side }, sideName(side)),
  );
  const shown = rows.filter(([key]) => sides.some((side) => side[key]));
  return h(
    "table",
    h("thead", h("tr", h("td"), heads)),
    h(
      "tbody",
      shown.map(([key, caption, kind]) =>
        h(
          "tr",
          { key },
          h("th", { scope: "row" }, kind && h(`span.swatch.${kind}`), caption),
          sides.map((side) => h("td.numeric", figure(Math.round(side[key])))),
        ),
      ),
    ),
  );
}

/** Which mounts her damage has cost is drawn later, so each counts as an average one. @param {Ship} ship */
function broadsideOf(ship) {
  return sum(ship.card.batteries, ({ mounts, damage }, number) => {
    const standing = 1 - rowsReached(ship, (row) => row.battery === number) / mounts.length;
    return Math.round(standing * sum(mounts) * damage);
  });
}

/** @type {(ship: Ship, costs: (row: Card["rows"][number]) => unknown) => number} */
function rowsReached({ card, damage = 0 }, costs) {
  return damage && card.rows.filter((row) => row.damage <= damage && costs(row)).length;
}

/** @param {Ship} ship */
function pointsLeft({ card, damage = 0 }) {
  return card.points - damage;
}
