// A division's standing orders, and the forming, breaking up and handing over of divisions.

import { serverInfo } from "../../common/api.js";
import { confirmDialog, openDialog } from "../../common/dialogs.js";
import { h } from "../../common/dom.js";
import { capitalised, listed } from "../../common/names.js";
import { attempt } from "../../common/notices.js";
import { choice, refill } from "./controls.js";

/** @import { OrderEditor } from "../orders/order-editor.js" */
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

/** @param {OrderEditor} editor */
export function divisionForm(editor) {
  const [choices, note, actions] = [h("div.choices"), h("p.note"), h("div.choices")];
  const element = h("div.controls.division", choices, note, actions);

  /** @type {(label: string, onclick: () => unknown) => HTMLElement} */
  const button = (label, onclick) => h("button.small", { onclick }, label);

  /** @param {Division} division */
  function standingOrders({ turning, firing }) {
    if (editor.view.phase === "moving") {
      return [
        choice("In succession", turning === "succession", () =>
          editor.signal({ turning: "succession" }),
        ),
        choice("Together", turning === "together", () => editor.signal({ turning: "together" })),
      ];
    }
    return [
      choice("One target", firing === "one", () => editor.signal({ firing: "one" })),
      choice("Pair off", firing === "pairs", () => editor.signal({ firing: "pairs" })),
    ];
  }

  /** @param {OwnShip} ship */
  function draw(ship) {
    const { division, selected } = editor;
    const hers = editor.command.divisionOf(ship);
    const deputy = hers?.deputy;
    const alone = division?.ships.length === selected.length;
    const within = hers && selected.every((each) => hers.ships.includes(each));
    const mayForm =
      selected.length > 1 && !alone && !selected.some((s) => editor.command.isHandedOver(s));
    refill(choices, division && !deputy ? standingOrders(division) : []);
    note.textContent = noteOn(editor, ship);
    refill(actions, [
      Boolean(deputy) && button("Take it back", () => editor.signal(TAKEN_BACK)),
      alone && !deputy && button("Hand to the computer…", () => attempt(handOver)),
      alone && !deputy && button("Single ships", () => editor.select(editor.selected.slice(0, 1))),
      hers &&
        !division &&
        !deputy &&
        button(
          editor.command.leaderOf(ship) === ship ? "Whole division" : "Follow the leader",
          () => editor.rejoin(),
        ),
      within &&
        !deputy &&
        (division ? button("Break up…", breakUp) : button("Detach", () => editor.detach())),
      mayForm && button("Form a division", form),
    ]);
    element.hidden = !hers && !mayForm;
  }

  async function breakUp() {
    const name = editor.division?.name;
    const sure = await confirmDialog(
      `Break up ${name}?`,
      "Each ship will need her own orders.",
      "Break it up",
    );
    if (sure && editor.division?.name === name) editor.detach();
  }

  async function form() {
    const { selected } = editor;
    const whole = editor.command.divisions.filter(({ ships }) =>
      ships.every((ship) => selected.includes(ship)),
    );
    const text = `${listed(whole.map(({ name }) => name))} will become one division.`;
    if (whole.length < 2 || (await confirmDialog("Merge them?", text, "Merge")))
      editor.formDivision();
  }

  async function handOver() {
    const { levels } = await serverInfo();
    const name = editor.division?.name;
    if (document.querySelector("dialog[open]")) return;
    /** @param {string} deputy */
    const choose = (deputy) => {
      dialog.close();
      if (editor.division?.name === name) editor.signal({ deputy });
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

/** @type {(editor: OrderEditor, ship: OwnShip) => string} */
function noteOn(editor, ship) {
  const hers = editor.command.divisionOf(ship);
  if (!hers) return "";
  if (hers.deputy) return `The ${hers.deputy} commands this division. Its orders go with yours.`;
  if (editor.division)
    return EXPLAINED[editor.view.phase === "moving" ? hers.turning : hers.firing];
  if (editor.command.leaderOf(ship) === ship)
    return "She leads, so her division follows her orders.";
  return editor.isFollowing(ship)
    ? "She follows her leader, unless you give her orders of her own."
    : "She has her own orders for this phase.";
}
