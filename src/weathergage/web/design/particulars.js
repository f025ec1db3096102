/** A ship's particulars as they are typed, and the ship that they come to. */

import { tn } from "../common/messages.js";
import { writeNumber } from "../pratt/typed-numbers.js";
import { BLANK_BATTERY, countGuns, readBattery, typedBattery } from "./batteries.js";
import { BOUNDS, EMPTY, FIGURES, readFigure } from "./figures.js";

/** @import { Book } from "../pratt/setup/rules.js" */
/** @import { Card } from "../pratt/view.js" */
/** @import { Battery, TypedBattery } from "./batteries.js" */
/** @import { Fault, FigureKey } from "./figures.js" */
/** @import { Rates } from "./points.js" */

/** @typedef {Book & {points: Rates, guns: Record<string, unknown>}} DesignBook */
/** @typedef {Record<FigureKey | "name", string> & {batteries: TypedBattery[], merchant: boolean}} Typed */
/**
 * As the server takes her. What she lacks is left out.
 * @typedef {Partial<Record<FigureKey, number>> & {name: string, tons: number, top_speed: number, batteries?: Battery[], merchant?: boolean}} Ship
 */
/**
 * @typedef {object} Reading
 * @property {Ship} [ship] Once her figures are sound, though she may yet have no name.
 * @property {Map<string, Fault>} faults By box: "tons", or "calibre-0" for a battery's.
 */

const MOST_GUNS_A_SHIP = 400;
/** What the server would refuse in a name. It can only have been pasted. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** @returns {Typed} */
export function blankParticulars() {
  return { ...typedFigures({}), name: "", batteries: [BLANK_BATTERY], merchant: false };
}

/**
 * Her points are left to the formula, or no change to her would alter them.
 * @param {Card} card
 * @param {string} name
 * @returns {Typed}
 */
export function particularsOf(card, name) {
  const batteries = card.batteries.map(typedBattery);
  return { ...typedFigures(card), points: "", name, batteries, merchant: !!card.merchant };
}

/** @param {Partial<Record<FigureKey, number>>} figures */
function typedFigures(figures) {
  const entries = FIGURES.map((key) => [key, figures[key] ? writeNumber(figures[key]) : ""]);
  return /** @type {Record<FigureKey, string>} */ (Object.fromEntries(entries));
}

/**
 * @param {Typed} typed
 * @param {DesignBook} book
 * @returns {Reading}
 */
export function readParticulars(typed, book) {
  /** @type {Map<string, Fault>} */
  const faults = new Map();
  const name = typed.name.replace(UNPRINTABLE, " ").trim();
  /** @type {Ship} */
  const ship = { name, tons: 0, top_speed: 0 };
  for (const key of FIGURES) {
    const { value, fault } = readFigure(typed[key], BOUNDS[key]);
    if (fault) faults.set(key, fault);
    if (value) ship[key] = value;
  }
  const batteries = readBatteries(typed.batteries, book, faults);
  if (batteries.length > 0) ship.batteries = batteries;
  if (typed.merchant) ship.merchant = true;
  const isSound = faults.size === 0;
  if (!name) faults.set("name", EMPTY);
  return { ship: isSound ? ship : undefined, faults };
}

/**
 * @param {TypedBattery[]} typed
 * @param {DesignBook} book
 * @param {Map<string, Fault>} faults Is added to.
 */
function readBatteries(typed, book, faults) {
  const greatest = Math.max(...Object.keys(book.guns).map(Number));
  let guns = 0;
  return typed.flatMap((each, at) => {
    const { battery, faults: found } = readBattery(each, greatest);
    if (battery && (guns += countGuns(battery)) > MOST_GUNS_A_SHIP) found.guns = tooManyGuns();
    for (const [box, fault] of Object.entries(found)) if (fault) faults.set(`${box}-${at}`, fault);
    return battery ?? [];
  });
}

function tooManyGuns() {
  const text = tn(
    "A ship has at most {count} gun in all.",
    "A ship has at most {count} guns in all.",
    MOST_GUNS_A_SHIP,
  );
  return { text };
}
