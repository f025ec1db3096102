// The form for moving: the measuring stick, the helm, smoke and the torpedo tubes.

import { t, tn } from "../../common/messages.js";
import { afterRedraw, find, h } from "../../common/render.js";
import { firstBearing, roundBearing } from "../orders/arrows.js";
import { figure } from "../words.js";
import { choice, smallButton } from "./controls.js";
import { smokeButton, smokeNote } from "./smoke.js";
import { steeringControls } from "./steering.js";

/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @import { OwnShip } from "../view.js" */
/** @import { AimControl } from "./aim.js" */

/** Degrees between the torpedoes of a spread. */
const SPREAD = 4;

/** @param {OrderEditor} editor @param {OwnShip} ship @param {AimControl} aim */
export function helmForm(editor, ship, aim) {
  const { torpedo } = editor;
  const { torpedoes } = editor.orders.helmFor(ship);
  const left = ship.torpedoes - torpedoes.length;
  return h(
    "div.controls.helm",
    torpedo ? torpedoControls(editor, torpedo, aim) : steeringControls(editor, ship),
    h(
      "div.choices",
      torpedo
        ? choice(t("Helm"), false, () => editor.pick(undefined))
        : smallButton(t("Straight ahead"), () => editor.steer(() => ({ turn: 0, swerve: 0 }))),
      smokeButton(editor),
      torpedoes.map((_, n) =>
        choice(t("Torpedo {number}", { number: n + 1 }), torpedo?.index === n, () =>
          editor.pick(n),
        ),
      ),
      left > 0 &&
        smallButton(t("Launch a torpedo ({left})", { left }), () => addTorpedo(editor, ship)),
    ),
    smokeNote(editor),
  );
}

/** @param {OrderEditor} editor @param {NonNullable<OrderEditor["torpedo"]>} torpedo @param {AimControl} aim */
function torpedoControls(editor, { ship, bearings, index }, aim) {
  const { run, moves } = editor.view.rules.torpedoes;
  const reach = tn(
    "It runs {inches} inches a move, for {count} move, to the end of its line.",
    "It runs {inches} inches a move, for {count} moves, to the end of its line.",
    moves,
    { inches: figure(run) },
  );
  function keepInTube() {
    editor.launch(ship, bearings.toSpliced(index, 1));
    editor.pick(undefined);
    afterRedraw(() => find(".helm > .choices button").focus());
  }
  return h(
    "div.controls",
    { key: "torpedo" },
    h("div.controls.dials", aim.view(ship, bearings[index], { nudge: 1 })),
    h("div.row", h("p.note", reach), smallButton(t("Keep it in the tube"), keepInTube)),
  );
}

/** @param {OrderEditor} editor @param {OwnShip} ship */
function addTorpedo(editor, ship) {
  const { torpedoes } = editor.orders.helmFor(ship);
  const last = torpedoes.at(-1);
  const bearing =
    last === undefined ? firstBearing(editor.view, ship) : roundBearing(last + SPREAD);
  editor.launch(ship, [...torpedoes, bearing]);
  editor.pick(torpedoes.length);
}
