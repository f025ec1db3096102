// A scene is everything that lies on the floor, as plain data. The painters know nothing else.

import { t, tn } from "../common/messages.js";
import { clamp } from "../common/numbers.js";
import { pointsOf } from "./coast.js";
import { along, bearingTo, underWay } from "./geometry.js";
import { exitsOf } from "./objectives.js";
import {
  enemyOf,
  facedBy,
  isByEye,
  isExpected,
  isOnTheFloor,
  likeliestEnemy,
  shipNamed,
  sideOf,
} from "./view.js";
import { fromTo } from "./words.js";

/** @import { Polygon } from "./coast.js" */
/** @import { Point, Pose } from "./geometry.js" */
/** @import { Spot } from "./draw/lens.js" */
/** @import { Edge } from "./objectives.js" */
/** @import { Sight } from "./stage/eye.js" */
/** @import { Card, Contact, Ship, Tee, View } from "./view.js" */
/** @import { Cloud } from "./views.js" */
/**
 * @typedef {object} Dressing
 * @property {string} name
 * @property {string} side
 * @property {Card} card
 * @property {number} length
 * @property {number} beam
 * @property {number} fullBeam the share of her length that has it
 * @property {number} [sunk] from 0, afloat, to 1, a wreck that has settled
 * @property {number} [presence] from 0 to 1, as she comes into sight or goes out of it
 * @property {boolean} [flashes] whether her guns have lit her up
 * @property {boolean[][]} [mounts] which still stand, where that is known
 * @property {(number | undefined)[]} [trained] the bearing on which each battery is laid
 * @property {boolean} [selected]
 * @property {boolean} [yardstick] whether her length is marked out beside her
 * @property {string} [note] added to her label
 */
/** @typedef {Pose & Dressing} SceneShip */
/**
 * @typedef {Pose & Pick<Dressing, "name" | "side" | "length" | "beam"> & {note: string, opacity: number}} Mark
 * Where a ship was last seen, or is expected.
 */
/**
 * @typedef {object} SceneCloud
 * @property {Point[]} track
 * @property {number} spread inches to either side
 * @property {number} thickness 1 when it is new, and 0 in its last turn
 * @property {number} [laid] how much of it has been made, from 0 to 1
 */
/** @typedef {Point & {hit: boolean, label?: string, away?: Point, risen?: number}} SceneTee */
/**
 * @typedef {object} Course a move laid out on a measuring stick
 * @property {SceneShip} ship
 * @property {number} speed
 * @property {number} knot inches to the knot
 * @property {number[]} turns
 * @property {boolean} [active]
 * @property {boolean} [following] whether she is steered by way of her leader
 * @property {number} [aground] inches after which she strikes land
 * @property {"amiss" | "escapes"} [fate] if her move does not simply end
 * @property {SceneCloud} [smoke] that she is ordered to make
 */
/**
 * @typedef {object} Pointer a firing arrow, or a torpedo about to be launched
 * @property {SceneShip} ship
 * @property {number} bearing
 * @property {{run: number, moves: number, endangers: boolean, ashore?: number}} [torpedo] whether it
 *   endangers a friend, and after how many inches it meets land
 * @property {boolean} [byHand] whether it has no line of fire to lay it by
 * @property {string} [writing]
 * @property {boolean} [active]
 */
/** @typedef {Point & {kind: "flash" | "splash" | "blast", age: number}} Burst age runs from 0 to 1 */
/** @typedef {{side: string, points: Point[]}} Track the way that a ship has come */
/** @typedef {{ship: Pose & {length: number, side: string}, to: Point}} Tape a true range, once all is over */
/**
 * @typedef {object} Scene
 * @property {number[]} floor
 * @property {boolean} [plainChart] whether the chart leaves out the floorboards
 * @property {Polygon[]} [land] a polygon is replaced, and never changed in place
 * @property {number} [visibility] with it, it is night
 * @property {string} [lookout] the side whose sight is lit, if not both
 * @property {Point} [sway] by eye, what makes the light uneven
 * @property {Edge[]} [exits] by which an objective's ships are to escape
 * @property {SceneShip[]} ships
 * @property {Mark[]} [marks]
 * @property {SceneCloud[]} [clouds]
 * @property {(Point & {bearing: number})[]} [torpedoes]
 * @property {SceneTee[]} [tees]
 * @property {Track[]} [tracks]
 * @property {Track[]} [wakes] of ships that are under way
 * @property {string} [sought] the enemy to point the way to, if she is out of the picture
 * @property {Tape} [tape]
 * @property {Course[]} [courses]
 * @property {Pointer[]} [pointers]
 * @property {Spot[][]} [shells] each as the streak it makes, its nose last
 * @property {Burst[]} [bursts]
 */

/** With more ships than this on the floor, there is no room to show or to label everything. */
export const CROWD = 12;

/** A contact's mark fades by so much each turn, but never right away. */
const STALENESS = { aTurn: 0.12, faintest: 0.5 };
const ALONG_A_MOVE = Array.from({ length: 13 }, (_, step) => step / 12);

/** @type {(view: View, ship: Ship) => SceneShip} */
export function sceneShip({ classes, rules }, ship) {
  const { name, side, x, y, heading, length, beam, status, mounts, flashes } = ship;
  return {
    ...{ name, side, x, y, heading, length, beam, mounts, flashes },
    card: classes[ship.class],
    fullBeam: rules.hull.full_beam,
    sunk: status === "wrecked" ? 1 : 0,
  };
}

/** @type {(view: View, contact: Contact) => Mark} */
const contactMark = (view, { name, x, y, heading, length, beam, turn }) => ({
  ...{ name, x, y, heading, length, beam },
  side: enemyOf(sideOf(view)),
  note: t("seen in turn {turn}", { turn }),
  opacity: clamp(1 - STALENESS.aTurn * (view.turn - turn - 1), STALENESS.faintest, 1),
});

/** @type {(ship: Ship) => Mark} */
const expectedMark = ({ name, side, x, y, heading, length, beam, arrives }) => ({
  ...{ name, side, x, y, heading, length, beam },
  note: t("due in turn {turn}", { turn: arrives }),
  opacity: 1,
});

/** @type {(view: View, cloud: Cloud) => SceneCloud} */
export const sceneCloud = ({ rules, turn: now }, { track, turn, until }) => ({
  track: pointsOf(track),
  spread: rules.smoke?.spread ?? 1,
  thickness: until > turn ? clamp((until - now) / (until - turn), 0, 1) : 1,
});

/** All but the ships and what they have fired. @type {(view: View) => Omit<Scene, "ships"> & {marks: Mark[]}} */
export function settingOf(view) {
  const lookout = sideOf(view);
  const own = view.ships.find((ship) => ship.side === lookout && ship.status === "afloat");
  return {
    floor: view.floor,
    land: view.land,
    visibility: view.visibility,
    lookout,
    sway: own && isByEye(view) ? { x: Math.round(own.x), y: Math.round(own.y) } : undefined,
    exits: [...new Set(view.objectives.flatMap(exitsOf))],
    marks: [
      ...view.contacts.map((contact) => contactMark(view, contact)).reverse(),
      ...view.ships.filter(isExpected).map(expectedMark),
    ],
    clouds: view.clouds.map((cloud) => sceneCloud(view, cloud)),
  };
}

/** The way that she came in her last move, or in some share of it. @type {(ship: Ship, share?: number) => Point[]} */
export const trackOf = (ship, share = 1) =>
  ALONG_A_MOVE.map((step) => underWay(ship.before ?? ship, ship, step * share));

/** Along a bearing from the model of a ship. @type {(view: View, model: SceneShip, bearing: number) => Sight} */
export function sightFrom(view, model, bearing) {
  const ship = /** @type {Ship} */ (shipNamed(view, model.name));
  const faced = facedBy(view, ship, bearing) ?? likeliestEnemy(view, ship);
  return { ship: model, bearing, watched: faced ? [ship, faced] : [ship] };
}

/** Where a miss's label belongs: on its own side of the ship that it missed. @type {(view: View, tee: Tee) => Point | undefined} */
function awayFrom(view, tee) {
  const firer = tee.fall && shipNamed(view, tee.by);
  if (!firer) return undefined;
  return along(tee, bearingTo(firer, tee), (tee.fall === "over" ? 1 : -1) * firer.length);
}

/** @param {Tee[]} hits */
function hitsLabel(hits) {
  const ranges = fromTo(hits.map(({ range }) => range ?? 0));
  if (hits.length === 1) return t("hit at {ranges}", { ranges });
  return tn("{count} hit at {ranges}", "{count} hits at {ranges}", hits.length, { ranges });
}

/** @type {(fall: Tee["fall"], range: string) => string} */
function missLabel(fall, range) {
  if (fall === "over") return t("over at {range}", { range });
  return fall === "short" ? t("short at {range}", { range }) : t("miss at {range}", { range });
}

/**
 * The floor as a seat sees it. Where a ladder's ranges are known, one label tells of its hits.
 * Its head is labelled if there were none, and both its ends for the ship in hand.
 * @type {(view: View, inHand?: string) => Scene}
 */
export function sceneOf(view, inHand) {
  const crowded = view.ships.length > CROWD;
  /** @type {(tee: Tee) => string | undefined} */
  const label = (tee) => {
    if (tee.range === undefined || (crowded && tee.by !== inHand)) return undefined;
    const ladder = view.tees.filter(({ by, arrow }) => by === tee.by && arrow === tee.arrow);
    const hits = ladder.filter(({ hit }) => hit);
    if (tee === hits[0]) return hitsLabel(hits);
    const [head, foot] = [tee === ladder[0], tee === ladder.at(-1)];
    const labelled = tee.by === inHand ? head || foot : head && !hits.length;
    return labelled && !tee.hit ? missLabel(tee.fall, fromTo([tee.range])) : undefined;
  };
  return {
    ...settingOf(view),
    // A joint that is seen beside a tee on the chart would keep that range after the tee is lifted.
    plainChart: isByEye(view),
    ships: view.ships.filter(isOnTheFloor).map((ship) => sceneShip(view, ship)),
    torpedoes: view.torpedoes,
    tees: view.tees.map((tee) => ({
      x: tee.x,
      y: tee.y,
      hit: tee.hit !== null,
      label: label(tee),
      away: awayFrom(view, tee),
    })),
  };
}
