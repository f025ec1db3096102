/** Before the battle: a random fleet ready placed, to drag, turn or shuffle. */

import { isSecondClick } from "../common/clicks.js";
import { icon } from "../common/icons.js";
import { rich, t, tc } from "../common/messages.js";
import { announce, attempt } from "../common/notices.js";
import { h } from "../common/render.js";
import { play } from "../common/sound.js";
import { deal } from "./dealing.js";
import { FleetEditor } from "./fleet-editor.js";
import { fleetList } from "./fleet-list.js";
import { grid } from "./grid.js";
import { ShipHandles, whereSheLies } from "./ship-handles.js";
import { houseRules } from "./words.js";

/** @import { Context, Fleet, Rules } from "./types.js" */

export class Placing {
  /** There is none until a fleet has been dealt. @type {FleetEditor | undefined} */
  #editor;
  #handles = new ShipHandles();
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    const draft = this.#sent ?? context.recall("fleet");
    if (draft) this.#edit(draft);
    else attempt(() => this.#deal());
  }

  view() {
    const rules = this.#context.envelope.view;
    const sent = this.#sent;
    const editor = sent ? new FleetEditor(rules, sent) : this.#editor;
    const handles = editor && this.#handles.view(editor);
    const shuffle = () => attempt(() => this.#deal());
    const send = (/** @type {MouseEvent} */ event) =>
      isSecondClick(event) || this.#context.send({ type: "place", ships: editor?.fleet });
    return h(
      "div.placing",
      this.#prompt(editor),
      h(
        "div.fleet-editor",
        { inert: Boolean(sent) },
        grid(rules, t("Ocean grid"), { empty: editor?.keptClear }, handles),
      ),
      briefing(rules),
      h(
        "div.orders",
        h("button", { disabled: Boolean(sent), onclick: shuffle }, icon("shuffle"), t("Shuffle")),
        h(
          "button.primary",
          { disabled: !editor || Boolean(editor.fault), onclick: send },
          t("Ready"),
        ),
      ),
    );
  }

  /** The fleet that waits in the outbox, if one does. @returns {Fleet | undefined} */
  get #sent() {
    return this.#context.waiting.find(({ type }) => type === "place")?.ships;
  }

  /** @param {FleetEditor | undefined} editor */
  #prompt(editor) {
    const { envelope, hotSeat, nameOfSide } = this.#context;
    const name = hotSeat && envelope.side && nameOfSide(envelope.side);
    const problem = editor?.fault;
    return h(
      "header.prompt",
      h("h2", name ? t("{name}, place your fleet", { name }) : t("Place your fleet")),
      h("p.advice", { class: { problem } }, problem ?? this.#advice()),
    );
  }

  #advice() {
    if (this.#sent) return t("Your fleet is placed.");
    if (this.#editor) return t("Drag a ship to move her. Tap to turn her.");
    return t("Your ships are on their way…");
  }

  async #deal() {
    const fleet = await deal(this.#context.envelope.view);
    if (!this.#sent) this.#edit(fleet);
  }

  /** @param {Fleet} fleet */
  #edit(fleet) {
    const { envelope, remember } = this.#context;
    const editor = new FleetEditor(envelope.view, fleet, (ship, run) => {
      remember("fleet", editor.fleet);
      const fault = editor.faultOf(ship);
      announce(whereSheLies(envelope.view, ship, run));
      if (fault) announce(fault);
      play("place");
    });
    this.#editor = editor;
    remember("fleet", fleet);
  }
}

/** @param {Rules} rules */
function briefing(rules) {
  const keys = rich("{tab} picks a ship, the arrows move her, {space} turns her.", {
    tab: h("kbd", tc("key", "Tab")),
    space: h("kbd", tc("key", "Space")),
  });
  return h(
    "div.briefing",
    fleetList(rules),
    h(
      "ul.house-rules",
      houseRules(rules).map((rule) => h("li", rule)),
    ),
    h("p.keys.soft", { id: "placing-keys" }, keys),
  );
}
