/** Undo and Redo: their buttons, and their keys. */

import { isDialogOpen } from "../../common/dialogs.js";
import { shortcutOf } from "../../common/keyboard.js";
import { t } from "../../common/messages.js";
import { attempt, toast } from "../../common/notices.js";
import { h, svg } from "../../common/render.js";

/** @import { OpenBattle } from "./keeping/open-battle.js" */

const TEXT_BOX = 'textarea, input:not([type="checkbox"], [type="radio"])';

/** @param {OpenBattle} battle */
export function undoButtons(battle) {
  /** @type {(way: "undo" | "redo", label: string, describe: (change: string) => string) => import("../../common/render.js").Child} */
  const button = (way, label, describe) => {
    const step = battle.history.next(way);
    const attributes = {
      class: way,
      "aria-label": label,
      "aria-disabled": !step,
      title: step?.change ? describe(step.change) : label,
      onclick: () => retrace(battle, way),
    };
    return h("button", attributes, arrow(), h("span", label));
  };
  return h(
    "div.undoing",
    button("undo", t("Undo"), (change) => t("Undo: {change}", { change })),
    button("redo", t("Redo"), (change) => t("Redo: {change}", { change })),
  );
}

/** Unlike the round ones that turn a ship. */
function arrow() {
  const path = svg("path", { d: "M20 9H9.5a5 5 0 0 0 0 10H14M16 5l4 4-4 4" });
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, path);
}

/** A text box keeps its own undoing. @param {OpenBattle} battle */
export function watchUndoKeys(battle) {
  addEventListener("keydown", (event) => {
    const { shiftKey, target } = event;
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isDialogOpen()) return;
    if (target instanceof Element && target.matches(TEXT_BOX)) return;
    const letter = shortcutOf(event);
    if (letter !== "z" && !(letter === "y" && event.ctrlKey)) return;
    event.preventDefault();
    retrace(battle, shiftKey || letter === "y" ? "redo" : "undo");
  });
}

/** It says what it did, which may be out of sight. @type {(battle: OpenBattle, way: "undo" | "redo") => Promise<void>} */
async function retrace(battle, way) {
  const change = await attempt(() => battle.retrace(way));
  if (!change) return;
  toast(way === "undo" ? t("Undone: {change}", { change }) : t("Redone: {change}", { change }));
}
