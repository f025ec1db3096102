// What a captain should be asked about before the orders go.

import { along, beside, distance, extentOn, onFloor, relativeTo } from "../geometry.js";
import { afloat, isByEye, orderFor } from "../view.js";
import { someOf } from "../words.js";
import { arrowsOf, carriedOver, isLaid } from "./arrows.js";
import { endOf } from "./moves.js";

/** @import { Point, Pose } from "../geometry.js" */
/** @import { OwnShip, Ship } from "../view.js" */
/** @import { OrderEditor } from "./order-editor.js" */
/** @typedef {{text: string, title: string, verb: string, isNew: boolean}} Warning */

/** How far a ship may stray in each move that is not yet ordered, as a share of her length. */
const STRAYING = 0.25;

/** @type {(editor: OrderEditor) => Warning | undefined} */
export function warningFor(editor) {
  if (!editor.open) return undefined;
  const amiss = editor.ships.filter((ship) => isAmiss(editor, ship));
  if (editor.view.phase === "shooting") {
    const unaimed = someOf(
      editor.ships.filter((ship) => isUnaimed(editor, ship)).map(({ name }) => name),
    );
    if (unaimed) {
      const text = `The arrow of ${unaimed} is not aimed yet.`;
      return { text, title: "Fire without aiming?", verb: "Send anyway", isNew: true };
    }
    if (!amiss.length) return undefined;
    const isNew = amiss.some(({ name }) => !editor.heldFire.includes(name));
    const text = `No gun is laid in ${someOf(amiss.map((ship) => editor.command.nameOf(ship)))}.`;
    return { text, title: "Hold fire?", verb: "Send anyway", isNew };
  }
  const leaving = someOf(amiss.map(({ name }) => name));
  const endangered = someOf([...new Set(inDanger(editor).map(({ name }) => name))]);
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

/** She will leave the floor, or she has guns and nobody has laid them. @type {(editor: OrderEditor, ship: OwnShip) => boolean} */
export function isAmiss(editor, ship) {
  const { view } = editor;
  if (editor.command.isHandedOver(ship)) return false;
  if (view.phase === "moving")
    return !onFloor(endOf(ship, editor.helmFor(ship), view.rules), view.floor);
  const arrows = editor.arrowsFor(ship);
  return arrows.length > 0 && !arrows.some(isLaid) && !editor.isFollowing(ship);
}

/** By eye, an arrow has a range but still lies where it was roughly put down. @type {(editor: OrderEditor, ship: OwnShip) => boolean} */
function isUnaimed(editor, ship) {
  const { view } = editor;
  if (!isByEye(view) || editor.isFollowing(ship) || editor.command.isHandedOver(ship)) return false;
  const last = orderFor(view.last_orders.shoot, ship) ?? [];
  const rough = arrowsOf(view, ship, carriedOver(view, ship)).filter(
    ({ bearing }) => !last.some((arrow) => arrow.bearing === bearing),
  );
  return editor
    .arrowsFor(ship)
    .some(
      (arrow) =>
        isLaid(arrow) &&
        rough.some(
          ({ battery, bearing }) => battery === arrow.battery && bearing === arrow.bearing,
        ),
    );
}

/** The friends whom a torpedo about to be launched may hit. @type {(editor: OrderEditor, ship: OwnShip, bearing: number) => Ship[]} */
export function friendsInPath(editor, ship, bearing) {
  const { moves } = editor.view.rules.torpedoes;
  const later = Array.from({ length: moves }, (_, less) => less + 1);
  return friendsOf(editor).filter((friend) =>
    // It cannot hit her own ship in the move of its launch (P6).
    later.some(
      (move) => (move > 1 || friend !== ship) && meets(editor, ship, bearing, move, friend),
    ),
  );
}

/** From those about to be launched and, in this move, from those that are running. @param {OrderEditor} editor */
function inDanger(editor) {
  const own = editor.command.orderable;
  const side = new Set(
    editor.view.ships.filter((s) => s.side === editor.envelope.side).map((s) => s.name),
  );
  const running = editor.view.torpedoes.filter(({ by }) => side.has(by));
  return [
    ...own.flatMap((ship) =>
      editor.helmFor(ship).torpedoes.flatMap((bearing) => friendsInPath(editor, ship, bearing)),
    ),
    ...own.filter((ship) => running.some((each) => meets(editor, each, each.bearing, 1, ship))),
  ];
}

/** @param {OrderEditor} editor */
const friendsOf = ({ view, envelope }) =>
  view.ships.filter((ship) => ship.side === envelope.side && afloat(ship));

/**
 * Whether a torpedo's run, so many moves from now, comes near where a friend will then lie.
 * @type {(editor: OrderEditor, start: Point, bearing: number, move: number, friend: Ship) => boolean}
 */
function meets(editor, start, bearing, move, friend) {
  const { run } = editor.view.rules.torpedoes;
  const { pose, unordered } = forecast(editor, friend, move);
  const middle = { ...along(start, bearing, run * (move - 0.5)), heading: bearing };
  const { starboard, ahead } = relativeTo(middle, pose);
  const { wide, deep } = extentOn({ ...friend, ...pose }, bearing);
  const slack = friend.beam / 2 + STRAYING * friend.length * unordered;
  return Math.abs(starboard) <= wide + slack && Math.abs(ahead) <= run / 2 + deep + slack;
}

/** As she is ordered, and then straight on. @type {(editor: OrderEditor, friend: Ship, moves: number) => {pose: Pose, unordered: number}} */
function forecast(editor, friend, moves) {
  const { rules, classes } = editor.view;
  const own = editor.command.orderable.find((ship) => ship === friend);
  const helm = own && editor.helmFor(own);
  const from = helm ? endOf(friend, helm, rules) : friend;
  const lastRun = friend.before && distance(friend.before, friend);
  const usualRun = lastRun ?? classes[friend.class].top_speed * rules.scale.knot;
  const run = helm ? helm.speed * rules.scale.knot : usualRun;
  const unordered = helm ? moves - 1 : moves;
  return { pose: { ...beside(from, 0, run * unordered), heading: from.heading }, unordered };
}
