// An editor's orders as they lie on the floor, and what a touch on the floor does to them.

import { knobAt } from "../draw/orders.js";
import { bearingTo, distance, least, turnBetween } from "../geometry.js";
import { CROWD, sceneOf } from "../scene.js";
import { roomRound, shipAt } from "../stage/chart.js";
import { afloat, enemiesOf, isByEye, nearestEnemy, shipsOf } from "../view.js";
import { figure, tenths } from "../words.js";
import { isLaid, written } from "./arrows.js";
import { bestSteering, endOf, moveOf } from "./moves.js";
import { friendsInPath, isAmiss } from "./warnings.js";

/** @import { Point } from "../geometry.js" */
/** @import { Course, Pointer, Scene, SceneShip } from "../scene.js" */
/** @import { OwnShip, View } from "../view.js" */
/** @import { OrderEditor } from "./order-editor.js" */

/** In a crowd, the chart frames the ships in hand and this many of the nearest enemies. */
const ENEMIES_FRAMED = 4;

/** @type {(editor: OrderEditor, nameOf: (seat: string) => string) => Scene} */
export function sceneWithOrders(editor, nameOf) {
  const { view, inHand, selected, steered, envelope } = editor;
  const scene = sceneOf(view, inHand?.name);
  const models = new Map(scene.ships.map((model) => [model.name, model]));
  for (const { name, side, captain } of view.ships) {
    const model = models.get(name);
    if (model && side === envelope.side && captain !== envelope.seat) model.note = nameOf(captain);
  }
  scene.tape = lastRange(view, envelope.seat);
  scene.courses = [];
  scene.pointers = [];
  for (const ship of editor.ships) {
    const model = /** @type {SceneShip} */ (models.get(ship.name));
    model.selected = selected.includes(ship);
    if (editor.command.isHandedOver(ship) && editor.open) continue;
    if (view.phase === "moving") {
      scene.courses.push({ ...courseOf(editor, model, ship), following: !steered.includes(ship) });
      scene.pointers.push(...torpedoPointers(editor, model, ship));
    } else {
      const arrows = editor.arrowsFor(ship);
      model.yardstick = ship === inHand;
      if (model.yardstick) model.note = `${tenths(ship.length)}″ long`;
      model.trained = ship.guns.map((_, n) => arrows.find(({ battery }) => battery === n)?.bearing);
      scene.pointers.push(...arrowPointers(editor, model, ship));
    }
  }
  return scene;
}

/** Only when the battle is over may a seat see its last shot measured. @type {(view: View, seat: string | null) => Scene["tape"]} */
function lastRange(view, seat) {
  if (view.phase !== "over" || view.tees_turn !== view.turn) return undefined;
  const ship = shipsOf(view, seat).find(({ name }) => view.tees.some(({ by }) => by === name));
  const to = ship && nearestEnemy(view, ship);
  return to && { ship, to };
}

/** @type {(editor: OrderEditor, model: SceneShip, ship: OwnShip) => Course} */
const courseOf = (editor, model, ship) => ({
  ...moveOf(editor.helmFor(ship)),
  ship: model,
  knot: editor.view.rules.scale.knot,
  active: model.selected,
  offFloor: isAmiss(editor, ship),
});

/** @type {(editor: OrderEditor, model: SceneShip, ship: OwnShip) => Pointer[]} */
const torpedoPointers = (editor, model, ship) =>
  editor.helmFor(ship).torpedoes.map((bearing, index) => ({
    ship: model,
    bearing,
    torpedo: {
      ...editor.view.rules.torpedoes,
      endangers: friendsInPath(editor, ship, bearing).length > 0,
    },
    byHand: isByEye(editor.view),
    active: editor.torpedo?.ship === ship && editor.torpedo.index === index,
  }));

/** @type {(editor: OrderEditor, model: SceneShip, ship: OwnShip) => Pointer[]} */
function arrowPointers(editor, model, ship) {
  const inHand = editor.arrow;
  return editor.arrowsFor(ship).flatMap((arrow, index) => {
    const active = inHand?.ship === ship && inHand.index === index;
    const writing = arrow.range === null ? "?" : figure(arrow.range);
    return active || isLaid(arrow)
      ? [{ ship: model, bearing: arrow.bearing, active, writing, byHand: isByEye(editor.view) }]
      : [];
  });
}

/** What the chart should keep in its frame. It holds still while a course is set. @type {(editor: OrderEditor) => Point[]} */
export function actionOf({ view, selected, inHand }) {
  const all = view.ships.filter((ship) => ship.status !== "sailed");
  const near = inHand
    ? enemiesOf(view, inHand).sort((one, other) => distance(inHand, one) - distance(inHand, other))
    : [];
  const framed =
    inHand && all.length > CROWD
      ? [...selected, ...near.slice(0, ENEMIES_FRAMED)]
      : all.filter(
          (ship) => !inHand || afloat(ship) || view.tees.some(({ hit }) => hit === ship.name),
        );
  const fallOfShot = view.tees.filter(({ by }) => !inHand || by === inHand.name);
  return [
    ...framed.flatMap(roomRound),
    ...selected.flatMap((ship) => seaRoom(view, ship)),
    ...fallOfShot,
  ];
}

/** The corners of all the floor that her next move could reach. @type {(view: View, ship: OwnShip) => Point[]} */
const seaRoom = (view, ship) =>
  roomRound({ ...ship, length: ship.length + ship.top_speed * view.rules.scale.knot });

/**
 * A tap on a ship of one's own takes her division in hand, and another her alone. Any other tap
 * aims at the spot, or steers for it.
 * @type {(editor: OrderEditor, point: Point, reach: number, adding: boolean) => void}
 */
export function tap(editor, point, reach, adding) {
  const { inHand, view } = editor;
  const tapped = shipAt(view.ships.filter(afloat), point, reach);
  if (!inHand) return;
  const own = editor.ships.find((ship) => ship === tapped);
  if (own) {
    const division = editor.command.divisionOf(own);
    const ships =
      division && division !== editor.command.divisionOf(inHand) ? division.ships : [own];
    return adding ? editor.toggle(ships) : editor.select(ships);
  }
  const bearing = bearingTo(inHand, tapped && tapped.side !== inHand.side ? tapped : point);
  if (view.phase === "shooting" || editor.torpedo) editor.aim(written(bearing));
  else editor.steer(() => ({ turn: Math.round(turnBetween(inHand.heading, bearing)) }));
}

/**
 * The knob of a measuring stick can be dragged, to set speed and turn at once.
 * @type {(editor: OrderEditor, point: Point, reach: number) => ((to: Point) => void) | undefined}
 */
export function grab(editor, point, reach) {
  if (editor.view.phase !== "moving" || !editor.open) return undefined;
  const { rules } = editor.view;
  /** @param {OwnShip} ship */
  const gap = (ship) => distance(point, knobAt(endOf(ship, editor.helmFor(ship), rules), ship));
  const ship = least(editor.steered, gap);
  if (!ship || gap(ship) > reach) return undefined;
  return (to) => {
    const was = editor.helmFor(ship);
    const { speed, turn } = bestSteering(ship, rules, was, ["turn", "speed"], (end) =>
      distance(to, knobAt(end, ship)),
    );
    // Each keeps her own speed, and gains or loses as many knots as this one.
    const gained = Math.min(speed, editor.command.bestSpeed(ship)) - was.speed;
    editor.steer((helm) => ({ speed: helm.speed + gained, turn }));
  };
}
