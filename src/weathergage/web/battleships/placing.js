/** Before the battle: a random fleet ready placed, to drag, turn or shuffle. */

import { isSecondClick } from "../common/clicks.js";
import { fill, h } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { attempt } from "../common/notices.js";
import { retry } from "../common/shell/connection.js";
import { FleetEditor } from "./fleet-editor.js";
import { fleetList } from "./fleet-list.js";
import { houseRules } from "./words.js";

/**
 * @param {HTMLElement} root
 * @param {import("../common/types.js").SeatContext} context
 * @param {import("./types.js").Envelope} envelope
 */
export function mountPlacing(root, context, { view: rules, side }) {
  const editor = new FleetEditor(rules, draw);
  const advice = h("p.advice", "Your ships are on their way…");
  const ready = h("button.primary", { disabled: true, onclick: send }, "Ready");
  const shuffle = h("button", { onclick: () => attempt(deal) }, icon("shuffle"), "Shuffle");
  const title = context.hotSeat && side ? `${context.nameOfSide(side)}, place` : "Place";
  let sending = false;

  function draw() {
    const { fault, fleet } = editor;
    advice.textContent = fault ?? "Drag a ship to move her. Tap to turn her.";
    advice.classList.toggle("problem", Boolean(fault));
    ready.disabled = Boolean(fault);
    context.remember("fleet", fleet);
  }

  async function deal() {
    const { size, lengths, touching } = rules;
    const { ships } = await retry("/battleships/fleet", { body: { size, lengths, touching } });
    if (!sending) editor.fleet = ships;
  }

  /** @param {MouseEvent} event */
  async function send(event) {
    if (sending || isSecondClick(event)) return;
    sending = editor.grid.element.inert = true;
    await context.act({ type: "place", ships: editor.fleet });
    sending = editor.grid.element.inert = false;
  }

  const keys = [
    h("kbd", "Tab"),
    " picks a ship, the arrows move her, ",
    h("kbd", "Space"),
    " turns her.",
  ];
  fill(
    root,
    h(
      "div.placing",
      h("header.prompt", h("h2", `${title} your fleet`), advice),
      h("div.fleet-editor", editor.grid.element),
      h(
        "div.briefing",
        fleetList(rules.lengths).element,
        h(
          "ul.house-rules",
          houseRules(rules).map((rule) => h("li", rule)),
        ),
        h("p.keys.soft", { id: "placing-keys" }, keys),
      ),
      h("div.orders", shuffle, ready),
    ),
  );
  const draft = context.recall("fleet");
  if (draft) editor.fleet = draft;
  else attempt(deal);
}
