// A record may have been cut or edited. It is checked whole, so that no later step can fail.

import {
  atLeast,
  check,
  eachValue,
  faultIn,
  forEach,
  number,
  object,
  oneOf,
  optional,
  text,
} from "../../common/replay/shape.js";
import { EDGES } from "../objectives.js";

/** @import { History, View } from "../view.js" */
/** @import { Shape } from "../../common/replay/shape.js" */

const POINT = { x: number, y: number };
const POSE = { ...POINT, heading: number };
const POINTS = atLeast(2, atLeast(2, number));
const STATUS = oneOf("expected", "afloat", "wrecked", "sailed");
const CLOUD = { track: POINTS, turn: number, until: number };
const CARD = {
  ...{ name: text, tons: number, top_speed: number, points: number },
  batteries: [{ calibre: number, mounts: [number], range: number }],
  rows: [{ damage: number }],
};
/** What some kinds of happening must have. @type {Record<string, Shape>} */
const TOLD = {
  moved: {
    turn: number,
    ships: eachValue({ from: optional(POSE), to: POSE }),
    torpedoes: [{ from: POINT, to: POINT, bearing: number }],
  },
  measured: { turn: number },
  damaged: { mounts: [Array.isArray] },
};

/** Throws an error that names the first part which is missing or wrong. @param {History} history */
export function checkHistory(history) {
  check("history", history, openingShape(history));
  check("history", history, playShape(history));
}

/** Likewise, of what a bot was sent. @param {string} path @param {View} view */
export function checkView(path, view) {
  check(path, view, openingShape(view));
  check(path, view, sightShape(view));
}

/** @type {(terms: History | View) => Shape} */
function openingShape({ classes }) {
  /** @param {string} name */
  const isClass = (name) => Object.hasOwn(classes, name);
  return {
    ...{ title: text, floor: atLeast(2, number), rules: { hull: { full_beam: number } } },
    classes: object(classes) ? forEach(Object.keys(classes), () => CARD) : object,
    ships: [{ name: text, class: isClass, side: text, length: number, beam: number }],
    ...{ visibility: optional(number), land: optional([POINTS]), otherwise: optional(text) },
    briefings: optional(eachValue(text)),
    objectives: optional([
      {
        side: text,
        ships: atLeast(1, text),
        count: number,
        done: [text],
        lost: [text],
        edge: optional(oneOf(...EDGES)),
      },
    ]),
  };
}

/** @type {(history: History) => Shape} */
function playShape({ ships, classes, turns }) {
  const cards = new Map(ships.map((ship) => [ship.name, classes[ship.class]]));
  /** @param {string} name */
  const isShip = (name) => cards.has(name);
  /** @param {string} name */
  const state = (name) => {
    const batteries = cards.get(name)?.batteries.length ?? 0;
    return {
      ...{ ...POINT, heading: number, damage: number, speed: number, captain: text },
      status: STATUS,
      guns: atLeast(batteries, number),
      mounts: atLeast(batteries, Array.isArray),
    };
  };
  const states = forEach([...cards.keys()], state);
  const move = {
    speed: optional(number),
    turns: optional([number]),
    torpedoes: optional([number]),
  };
  const shot = {
    ...{ by: isShip, calibre: number, bearing: number, range: number },
    ...{ true_range: optional(number), error: optional(number) },
    shells: [{ ...POINT, range: number, hit: optional(isShip) }],
  };
  const turn = {
    ...{ turn: number, moved: states, ships: states, arrows: [shot] },
    move: eachValue(move),
    torpedoes: [{ ...POINT, from: atLeast(2, number), bearing: number }],
    torpedo_hits: [{ by: isShip, hit: isShip, damage: number }],
    aground: optional([isShip]),
    collisions: optional([{ ships: atLeast(2, isShip), damage: atLeast(2, number) }]),
    clouds: optional([CLOUD]),
  };
  return {
    pictures: optional(eachValue(atLeast(turns?.length ?? 0, picturesShape(isShip)))),
    ships: { 0: object, ...ships.map(({ name }) => state(name)) },
    turns: [turn],
    resignations: [{ turn: number, seat: text, ships: optional([isShip]) }],
    time_outs: optional([{ turn: number, seat: text }]),
  };
}

/** @type {(view: View) => Shape} */
function sightShape({ classes }) {
  /** Only her captain is told her condition. @param {any} ship */
  const hasCondition = (ship) => {
    const batteries = classes[ship.class].batteries.length;
    const condition = {
      guns: atLeast(batteries, number),
      mounts: atLeast(batteries, Array.isArray),
    };
    return !faultIn(ship, ship.damage === undefined ? { mounts: oneOf(undefined) } : condition);
  };
  const ship = { ...POSE, captain: text, status: STATUS, before: optional(POSE) };
  return {
    ...surroundingsShape(text),
    ...{ phase: oneOf("moving", "shooting"), turn: (turn) => Number.isInteger(turn) && turn > 0 },
    ships: atLeast(1, (each) => !faultIn(each, ship) && hasCondition(each)),
    ...{ clouds: [CLOUD], objectives: Array.isArray },
    log: [{ turn: number, by: text, battery: number, bearing: number, range: number }],
  };
}

/** One side's, for one turn. @type {(isShip: Shape) => Shape} */
function picturesShape(isShip) {
  const picture = { enemies: eachValue(POSE), ...surroundingsShape(isShip) };
  return { began: picture, moved: picture, measured: optional(picture) };
}

/** What a side sees and is told, besides the ships in sight. @type {(isShip: Shape) => Record<string, Shape>} */
function surroundingsShape(isShip) {
  return {
    contacts: [{ ...POSE, name: isShip, length: number, beam: number, turn: number }],
    torpedoes: [{ ...POINT, bearing: number }],
    tees: [POINT],
    happenings: [(told) => text(told?.what) && !faultIn(told, TOLD[told.what] ?? object)],
  };
}
