// A ship's card: her particulars, and what each stage of damage costs her.

import { h } from "../../common/dom.js";
import { counted } from "../../common/names.js";
import { bore, figure } from "../words.js";

/** @import { Battery, Card, Row } from "../view.js" */
/**
 * @typedef {object} CurrentCondition her card as it now stands
 * @property {number} damage
 * @property {number} top_speed
 * @property {number[]} guns in action, for each battery
 * @property {number} torpedoes
 * @property {boolean[][]} [mounts] whether each still stands, for each battery
 */
/**
 * @typedef {object} CardOptions
 * @property {string} [name] her own, where it is not her class's
 * @property {string} [side]
 * @property {CurrentCondition} [condition] marks the row that she has reached
 * @property {"h2" | "h3" | "h4"} [heading]
 */

/** @type {(card: Card, options?: CardOptions) => HTMLElement} */
export function shipCard(card, { name = card.name, side, condition, heading = "h3" } = {}) {
  const kind = [name !== card.name && `${card.name} class`, `${figure(card.tons)} tons`];
  return h(
    "article.ship-card",
    { "data-side": side, "aria-label": `Card of ${name}` },
    h(
      "header",
      h("div", h(heading, name), h("p.soft", kind.filter(Boolean).join(" · "))),
      h("p.points", h("b", figure(card.points)), " points"),
    ),
    condition && damageGauge(card, condition.damage),
    particulars(card, condition),
    stages(card, condition?.damage),
  );
}

/** @type {(card: Card, damage: number) => HTMLElement} */
export function damageGauge({ points }, damage) {
  const percent = Math.floor((100 * damage) / points);
  return h(
    "p.damage-gauge",
    { style: { "--share": `${(100 * damage) / points}%` } },
    damage ? `${figure(damage)} damage (${percent}%)` : "Undamaged",
  );
}

/** @type {(card: Card, now?: CurrentCondition) => HTMLElement} */
function particulars(card, now) {
  /** @type {(term: string, ...details: import("../../common/dom.js").Child[]) => HTMLElement} */
  const line = (term, ...details) => h("div", h("dt", term), h("dd", ...details));
  const extras = [
    card.planes && counted(card.planes, "plane"),
    card.mines && counted(card.mines, "mine"),
    card.aa && counted(card.aa, "anti-aircraft gun"),
  ].filter(Boolean);
  const plates = /** @type {const} */ (["belt", "deck", "turret"]).filter((plate) => card[plate]);
  return h(
    "dl",
    line("Speed", `${leftOf(Math.round(card.top_speed), now?.top_speed)} knots`),
    card.batteries.map((battery, number) =>
      line(
        `${bore(battery.calibre)} guns`,
        guns(battery, now?.guns[number], now?.mounts?.[number]),
      ),
    ),
    card.tubes > 0 && line("Torpedoes", leftOf(card.tubes, now?.torpedoes)),
    line("Armour", plates.map((plate) => `${plate} ${bore(card[plate])}`).join(", ") || "none"),
    extras.length > 0 && line("Also", extras.join(", ")),
  );
}

/** @type {(whole: number, left?: number) => string} */
const leftOf = (whole, left = whole) => (left === whole ? `${whole}` : `${left} of ${whole}`);

/** @type {(battery: Battery, inAction?: number, standing?: boolean[]) => Node[]} */
function guns({ mounts, damage, range }, inAction, standing) {
  const all = mounts.reduce((sum, guns) => sum + guns, 0);
  const turrets = mounts.map((guns, mount) =>
    h("i", { "data-lost": standing?.[mount] === false }, guns),
  );
  return [
    h("span", leftOf(all, inAction)),
    h("span.turrets", { "aria-hidden": true }, turrets),
    h("span.soft", range ? `${figure(damage)} a hit, range ${figure(range)}` : "do not fire"),
  ];
}

/** @type {(card: Card, damage?: number) => HTMLElement} */
function stages(card, damage) {
  const fresh = { damage: 0, speed: Math.round(card.top_speed) };
  /** @type {Map<number, Row[]>} */
  const byFigure = new Map();
  for (const row of [fresh, ...card.rows]) {
    byFigure.set(row.damage, [...(byFigure.get(row.damage) ?? []), row]);
  }
  const reached = [...byFigure.keys()].findLast((at) => at <= (damage ?? -1)) ?? -1;
  return h(
    "ol.stages",
    { "aria-label": "What damage costs her" },
    [...byFigure].map(([at, rows]) =>
      h(
        "li",
        { "aria-current": at === reached ? "true" : null, "data-passed": at < reached },
        h("span.numeric", figure(at)),
        h("span", ...rows.map((row) => effect(card, row))),
      ),
    ),
  );
}

/** @type {(card: Card, row: Row) => HTMLElement} */
function effect(card, { speed, battery, tube }) {
  if (speed !== undefined) return h("span", counted(speed, "knot"));
  if (tube) return h("em", "lose a tube");
  if (battery === undefined) return h("strong", "Wrecked");
  const { calibre, mounts } = card.batteries[battery];
  const sizes = [...new Set(mounts)].sort((one, other) => other - one);
  return h(battery ? "em" : "strong", `lose ${sizes.join(" or ")} × ${bore(calibre)}`);
}
