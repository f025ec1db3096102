// A captain's divisions and ships, each with its orders in brief. Several can be ticked at once.

import { icon } from "../../common/icons.js";
import { t, tn } from "../../common/messages.js";
import { levelName } from "../../common/names.js";
import { sum } from "../../common/numbers.js";
import { h } from "../../common/render.js";
import { isLaid } from "../orders/arrows.js";
import { outlookFor } from "../orders/outlook.js";
import { isAmiss } from "../orders/warnings.js";
import { divisionName } from "../stored-text.js";
import { percentDamaged } from "../view.js";
import { figure, helmInBrief } from "../words.js";
import { arrowInBrief } from "./guidance.js";

/** @import { Child } from "../../common/render.js" */
/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @import { OwnShip } from "../view.js" */

/** The gravest first. */
const FATES = new Map([
  ["aground", t("runs aground")],
  ["embayed", t("cannot clear the land")],
  ["collides", t("collides")],
  ["leaves", t("leaves the floor")],
  ["may-collide", t("may collide")],
  ["escapes", t("escapes")],
]);

/** @param {OrderEditor} editor */
export function squadron(editor) {
  const { command, selection } = editor;
  const entries = command.units.flatMap((unit) => {
    const division = command.divisionOf(unit[0]);
    // A division's ships are listed only while some of them, and not all, are selected.
    const some = unit.some((ship) => selection.has(ship)) && !selection.hasAll(unit);
    const singles = (!division || some ? unit : []).map((ship) =>
      entry(editor, "ship", ship.name, [ship]),
    );
    return division
      ? [entry(editor, "division", divisionName(division.name), unit), ...singles]
      : singles;
  });
  return h(
    "div.squadron",
    { role: "group", "aria-label": t("Your ships") },
    h("div.ship.all", allTick(editor)),
    entries,
  );
}

/** @type {(label: string, checked: boolean, onclick: () => void, text?: string) => Child} */
const tick = (label, checked, onclick, text) =>
  h(
    "button.tick",
    { role: "checkbox", "aria-checked": checked, "aria-label": label, onclick },
    icon("check"),
    text,
  );

/** @param {OrderEditor} editor */
function allTick(editor) {
  const { command, selection } = editor;
  const ships = command.orderable;
  const ticked = ships.length > 0 && selection.hasAll(ships);
  const toggle = () =>
    editor.select(
      ticked
        ? command.unitOf(selection.ships[0])
        : [...new Set([...selection.ships.filter((ship) => ships.includes(ship)), ...ships])],
    );
  return tick(t("All ships"), ticked, toggle, t("All"));
}

/** @type {(editor: OrderEditor, kind: "division" | "ship", name: string, ships: OwnShip[]) => Child} */
function entry(editor, kind, name, ships) {
  /** @param {MouseEvent} event */
  const onclick = ({ shiftKey, ctrlKey, metaKey }) =>
    shiftKey || ctrlKey || metaKey ? editor.toggle(ships) : editor.select(ships);
  const ticked = editor.selection.hasAll(ships);
  const amiss = ships.some((ship) => isAmiss(editor, ship));
  return h(
    "div.ship",
    {
      key: `${kind} ${name}`,
      "data-kind": kind,
      "data-selected": ticked,
      style: { "--share": `${meanPercentLost(editor, ships)}%` },
    },
    tick(t("Select {name} too", { name }), ticked, () => editor.toggle(ships)),
    h(
      "button.name",
      { "aria-current": ticked && ships[0] === editor.inHand, onclick },
      kind === "ship" ? h("i", name) : h("span", name, h("small", " ", ships.length)),
      h("small", { "data-amiss": amiss }, ordersInBrief(editor, ships)),
    ),
  );
}

/** @type {(editor: OrderEditor, ships: OwnShip[]) => number} */
function meanPercentLost({ view }, ships) {
  const shares = ships.map((ship) => percentDamaged(ship.damage, view.classes[ship.class].points));
  return sum(shares) / ships.length;
}

/** @type {(editor: OrderEditor, ships: OwnShip[]) => string} */
function ordersInBrief(editor, ships) {
  const { view, command, orders } = editor;
  const [ship] = ships;
  const deputy = command.divisionOf(ship)?.deputy;
  if (deputy) return t("{level} commands", { level: levelName(deputy) });
  if (view.phase === "moving") {
    const met = [...FATES].find(([fate]) =>
      ships.some((each) => outlookFor(editor, each).fate === fate),
    );
    const smoke = ships.some((each) => orders.helmFor(each).smoke);
    return met?.[1] ?? helmInBrief({ ...orders.helmFor(ship), smoke });
  }
  const arrows = orders.arrowsFor(ship);
  const [first, ...more] = arrows.filter(isLaid);
  if (!first) return arrows.length ? t("no gun laid") : t("no guns");
  if (ships.length > 1) {
    return tn(
      "at {range} · {count} of {ships} fires",
      "at {range} · {count} of {ships} fire",
      ships.filter((each) => orders.arrowsFor(each).some(isLaid)).length,
      { range: figure(first.range ?? 0), ships: ships.length },
    );
  }
  const arrow = arrowInBrief(view, ship, first);
  return more.length ? t("{arrow} +{more}", { arrow, more: more.length }) : arrow;
}
