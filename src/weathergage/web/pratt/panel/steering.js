// The helm's three dials: speed, turn and S-turn. They steer every ship that is selected.
// A button changes each ship's own order by so much; a slider gives them all the same.

import { t, tc, tn } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { relativeTo } from "../geometry.js";
import { endOf, leastSpeed, widestSwerve } from "../orders/moves.js";
import { helmOrder, sidestep } from "../words.js";
import { captionedDial } from "./controls.js";

/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @import { Helm } from "../orders/moves.js" */
/** @import { OwnShip, Rules } from "../view.js" */

const DEGREES_A_PRESS = 5;

/** As far to one side as her turn allows. @type {(editor: OrderEditor, way: number) => void} */
export function sTurn(editor, way) {
  editor.steer(() => ({ swerve: way * widestSwerve(0, editor.view.rules) }));
}

/** @param {OrderEditor} editor @param {OwnShip} ship */
export function steeringControls(editor, ship) {
  return h(
    "div.controls.dials",
    speedDial(editor, ship),
    turnDial(editor, ship),
    sDial(editor, ship),
  );
}

/** @param {OrderEditor} editor @param {OwnShip} ship */
function speedDial(editor, ship) {
  const ships = [ship, ...editor.selection.steered];
  const speeds = ships.map((each) => editor.orders.helmFor(each).speed);
  const [slowest, fastest] = [Math.min(...speeds), Math.max(...speeds)];
  return captionedDial({
    label: t("Speed"),
    look: "stick",
    value: fastest,
    min: Math.min(...ships.map((each) => leastSpeed(each, editor.view.rules))),
    max: Math.max(...ships.map((each) => editor.command.bestSpeed(each))),
    words:
      slowest < fastest
        ? t("{slowest}–{fastest} kn", { slowest, fastest })
        : tn("{count} knot", "{count} knots", fastest),
    buttons: [
      ["minus", t("Slower")],
      ["plus", t("Faster")],
    ],
    nudge: (way) => editor.steer((helm) => ({ speed: helm.speed + way })),
    slider: true,
    set: (speed) => editor.steer(() => ({ speed })),
  });
}

/** @param {OrderEditor} editor @param {OwnShip} ship */
function turnDial(editor, ship) {
  const { turn } = editor.orders.helmFor(ship);
  const hardest = Math.floor(editor.view.rules.moving.greatest_turn);
  return captionedDial({
    label: tc("helm", "Turn"),
    look: "wheel",
    value: turn,
    min: -hardest,
    max: hardest,
    words: helmOrder(turn),
    buttons: [
      ["back", t("Turn to port")],
      ["next", t("Turn to starboard")],
    ],
    nudge: (way) => editor.steer((helm) => ({ turn: helm.turn + way * DEGREES_A_PRESS })),
    slider: true,
    set: (turn) => editor.steer(() => ({ turn })),
  });
}

/** @param {OrderEditor} editor @param {OwnShip} ship */
function sDial(editor, ship) {
  const { rules } = editor.view;
  const helm = editor.orders.helmFor(ship);
  const widest = widestSwerve(0, rules);
  return captionedDial({
    label: t("S-turn"),
    look: "wheel",
    value: helm.swerve,
    min: -widest,
    max: widest,
    words: swerveInWords(ship, helm, rules),
    buttons: [
      ["swervePort", t("S-turn to port")],
      ["swerveStarboard", t("S-turn to starboard")],
    ],
    nudge: (way) => sTurn(editor, way),
    slider: true,
    set: (swerve) => editor.steer(() => ({ swerve })),
  });
}

/** How far she will lie from where her heading says that she should. @type {(ship: OwnShip, helm: Helm, rules: Rules) => string} */
function swerveInWords(ship, helm, rules) {
  if (!helm.swerve) return widestSwerve(helm.turn, rules) ? tc("S-turn", "none") : t("no room");
  const plain = endOf(ship, { ...helm, swerve: 0 }, rules);
  return sidestep(relativeTo(plain, endOf(ship, helm, rules)).starboard);
}
