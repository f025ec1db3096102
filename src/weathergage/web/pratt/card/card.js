// A ship's card: her particulars, and what each stage of damage costs her.

import { LOCALE, richn, t, tc, tn } from "../../common/messages.js";
import { sum } from "../../common/numbers.js";
import { h } from "../../common/render.js";
import { shortLength } from "../tape.js";
import { percentDamaged } from "../view.js";
import { bore, figure } from "../words.js";

/** @import { Child } from "../../common/render.js" */
/** @import { Unit } from "../tape.js" */
/** @import { Battery, Card, Condition, Row } from "../view.js" */
/** @typedef {Omit<Condition, "speed" | "mounts"> & Partial<Condition>} CardCondition */
/**
 * @typedef {object} CardOptions
 * @property {string} [name] her own, where it is not her class's
 * @property {string} [side]
 * @property {CardCondition} [condition] marks the row that she has reached
 * @property {number} [shellDamage] the rule book's multiple for a merchant
 * @property {Unit} [unit] for ranges, on a real floor
 * @property {"h2" | "h3" | "h4"} [heading]
 */

const eitherOf = new Intl.ListFormat(LOCALE, { type: "disjunction" });
const inFull = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 10 });

/** @param {Card} card @param {CardOptions} [options] */
export function shipCard(card, options = {}) {
  const { name = card.name, side, condition, shellDamage, unit, heading = "h3" } = options;
  const kind = [
    name !== card.name && t("{name} class", { name: card.name }),
    card.merchant && t("Merchant"),
    tn("{count} ton", "{count} tons", card.tons),
  ];
  return h(
    "article.ship-card",
    { "data-side": side, "aria-label": t("Card of {ship}", { ship: name }) },
    h(
      "header",
      h("div", h(heading, name), h("p.soft", kind.filter(Boolean).join(" · "))),
      h("p.points", pointsInBold(card.points)),
    ),
    condition && damageGauge(card, condition.damage),
    particulars(card, condition, unit),
    card.merchant && shellDamage && h("p.frailty", frailty(shellDamage)),
    stages(card, condition?.damage),
  );
}

/** @param {Card} card @param {number} damage */
export function damageGauge({ points }, damage) {
  const percent = percentDamaged(damage, points);
  return h(
    "p.damage-gauge",
    { style: { "--share": `${percent}%` } },
    damage ? t("{damage} damage ({percent}%)", { damage, percent }) : t("Undamaged"),
  );
}

/** @param {number} multiple */
function frailty(multiple) {
  return multiple === 2
    ? t("Shells do her double damage.")
    : t("Shells do her {multiple} × their damage.", { multiple });
}

/** @param {Card} card @param {CardCondition} [now] @param {Unit} [unit] */
function particulars(card, now, unit) {
  /** @type {(term: string, details: Child) => Child} */
  const line = (term, details) => h("div", h("dt", term), h("dd", details));
  const extras = [
    card.planes && tn("{count} plane", "{count} planes", card.planes),
    card.mines && tn("{count} mine", "{count} mines", card.mines),
    card.aa && tn("{count} anti-aircraft gun", "{count} anti-aircraft guns", card.aa),
  ].filter(Boolean);
  return h(
    "dl",
    line(t("Speed"), speeds(card, now?.top_speed)),
    card.batteries.map((battery, number) =>
      line(
        t("{bore} guns", { bore: bore(battery.calibre) }),
        guns(battery, now?.guns[number], now?.mounts?.[number], unit),
      ),
    ),
    card.tubes > 0 && line(t("Torpedoes"), leftOf(card.tubes, now?.torpedoes)),
    line(t("Armour"), armour(card)),
    extras.length > 0 && line(t("Also"), extras.join(", ")),
  );
}

/** @type {(whole: number, left?: number) => string} */
const leftOf = (whole, left = whole) =>
  left === whole ? figure(whole) : t("{left} of {whole}", { left, whole });

/** @type {(whole: number, left?: number) => string} */
const speedLeft = (whole, left = whole) =>
  left === whole
    ? tn("{count} knot", "{count} knots", whole)
    : tn("{left} of {count} knot", "{left} of {count} knots", whole, { left });

/**
 * She moves in whole knots, but her points come from her speed as it was given.
 * @type {(card: Card, left?: number) => Child}
 */
function speeds({ top_speed }, left) {
  const whole = Math.round(top_speed);
  const rated = tn("{count} knot for her points", "{count} knots for her points", top_speed, {
    count: inFull.format(top_speed),
  });
  return [h("span", speedLeft(whole, left)), whole !== top_speed && h("span.soft", rated)];
}

/** @param {Card} card */
function armour({ belt, deck, turret }) {
  const plates = [
    belt && t("belt {thickness}", { thickness: bore(belt) }),
    deck && t("deck {thickness}", { thickness: bore(deck) }),
    turret && t("turret {thickness}", { thickness: bore(turret) }),
  ];
  return plates.filter(Boolean).join(", ") || tc("armour", "none");
}

/** @type {(battery: Battery, inAction?: number, standing?: boolean[], unit?: Unit) => Child} */
function guns({ mounts, damage, range }, inAction, standing, unit) {
  const all = sum(mounts);
  const turrets = mounts.map((guns, mount) =>
    h("i", { "data-lost": standing?.[mount] === false }, guns),
  );
  const reach = unit === "cm" ? shortLength(range, unit) : figure(range);
  const power = range
    ? t("{damage} a hit, range {range}", { damage: figure(damage), range: reach })
    : t("do not fire");
  return [
    h("span", leftOf(all, inAction)),
    h("span.turrets", { "aria-hidden": true }, turrets),
    h("span.soft", power),
  ];
}

/** @type {(card: Card, damage?: number) => Child} */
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
    { "aria-label": t("What damage costs her") },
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

/** @type {(card: Card, row: Row) => Child} */
function effect(card, { speed, battery, tube }) {
  if (speed !== undefined) return h("span", speedLeft(speed));
  if (tube) return h("em", t("lose a tube"));
  if (battery === undefined) return h("strong", t("Wrecked"));
  const { calibre, mounts } = card.batteries[battery];
  const sizes = [...new Set(mounts)].sort((one, other) => other - one).map(figure);
  const loss = t("lose {guns} × {bore}", { guns: eitherOf.format(sizes), bore: bore(calibre) });
  return h(battery ? "em" : "strong", loss);
}

/** @param {number} points */
export function pointsInBold(points) {
  return richn("{count} point", "{count} points", points, { count: h("b", figure(points)) });
}
