// A division's standing orders, and the forming, breaking up and handing over of divisions.

import { serverInfo } from "../../common/api.js";
import { confirmDialog, openDialog } from "../../common/dialogs.js";
import { h } from "../../common/dom.js";
import { capitalised, listed } from "../../common/names.js";
import { attempt } from "../../common/notices.js";
import { choice, refill } from "./controls.js";

/** @import { Desk } from "../orders/desk.js" */
/** @import { Division } from "../orders/divisions.js" */
/** @import { OwnShip } from "../view.js" */

const EXPLAINED = {
  succession: "Each ship follows in the leader’s wake, and turns where she turned.",
  together: "Every ship turns at once, and keeps her bearing from the leader.",
  one: "Every ship fires at the spot that you guess for the leader.",
  pairs:
    "Each ship fires at her opposite number, at the leader’s range, corrected from her own last salvo.",
};

/** The computer keeps no line, and to form one under fire should be the captain's own choice. @type {Partial<Division>} */
const TAKEN_BACK = { deputy: null, turning: "together" };

/** @param {Desk} desk */
export function divisionForm(desk) {
  const [choices, note, actions] = [h("div.choices"), h("p.note"), h("div.choices")];
  const element = h("div.controls.division", choices, note, actions);

  /** @type {(label: string, onclick: () => unknown) => HTMLElement} */
  const button = (label, onclick) => h("button.small", { onclick }, label);

  /** @param {Division} division */
  function standingOrders({ turning, firing }) {
    if (desk.view.phase === "moving") {
      return [
        choice("In succession", turning === "succession", () =>
          desk.signal({ turning: "succession" }),
        ),
        choice("Together", turning === "together", () => desk.signal({ turning: "together" })),
      ];
    }
    return [
      choice("One target", firing === "one", () => desk.signal({ firing: "one" })),
      choice("Pair off", firing === "pairs", () => desk.signal({ firing: "pairs" })),
    ];
  }

  /** @param {OwnShip} ship */
  function draw(ship) {
    const { division, selected } = desk;
    const hers = desk.command.divisionOf(ship);
    const deputy = hers?.deputy;
    const alone = division?.ships.length === selected.length;
    const within = hers && selected.every((each) => hers.ships.includes(each));
    const mayForm =
      selected.length > 1 && !alone && !selected.some((s) => desk.command.isHandedOver(s));
    refill(choices, division && !deputy ? standingOrders(division) : []);
    note.textContent = noteOn(desk, ship);
    refill(actions, [
      Boolean(deputy) && button("Take it back", () => desk.signal(TAKEN_BACK)),
      alone && !deputy && button("Hand to the computer…", () => attempt(handOver)),
      alone && !deputy && button("Single ships", () => desk.select(desk.selected.slice(0, 1))),
      hers &&
        !division &&
        !deputy &&
        button(desk.command.leaderOf(ship) === ship ? "Whole division" : "Follow the leader", () =>
          desk.rejoin(),
        ),
      within &&
        !deputy &&
        (division ? button("Break up…", breakUp) : button("Detach", () => desk.detach())),
      mayForm && button("Form a division", form),
    ]);
    element.hidden = !hers && !mayForm;
  }

  async function breakUp() {
    const name = desk.division?.name;
    const sure = await confirmDialog(
      `Break up ${name}?`,
      "Each ship will need her own orders.",
      "Break it up",
    );
    if (sure && desk.division?.name === name) desk.detach();
  }

  async function form() {
    const { selected } = desk;
    const whole = desk.command.divisions.filter(({ ships }) =>
      ships.every((ship) => selected.includes(ship)),
    );
    const text = `${listed(whole.map(({ name }) => name))} will become one division.`;
    if (whole.length < 2 || (await confirmDialog("Merge them?", text, "Merge")))
      desk.formDivision();
  }

  async function handOver() {
    const { levels } = await serverInfo();
    const name = desk.division?.name;
    if (document.querySelector("dialog[open]")) return;
    /** @param {string} deputy */
    const choose = (deputy) => {
      dialog.close();
      if (desk.division?.name === name) desk.signal({ deputy });
    };
    const dialog = openDialog(
      `Hand over ${name}`,
      h(
        "p",
        "A computer captain will steer and fire it, through lookouts, until you take it back.",
      ),
      h(
        "div.row",
        levels.pratt.map((level) =>
          h("button", { onclick: () => choose(level) }, capitalised(level)),
        ),
      ),
    );
  }
  return { element, draw };
}

/** @type {(desk: Desk, ship: OwnShip) => string} */
function noteOn(desk, ship) {
  const hers = desk.command.divisionOf(ship);
  if (!hers) return "";
  if (hers.deputy) return `The ${hers.deputy} commands this division. Its orders go with yours.`;
  if (desk.division) return EXPLAINED[desk.view.phase === "moving" ? hers.turning : hers.firing];
  if (desk.command.leaderOf(ship) === ship) return "She leads, so her division follows her orders.";
  return desk.isFollowing(ship)
    ? "She follows her leader, unless you give her orders of her own."
    : "She has her own orders for this phase.";
}
