// The helm's three dials: speed, turn and S-turn. They steer every ship that is selected.

import { h } from "../../common/dom.js";
import { counted } from "../../common/names.js";
import { relativeTo } from "../geometry.js";
import { endOf, leastSpeed, widestSwerve } from "../orders/moves.js";
import { helmOrder, sideOf, tenths } from "../words.js";
import { dial } from "./controls.js";

/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @import { Helm } from "../orders/moves.js" */
/** @import { OwnShip, Rules } from "../view.js" */

const DEGREES_A_PRESS = 5;

/** As far to one side as her turn allows. @type {(editor: OrderEditor, way: number) => void} */
export function sTurn(editor, way) {
  editor.steer(() => ({ swerve: way * widestSwerve(0, editor.view.rules) }));
}

/** A button changes each ship's own order by so much; a slider gives them all the same. @param {OrderEditor} editor */
export function steeringControls(editor) {
  const speed = dial({
    label: "Speed",
    buttons: [
      ["minus", "Slower"],
      ["plus", "Faster"],
    ],
    nudge: (way) => editor.steer((helm) => ({ speed: helm.speed + way })),
    slider: true,
    set: (knots) => editor.steer(() => ({ speed: knots })),
  });
  const turn = dial({
    label: "Turn",
    buttons: [
      ["back", "Turn to port"],
      ["next", "Turn to starboard"],
    ],
    nudge: (way) => editor.steer((helm) => ({ turn: helm.turn + way * DEGREES_A_PRESS })),
    slider: true,
    set: (angle) => editor.steer(() => ({ turn: angle })),
  });
  const swerve = dial({
    label: "S-turn",
    buttons: [
      ["swervePort", "S-turn to port"],
      ["swerveStarboard", "S-turn to starboard"],
    ],
    nudge: (way) => sTurn(editor, way),
    slider: true,
    set: (angle) => editor.steer(() => ({ swerve: angle })),
  });
  speed.element.classList.add("stick");
  for (const { element } of [turn, swerve]) element.classList.add("wheel");

  /** @param {OwnShip} ship */
  function show(ship) {
    const { rules } = editor.view;
    const ships = [ship, ...editor.steered];
    const helm = editor.helmFor(ship);
    const speeds = ships.map((each) => editor.helmFor(each).speed);
    const [slowest, fastest] = [Math.min(...speeds), Math.max(...speeds)];
    speed.show({
      value: fastest,
      min: Math.min(...ships.map((each) => leastSpeed(each, rules))),
      max: Math.max(...ships.map((each) => editor.command.bestSpeed(each))),
      words: slowest < fastest ? `${slowest}–${fastest} kn` : counted(fastest, "knot"),
    });
    const [hardest, widest] = [Math.floor(rules.moving.greatest_turn), widestSwerve(0, rules)];
    turn.show({ value: helm.turn, min: -hardest, max: hardest, words: helmOrder(helm.turn) });
    swerve.show({
      value: helm.swerve,
      min: -widest,
      max: widest,
      words: sidestep(ship, helm, rules),
    });
  }
  return { element: h("div.controls", speed.element, turn.element, swerve.element), show };
}

/** How far she will lie from where her heading says that she should. @type {(ship: OwnShip, helm: Helm, rules: Rules) => string} */
function sidestep(ship, helm, rules) {
  if (!helm.swerve) return widestSwerve(helm.turn, rules) ? "none" : "no room";
  const plain = endOf(ship, { ...helm, swerve: 0 }, rules);
  const { starboard } = relativeTo(plain, endOf(ship, helm, rules));
  return `${tenths(Math.abs(starboard))}″ ${sideOf(helm.swerve)}`;
}
