// A division's standing orders, and the forming, breaking up and handing over of divisions.

import { serverInfo } from "../../common/api.js";
import { confirmDialog, isDialogOpen, openDialog } from "../../common/dialogs.js";
import { listed, t } from "../../common/messages.js";
import { levelName } from "../../common/names.js";
import { attempt } from "../../common/notices.js";
import { h } from "../../common/render.js";
import { detach, formDivision, rejoin, setStandingOrders } from "../orders/organising.js";
import { divisionName } from "../stored-text.js";
import { choice, smallButton } from "./controls.js";

/** @import { Child } from "../../common/render.js" */
/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @import { Division } from "../orders/divisions.js" */
/** @import { OwnShip } from "../view.js" */

const EXPLAINED = {
  succession: t("Each ship follows in the leader’s wake, and turns where she turned."),
  together: t("Every ship turns at once, and keeps her bearing from the leader."),
  one: t("Every ship fires at the spot that you guess for the leader."),
  pairs: t(
    "Each ship fires at her opposite number, at the leader’s range, corrected from her own last salvo.",
  ),
};
const COMMANDED_BY = new Map([
  ["cadet", t("The cadet commands this division.")],
  ["commander", t("The commander commands this division.")],
  ["admiral", t("The admiral commands this division.")],
]);

/** The computer keeps no line, and to form one under fire should be the captain's own choice. @type {Partial<Division>} */
const TAKEN_BACK = { deputy: null, turning: "together" };

/** @type {(editor: OrderEditor, ship: OwnShip) => Child} */
export function divisionForm(editor, ship) {
  const { command, selection } = editor;
  const { division, ships } = selection;
  const hers = command.divisionOf(ship);
  const alone = division?.ships.length === ships.length;
  const mayForm = ships.length > 1 && !alone && !ships.some((each) => command.isHandedOver(each));
  if (!hers && !mayForm) return undefined;
  return h(
    "div.controls.division",
    division && !division.deputy && h("div.choices", standingOrders(editor, division)),
    hers && h("p.note", noteOn(editor, ship, hers)),
    h(
      "div.choices",
      hers && buttonsFor(editor, ship, hers),
      mayForm && smallButton(t("Form a division"), () => form(editor)),
    ),
  );
}

/** @type {(editor: OrderEditor, division: Division) => Child} */
function standingOrders(editor, division) {
  /** @type {<Key extends "turning" | "firing">(text: string, key: Key, order: Division[Key]) => Child} */
  const option = (text, key, order) =>
    choice(text, division[key] === order, () => setStandingOrders(editor, { [key]: order }));
  return editor.view.phase === "moving"
    ? [
        option(t("In succession"), "turning", "succession"),
        option(t("Together"), "turning", "together"),
      ]
    : [option(t("One target"), "firing", "one"), option(t("Pair off"), "firing", "pairs")];
}

/** @type {(editor: OrderEditor, ship: OwnShip, hers: Division) => Child[]} */
function buttonsFor(editor, ship, hers) {
  const { division, ships } = editor.selection;
  const within = ships.every((each) => hers.ships.includes(each));
  if (hers.deputy)
    return [smallButton(t("Take it back"), () => setStandingOrders(editor, TAKEN_BACK))];
  if (!division) {
    const leads = editor.command.leaderOf(ship) === ship;
    return [
      smallButton(leads ? t("Whole division") : t("Follow the leader"), () => rejoin(editor)),
      within && smallButton(t("Detach"), () => detach(editor)),
    ];
  }
  if (!within) return [];
  return [
    smallButton(t("Hand to the computer…"), () => attempt(() => handOver(editor, hers.name))),
    smallButton(t("Single ships"), () => editor.select([ship])),
    smallButton(t("Break up…"), () => breakUp(editor, hers.name)),
  ];
}

/** @type {(editor: OrderEditor, ship: OwnShip, hers: Division) => string} */
function noteOn(editor, ship, hers) {
  if (hers.deputy) {
    const who = COMMANDED_BY.get(hers.deputy) ?? t("The computer commands this division.");
    return [who, t("Its orders go with yours.")].join(" ");
  }
  if (editor.selection.division)
    return EXPLAINED[editor.view.phase === "moving" ? hers.turning : hers.firing];
  if (editor.command.leaderOf(ship) === ship)
    return t("She leads, so her division follows her orders.");
  return editor.orders.isFollowing(ship)
    ? t("She follows her leader, unless you give her orders of her own.")
    : t("She has her own orders for this phase.");
}

/** @param {OrderEditor} editor @param {string} division */
async function breakUp(editor, division) {
  const sure = await confirmDialog(
    t("Break up {division}?", { division: divisionName(division) }),
    t("Each ship will need her own orders."),
    t("Break it up"),
  );
  if (sure && editor.selection.division?.name === division) detach(editor);
}

/** @param {OrderEditor} editor */
async function form(editor) {
  const whole = editor.command.divisions.filter(({ ships }) => editor.selection.hasAll(ships));
  const divisions = listed(whole.map(({ name }) => divisionName(name)));
  const text = t("{divisions} will become one division.", { divisions });
  const sure = whole.length < 2 || (await confirmDialog(t("Merge them?"), text, t("Merge")));
  if (sure && editor.inHand) formDivision(editor);
}

/** @param {OrderEditor} editor @param {string} division */
async function handOver(editor, division) {
  /** @type {string[]} */
  const levels = (await serverInfo()).levels.pratt;
  if (isDialogOpen()) return;
  /** @param {string} deputy */
  const choose = (deputy) => {
    dialog.close();
    if (editor.selection.division?.name === division) setStandingOrders(editor, { deputy });
  };
  const dialog = openDialog(t("Hand over {division}", { division: divisionName(division) }), () => [
    h(
      "p",
      t("A computer captain will steer and fire it, through lookouts, until you take it back."),
    ),
    h(
      "div.row",
      levels.map((level) => h("button", { onclick: () => choose(level) }, levelName(level))),
    ),
  ]);
}
