// The form for moving: the measuring stick, the helm and the torpedo tubes.

import { h } from "../../common/dom.js";
import { counted } from "../../common/names.js";
import { firstBearing, written } from "../orders/arrows.js";
import { figure } from "../words.js";
import { aimControl } from "./aim.js";
import { choice, refill } from "./controls.js";
import { steeringControls } from "./steering.js";

/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @import { OwnShip } from "../view.js" */

/** Degrees between the torpedoes of a spread. */
const SPREAD = 4;

/** @param {OrderEditor} editor */
export function helmForm(editor) {
  const steering = steeringControls(editor);
  const aim = aimControl(editor, 1);
  const choices = h("div.choices");
  const note = h("p.note");
  const cancel = h("button.small", { onclick: keepInTube }, "Keep it in the tube");
  const aiming = h("div.controls", aim.element, h("div.row", note, cancel));

  function steady() {
    editor.steer(() => ({ turn: 0, swerve: 0 }));
  }

  function addTorpedo() {
    const ship = editor.inHand;
    if (!ship) return;
    const { torpedoes } = editor.helmFor(ship);
    const last = torpedoes.at(-1);
    const bearing = last === undefined ? firstBearing(editor.view, ship) : written(last + SPREAD);
    editor.launch(ship, [...torpedoes, bearing]);
    editor.pick(torpedoes.length);
  }

  function keepInTube() {
    if (!editor.torpedo) return;
    const { ship, bearings, index } = editor.torpedo;
    editor.launch(ship, bearings.toSpliced(index, 1));
    editor.pick(undefined);
    choices.querySelector("button")?.focus();
  }

  /** @param {OwnShip} ship */
  function draw(ship) {
    const { torpedo } = editor;
    const { torpedoes } = editor.helmFor(ship);
    const left = ship.torpedoes - torpedoes.length;
    refill(choices, [
      !torpedo && h("button.small", { onclick: steady }, "Straight ahead"),
      torpedo && choice("Helm", false, () => editor.pick(undefined)),
      ...torpedoes.map((_, n) =>
        choice(`Torpedo ${n + 1}`, torpedo?.index === n, () => editor.pick(n)),
      ),
      left > 0 && h("button.small", { onclick: addTorpedo }, `Launch a torpedo (${left})`),
    ]);
    steering.element.hidden = Boolean(torpedo);
    aiming.hidden = !torpedo;
    if (!torpedo) return steering.show(ship);
    const { run, moves } = editor.view.rules.torpedoes;
    aim.show(ship, torpedo.bearings[torpedo.index]);
    note.textContent = `It runs ${figure(run)} inches a move, for ${counted(moves, "move")}, to the end of its line.`;
  }
  return { element: h("div.controls", steering.element, aiming, choices), draw };
}
