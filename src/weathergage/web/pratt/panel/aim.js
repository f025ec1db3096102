// Pointing an arrow or a torpedo without the floor: choose a ship, then adjust finely.

import { h } from "../../common/dom.js";
import { bearingTo } from "../geometry.js";
import { targetOf, written } from "../orders/arrows.js";
import { enemiesOf, shipNamed } from "../view.js";
import { dial, refill } from "./controls.js";

/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @import { Ship } from "../view.js" */

/** @param {OrderEditor} editor @param {number} nudge degrees @param {boolean} [byHand] with no ship to choose */
export function aimControl(editor, nudge, byHand) {
  const targets = h("select", {
    "aria-label": "Target",
    onchange() {
      const target = shipNamed(editor.view, targets.value);
      if (target && editor.inHand) editor.aim(written(bearingTo(editor.inHand, target)));
    },
  });
  const fine = dial({
    label: "Bearing",
    buttons: [
      ["back", "Aim left"],
      ["next", "Aim right"],
    ],
    nudge,
    typed: true,
    set: (bearing) => editor.aim(written(bearing)),
  });
  const caption = byHand ? [h("span.caption", "Aim")] : [h("span.caption", "Aim at"), targets];
  fine.element.firstElementChild?.replaceWith(...caption);

  /** @param {Ship} ship @param {number} bearing */
  function show(ship, bearing) {
    fine.show({ value: bearing, min: -Infinity, max: Infinity });
    if (byHand) return;
    refill(targets, [
      h("option", { value: "", disabled: true }, "Open floor"),
      ...enemiesOf(editor.view, ship).map(({ name }) => h("option", { value: name }, name)),
    ]);
    // Of two ships on one line, the one that was chosen stays chosen.
    const chosen = shipNamed(editor.view, targets.value);
    if (!chosen || written(bearingTo(ship, chosen)) !== bearing) {
      targets.value = targetOf(editor.view, ship, bearing)?.name ?? "";
    }
  }
  return { element: fine.element, show };
}
