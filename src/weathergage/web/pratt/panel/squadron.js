// A captain's divisions and ships, each with its orders in brief. Several can be ticked at once.

import { h } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { capitalised } from "../../common/names.js";
import { isLaid } from "../orders/arrows.js";
import { isAmiss } from "../orders/warnings.js";
import { figure, helmInBrief } from "../words.js";
import { refill } from "./controls.js";
import { arrowInBrief } from "./guns.js";

/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @import { OwnShip } from "../view.js" */

/** @param {OrderEditor} editor */
export function squadron(editor) {
  const element = h("div.squadron", { role: "group", "aria-label": "Your ships" });
  /** @type {string | undefined} */
  let lastInHand;

  /** @type {(label: string, checked: boolean, onclick: () => void, text?: string) => HTMLElement} */
  const tick = (label, checked, onclick, text) =>
    h(
      "button.tick",
      { role: "checkbox", "aria-checked": checked, "aria-label": label, onclick },
      icon("check"),
      text,
    );

  function allTicked() {
    const [{ selected }, ships] = [editor, editor.command.orderable];
    return ships.length > 0 && ships.every((ship) => selected.includes(ship));
  }

  function toggleAll() {
    const [{ selected }, ships] = [editor, editor.command.orderable];
    if (allTicked()) return editor.select(editor.command.unitOf(selected[0]));
    editor.select([...new Set([...selected.filter((ship) => ships.includes(ship)), ...ships])]);
  }

  /** @param {"division" | "ship"} kind @param {string} name @param {OwnShip[]} selected */
  function entry(kind, name, selected) {
    // An entry may outlast the envelope that it was made from, so it finds its ships afresh.
    const find = () =>
      kind === "ship"
        ? editor.ships.filter((ship) => ship.name === name)
        : editor.command.unitOf(
            editor.command.divisions.filter((each) => each.name === name)[0].ships[0],
          );
    /** @param {MouseEvent} event */
    const onclick = ({ shiftKey, ctrlKey, metaKey }) =>
      shiftKey || ctrlKey || metaKey ? editor.toggle(find()) : editor.select(find());
    const ships = find();
    const ticked = ships.every((ship) => selected.includes(ship));
    const amiss = ships.some((ship) => isAmiss(editor, ship));
    return h(
      "div.ship",
      {
        "data-kind": kind,
        "data-selected": ticked,
        style: { "--share": shareLost(editor, ships) },
      },
      tick(`Select ${name} too`, ticked, () => editor.toggle(find())),
      h(
        "button.name",
        { "aria-current": ticked && ships[0] === selected[0], onclick },
        kind === "ship" ? h("i", name) : h("span", name, h("small", ` ${ships.length}`)),
        h("small", { "data-amiss": amiss }, ordersInBrief(editor, ships, amiss)),
      ),
    );
  }

  function draw() {
    const { ships, selected, inHand } = editor;
    element.hidden = ships.length < 2;
    if (element.hidden) return;
    const entries = editor.command.units.flatMap((unit) => {
      const division = editor.command.divisionOf(unit[0]);
      // A division's ships are listed only while some of them, and not all, are selected.
      const some = unit.filter((ship) => selected.includes(ship)).length % unit.length;
      const singles = (!division || some ? unit : []).map(({ name }) =>
        entry("ship", name, selected),
      );
      return division ? [entry("division", division.name, selected), ...singles] : singles;
    });
    const all = tick("All ships", allTicked(), toggleAll, "All");
    refill(element, [h("div.ship.all", all), ...entries]);
    if (inHand?.name === lastInHand) return;
    lastInHand = inHand?.name;
    element
      .querySelector("[aria-current=true]")
      ?.parentElement?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  return { element, draw };
}

/** @type {(editor: OrderEditor, ships: OwnShip[]) => string} */
function shareLost({ view }, ships) {
  const shares = ships.map((ship) => ship.damage / view.classes[ship.class].points);
  return `${(100 * shares.reduce((sum, share) => sum + share)) / ships.length}%`;
}

/** @type {(editor: OrderEditor, ships: OwnShip[], amiss: boolean) => string} */
function ordersInBrief(editor, ships, amiss) {
  const [ship] = ships;
  const deputy = editor.command.divisionOf(ship)?.deputy;
  if (deputy) return `${capitalised(deputy)} commands`;
  if (editor.view.phase === "moving")
    return amiss ? "leaves the floor" : helmInBrief(editor.helmFor(ship));
  const arrows = editor.arrowsFor(ship);
  const [first, ...more] = arrows.filter(isLaid);
  if (!first) return arrows.length ? "no gun laid" : "no guns";
  const firing = ships.filter((each) => editor.arrowsFor(each).some(isLaid)).length;
  if (ships.length > 1) return `at ${figure(first.range ?? 0)} · ${firing} of ${ships.length} fire`;
  return arrowInBrief(editor.view, ship, first) + (more.length ? ` +${more.length}` : "");
}
