// What a captain should be asked about before the orders go.

import { along, beside, distance, extentOn, onFloor, relativeTo } from "../geometry.js";
import { afloat, isByEye, orderFor } from "../view.js";
import { someOf } from "../words.js";
import { arrowsOf, carriedOver, isLaid } from "./arrows.js";
import { endOf } from "./moves.js";

/** @import { Point, Pose } from "../geometry.js" */
/** @import { OwnShip, Ship } from "../view.js" */
/** @import { Desk } from "./desk.js" */
/** @typedef {{text: string, title: string, verb: string, isNew: boolean}} Warning */

/** How far a ship may stray in each move that is not yet ordered, as a share of her length. */
const STRAYING = 0.25;

/** @type {(desk: Desk) => Warning | undefined} */
export function warningFor(desk) {
  if (!desk.open) return undefined;
  const amiss = desk.ships.filter((ship) => isAmiss(desk, ship));
  if (desk.view.phase === "shooting") {
    const unaimed = someOf(
      desk.ships.filter((ship) => isUnaimed(desk, ship)).map(({ name }) => name),
    );
    if (unaimed) {
      const text = `The arrow of ${unaimed} is not aimed yet.`;
      return { text, title: "Fire without aiming?", verb: "Send anyway", isNew: true };
    }
    if (!amiss.length) return undefined;
    const isNew = amiss.some(({ name }) => !desk.heldFire.includes(name));
    const text = `No gun is laid in ${someOf(amiss.map((ship) => desk.command.nameOf(ship)))}.`;
    return { text, title: "Hold fire?", verb: "Send anyway", isNew };
  }
  const leaving = someOf(amiss.map(({ name }) => name));
  const endangered = someOf([...new Set(inDanger(desk).map(({ name }) => name))]);
  const sentences = [
    leaving && `${leaving} will sail off the floor and out of the battle.`,
    endangered && `Your own side’s torpedoes may hit ${endangered}.`,
  ].filter(Boolean);
  if (!sentences.length) return undefined;
  const [title, verb] = endangered
    ? ["A friend is in the way", "Send anyway"]
    : ["Leave the floor?", "Sail away"];
  return { text: sentences.join(" "), title, verb, isNew: true };
}

/** She will leave the floor, or she has guns and nobody has laid them. @type {(desk: Desk, ship: OwnShip) => boolean} */
export function isAmiss(desk, ship) {
  const { view } = desk;
  if (desk.command.isHandedOver(ship)) return false;
  if (view.phase === "moving")
    return !onFloor(endOf(ship, desk.helmFor(ship), view.rules), view.floor);
  const arrows = desk.arrowsFor(ship);
  return arrows.length > 0 && !arrows.some(isLaid) && !desk.isFollowing(ship);
}

/** By eye, an arrow has a range but still lies where it was roughly put down. @type {(desk: Desk, ship: OwnShip) => boolean} */
function isUnaimed(desk, ship) {
  const { view } = desk;
  if (!isByEye(view) || desk.isFollowing(ship) || desk.command.isHandedOver(ship)) return false;
  const last = orderFor(view.last_orders.shoot, ship) ?? [];
  const rough = arrowsOf(view, ship, carriedOver(view, ship)).filter(
    ({ bearing }) => !last.some((arrow) => arrow.bearing === bearing),
  );
  return desk
    .arrowsFor(ship)
    .some(
      (arrow) =>
        isLaid(arrow) &&
        rough.some(
          ({ battery, bearing }) => battery === arrow.battery && bearing === arrow.bearing,
        ),
    );
}

/** The friends whom a torpedo about to be launched may hit. @type {(desk: Desk, ship: OwnShip, bearing: number) => Ship[]} */
export function friendsInPath(desk, ship, bearing) {
  const { moves } = desk.view.rules.torpedoes;
  const later = Array.from({ length: moves }, (_, less) => less + 1);
  return friendsOf(desk).filter((friend) =>
    // It cannot hit her own ship in the move of its launch (P6).
    later.some((move) => (move > 1 || friend !== ship) && meets(desk, ship, bearing, move, friend)),
  );
}

/** From those about to be launched and, in this move, from those that are running. @param {Desk} desk */
function inDanger(desk) {
  const own = desk.command.orderable;
  const side = new Set(
    desk.view.ships.filter((s) => s.side === desk.envelope.side).map((s) => s.name),
  );
  const running = desk.view.torpedoes.filter(({ by }) => side.has(by));
  return [
    ...own.flatMap((ship) =>
      desk.helmFor(ship).torpedoes.flatMap((bearing) => friendsInPath(desk, ship, bearing)),
    ),
    ...own.filter((ship) => running.some((each) => meets(desk, each, each.bearing, 1, ship))),
  ];
}

/** @param {Desk} desk */
const friendsOf = ({ view, envelope }) =>
  view.ships.filter((ship) => ship.side === envelope.side && afloat(ship));

/**
 * Whether a torpedo's run, so many moves from now, comes near where a friend will then lie.
 * @type {(desk: Desk, start: Point, bearing: number, move: number, friend: Ship) => boolean}
 */
function meets(desk, start, bearing, move, friend) {
  const { run } = desk.view.rules.torpedoes;
  const { pose, unordered } = forecast(desk, friend, move);
  const middle = { ...along(start, bearing, run * (move - 0.5)), heading: bearing };
  const { starboard, ahead } = relativeTo(middle, pose);
  const { wide, deep } = extentOn({ ...friend, ...pose }, bearing);
  const slack = friend.beam / 2 + STRAYING * friend.length * unordered;
  return Math.abs(starboard) <= wide + slack && Math.abs(ahead) <= run / 2 + deep + slack;
}

/** As she is ordered, and then straight on. @type {(desk: Desk, friend: Ship, moves: number) => {pose: Pose, unordered: number}} */
function forecast(desk, friend, moves) {
  const { rules, classes } = desk.view;
  const own = desk.command.orderable.find((ship) => ship === friend);
  const helm = own && desk.helmFor(own);
  const from = helm ? endOf(friend, helm, rules) : friend;
  const lastRun = friend.before && distance(friend.before, friend);
  const usualRun = lastRun ?? classes[friend.class].top_speed * rules.scale.knot;
  const run = helm ? helm.speed * rules.scale.knot : usualRun;
  const unordered = helm ? moves - 1 : moves;
  return { pose: { ...beside(from, 0, run * unordered), heading: from.heading }, unordered };
}
