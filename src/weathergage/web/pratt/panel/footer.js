// The foot of the panel: a warning, if there is one, and the buttons that give the orders.

import { isSecondClick } from "../../common/clicks.js";
import { t, tc, tn } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { isMyTurn } from "../../common/status.js";
import { asLastTurn } from "../orders/actions.js";
import { isLaid } from "../orders/arrows.js";
import { outlookFor } from "../orders/outlook.js";
import { hasNothingToOrder } from "../orders/stand-by.js";
import { warningFor } from "../orders/warnings.js";
import { enemiesOf, hasCover, isByEye } from "../view.js";
import { someShips } from "../words.js";

/** @import { Then } from "../orders/actions.js" */
/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @typedef {{locked: boolean, briefing: boolean, sending: boolean}} Moment */

/** @param {OrderEditor} editor @param {Moment} moment @param {(then?: Then) => unknown} send */
export function footer(editor, moment, send) {
  const { view } = editor;
  const ordering = !moment.locked && !moment.briefing;
  const warning = ordering ? warningFor(editor) : undefined;
  const repeatable =
    ordering && view.phase === "moving" && view.turn > 1 && !isByEye(view) && editor.inHand;
  const then = repeatable && !warning ? asLastTurn(view) : undefined;
  /** The second half of a double click must not give the next phase's orders. @param {Then} [then] */
  const sending = (then) => (/** @type {MouseEvent} */ event) => isSecondClick(event) || send(then);
  return h(
    "div.sending",
    h("p.problem", { id: "warning" }, warning?.text),
    ordering && !warning && escaping(editor),
    then &&
      h(
        "button.again",
        { onclick: sending(then) },
        then === "fire-again" ? t("Move and fire again") : t("Move and hold fire"),
      ),
    h(
      "button.primary",
      { id: "send", "aria-disabled": moment.locked, onclick: sending() },
      verb(editor, moment),
    ),
  );
}

/** @param {OrderEditor} editor */
function escaping(editor) {
  if (editor.view.phase !== "moving") return undefined;
  const ships = editor.command.ships.filter((ship) => outlookFor(editor, ship).fate === "escapes");
  const names = { ships: someShips(ships) };
  const text = tn("{ships} will escape.", "{ships} will escape.", ships.length, names);
  return ships.length > 0 && h("p", { "data-tone": "good" }, text);
}

/** No enemy is in sight, and no gun is laid blind. @param {OrderEditor} editor */
const isHoldingFire = (editor) =>
  hasCover(editor.view) &&
  editor.command.ships.every(
    (ship) =>
      !editor.command.isHandedOver(ship) &&
      !enemiesOf(editor.view, ship).length &&
      !editor.orders.arrowsFor(ship).some(isLaid),
  );

/** @type {(editor: OrderEditor, moment: Moment) => string} */
function verb(editor, { briefing, sending }) {
  const { view, envelope } = editor;
  if (!isMyTurn(envelope)) return t("Orders given");
  if (sending) return t("Sending…");
  if (briefing) return t("Take command");
  if (hasNothingToOrder(editor)) return tc("order", "Stand by");
  if (view.phase === "moving") return tc("order", "Move");
  return isHoldingFire(editor) ? tc("order", "Hold fire") : tc("order", "Fire");
}
