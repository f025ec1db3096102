/** What a battle and its rule book come to on a real floor. */

import { t, tn } from "../../../common/messages.js";
import { h } from "../../../common/render.js";
import { INCHES_TO_THE_FOOT, reading, shortLength, TO_THE_INCH, unitOf } from "../../tape.js";
import { modelInches } from "../rules.js";

/** @import { Unit } from "../../tape.js" */
/** @import { Card } from "../../view.js" */
/**
 * @typedef {object} Book The part of a rule book that depends on the room.
 * @property {{model: number, knot: number}} scale
 * @property {{unit: Unit}} [tape]
 * @property {{run: number}} torpedoes
 * @property {{interval: number}} shooting
 */

const FAST = 30;

/**
 * "12 ft 6 in", or "3.81 m".
 * @param {number} inches
 * @param {Unit} unit
 */
export function longLength(inches, unit) {
  if (unit === "cm") return t("{metres} m", { metres: Math.round(reading(inches, unit)) / 100 });
  const whole = Math.round(inches);
  const [feet, over] = [Math.floor(whole / INCHES_TO_THE_FOOT), whole % INCHES_TO_THE_FOOT];
  return over ? t("{feet} ft {inches} in", { feet, inches: over }) : t("{feet} ft", { feet });
}

/**
 * @param {{floor: number[], room?: number[]}} battle
 * @param {{name: string, card: Card}[]} ships
 * @param {Book} book
 */
export function figuresView({ floor, room }, ships, book) {
  const unit = unitOf(book);
  /** @param {number} inches */
  const short = (inches) => shortLength(unit === "in" ? Number(inches.toFixed(2)) : inches, unit);
  /** @param {number[]} size */
  const area = ([width, height]) =>
    t("{width} west to east, by {height}", {
      width: longLength(width, unit),
      height: longLength(height, unit),
    });
  // Finer than the tape shows, since a move is many of them.
  const knot = book.scale.knot * TO_THE_INCH[unit];
  const reach = Math.max(0, ...ships.flatMap(({ card }) => card.batteries.map((gun) => gun.range)));
  const [longest] = [...ships].sort((one, other) => other.card.length - one.card.length);
  const isWholeRoom = room?.every((wall, axis) => Math.abs(wall - floor[axis]) < 0.5);
  const figures = [
    room && [t("The room"), area(room)],
    [t("The floor in play"), isWholeRoom ? t("The whole room") : area(floor)],
    [t("A knot"), unit === "in" ? shortLength(knot, unit) : t("{length} cm", { length: knot })],
    [tn("A move at {count} knot", "A move at {count} knots", FAST), short(FAST * book.scale.knot)],
    reach > 0 && [t("The longest gun’s reach"), short(reach)],
    [t("Between a salvo’s shells"), short(book.shooting.interval)],
    [t("A torpedo’s move"), short(book.torpedoes.run)],
    longest && [
      t("{ship}, at 1:{model}", { ship: longest.name, model: String(book.scale.model) }),
      short(modelInches(longest.card.length, book)),
    ],
  ];
  return h(
    "dl.room-figures",
    figures.map((each) => each && h("div", h("dt", each[0]), h("dd", each[1]))),
  );
}
