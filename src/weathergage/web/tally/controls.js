/** What is done only now and then: to the fleets, to the cards, and to the battle as a whole. */

import { confirmDialog } from "../common/dialogs.js";
import { icon } from "../common/icons.js";
import { t } from "../common/messages.js";
import { h } from "../common/render.js";
import { EnlistDialog } from "./command/enlist.js";
import { openTransfer, shipsToHandOver } from "./command/transfer.js";
import { endBattleButton } from "./ending.js";
import { presentPeriod, sendFor } from "./periods.js";
import { printButton } from "./printing.js";

/** @import { Context } from "./view.js" */

/**
 * @param {Context} context
 * @param {() => unknown} reopened
 */
export function controls(context, reopened) {
  const period = presentPeriod(context);
  async function reopen() {
    const text = t("Its entries become pending again, and the cards go back to what they were.");
    if (!(await confirmDialog(t("Reopen the last phase?"), text, t("Reopen")))) return;
    sendFor(context, { type: "reopen-phase" }, period);
    reopened();
  }
  const handOver = {
    onclick: () => openTransfer(context),
    disabled: shipsToHandOver(context).length === 0,
  };
  return h(
    "section.controls.card.row",
    { "aria-label": t("Running the battle") },
    h(
      "button.small",
      { onclick: () => new EnlistDialog(context) },
      icon("plus"),
      t("Enlist a ship"),
    ),
    h("button.small", handOver, icon("people"), t("Hand over a ship")),
    printButton(context),
    h("button.small", { onclick: reopen, disabled: period === 0 }, t("Reopen last phase")),
    endBattleButton(context),
  );
}
