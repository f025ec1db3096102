// An editor's orders as the server takes them.

import { t } from "../../common/messages.js";
import { isLaid } from "./arrows.js";
import { moveOf } from "./moves.js";

/** @import { Action } from "../../common/types.js" */
/** @import { OwnShip, View } from "../view.js" */
/** @import { OrderEditor } from "./order-editor.js" */
/** @typedef {"fire-again" | "hold-fire"} Then the shooting orders that the server is to give after a move */

/** What it means to shoot as last turn. @type {(view: View) => Then} */
export const asLastTurn = (view) =>
  view.log.some(({ turn }) => turn === view.turn - 1) ? "fire-again" : "hold-fire";

/**
 * @param {OrderEditor} editor
 * @param {Then} [then]
 * @returns {Action}
 */
export function actionFor({ view, envelope, command, orders }, then) {
  const moving = view.phase === "moving";
  /** @param {OwnShip} ship */
  const orderOf = (ship) =>
    moving ? moveOf(orders.helmFor(ship)) : orders.arrowsFor(ship).filter(isLaid);
  const ships = Object.fromEntries(command.orderable.map((ship) => [ship.name, orderOf(ship)]));
  const divisions = command.divisions.map(({ director, ships, firing, deputy }) => ({
    ships: [...new Set([director, ...ships])].map(({ name }) => name),
    firing,
    deputy,
  }));
  return {
    type: moving ? "move" : "shoot",
    step: envelope.step,
    ships,
    ...(then && { then }),
    ...((then || divisions.some(({ deputy }) => deputy)) && { divisions }),
  };
}

/** @param {Action} action */
export function describeAction({ type, then }) {
  if (type === "shoot") return t("Orders to fire");
  if (then === "fire-again") return t("Orders to move and fire again");
  return then ? t("Orders to move and hold fire") : t("Orders to move");
}
