// The foot of the panel: a warning, if there is one, and the buttons that give the orders.

import { isSecondClick } from "../../common/clicks.js";
import { t, tc } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { isMyTurn } from "../../common/status.js";
import { asLastTurn } from "../orders/actions.js";
import { warningFor } from "../orders/warnings.js";
import { isByEye } from "../view.js";

/** @import { Then } from "../orders/actions.js" */
/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @typedef {{locked: boolean, briefing: boolean, sending: boolean}} Moment */

/** @param {OrderEditor} editor @param {Moment} moment @param {(then?: Then) => unknown} send */
export function footer(editor, moment, send) {
  const { view } = editor;
  const ordering = !moment.locked && !moment.briefing;
  const warning = ordering ? warningFor(editor) : undefined;
  const repeatable = ordering && view.phase === "moving" && view.turn > 1 && !isByEye(view);
  const then = repeatable && !warning ? asLastTurn(view) : undefined;
  /** The second half of a double click must not give the next phase's orders. @param {Then} [then] */
  const sending = (then) => (/** @type {MouseEvent} */ event) => isSecondClick(event) || send(then);
  return h(
    "div.sending",
    h("p.problem", { id: "warning" }, warning?.text),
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

/** @type {(editor: OrderEditor, moment: Moment) => string} */
function verb({ view, envelope }, { briefing, sending }) {
  if (!isMyTurn(envelope)) return t("Orders given");
  if (sending) return t("Sending…");
  if (briefing) return t("Take command");
  return view.phase === "moving" ? tc("order", "Move") : tc("order", "Fire");
}
