// The battle's keyboard shortcuts.

import { isDialogOpen } from "../common/dialogs.js";
import { shortcutOf } from "../common/keyboard.js";
import { redraw } from "../common/render.js";

/** @import { Battle } from "./battle.js" */

const TAKES_LETTERS = "select, textarea, input:not([type=range], [role=spinbutton])";

/** @type {Map<string, (battle: Battle) => void>} */
const LETTERS = new Map([
  ["n", ({ editor }) => editor.select(editor.selection.neighbour(1))],
  ["p", ({ editor }) => editor.select(editor.selection.neighbour(-1))],
  ["v", ({ floor }) => floor.nextViewpoint()],
  ["a", ({ panel }) => panel.sTurn(-1)],
  ["d", ({ panel }) => panel.sTurn(1)],
]);

/** @param {Battle} battle @param {KeyboardEvent} event */
export function onKey(battle, event) {
  const { ctrlKey, metaKey, altKey, repeat, target } = event;
  const key = shortcutOf(event);
  /** @param {string} selector */
  const isIn = (selector) => target instanceof Element && target.matches(selector);
  if (altKey || isDialogOpen()) return;
  if (key === "Escape") return battle.floor.skip();
  if (ctrlKey || metaKey) {
    if (key !== "Enter" || event.defaultPrevented) return; // A box has refused its figure.
    if (!repeat) battle.panel.send().finally(redraw);
  } else if (isIn(TAKES_LETTERS)) {
    return;
  } else if (/^\d$/.test(key)) {
    // The figure itself goes on to the box.
    return isIn("[role=spinbutton]") ? undefined : battle.panel.focusRange();
  } else if (LETTERS.has(key)) {
    LETTERS.get(key)?.(battle);
  } else {
    return;
  }
  event.preventDefault();
  redraw();
}
