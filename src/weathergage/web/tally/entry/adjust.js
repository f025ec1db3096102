/** Whatever the rules leave to the referee: a mine, a collision, a repair, a ship that has gone. */

import { h } from "../../common/dom.js";
import { chooser, shipOffers } from "./choosers.js";

/** @type {(clerk: import("./entry-panel.js").Clerk) => import("./entry-panel.js").Form} */
export function adjustForm(clerk) {
  const ship = chooser("Ship", "chips", draw);
  const points = h("input", { type: "number", inputmode: "numeric", min: 1, required: true });
  const note = h("input", { maxlength: 60, placeholder: "Optional" });
  // Two buttons rather than a sign, which a phone's number pad lacks.
  const buttons = [
    h("button.primary", { type: "button", onclick: () => adjust(+1) }, "Add damage"),
    h("button", { type: "button", onclick: () => adjust(-1) }, "Take off"),
    h("button", { type: "button", onclick: () => enter({ type: "sail" }) }, "Sailed away"),
  ];

  function draw() {
    ship.offer(shipOffers(clerk.view.ships, () => true));
    for (const button of buttons) button.disabled = !ship.value();
  }

  /** @param {number} sign */
  async function adjust(sign) {
    if (!points.reportValidity()) return;
    const entry = { type: "adjust", damage: sign * points.valueAsNumber, note: note.value };
    if ((await enter(entry)) && !ship.value()) points.value = note.value = "";
  }

  /** @param {object} entry */
  function enter(entry) {
    const accepted = clerk.enter({ ...entry, target: ship.value() });
    ship.choose(undefined);
    draw();
    ship.focus();
    return accepted;
  }

  const element = h(
    "div.stack",
    ship.element,
    h(
      "div.adjustment",
      h("label.field", h("span", "Points"), points),
      h("label.field", h("span", "Note"), note),
    ),
    h("div.row", buttons),
  );
  return { element, draw, begun: () => Boolean(ship.value()) };
}
