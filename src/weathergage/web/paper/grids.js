/** Printing Battleships' grids, for a game with pencil and paper. */

import { isSecondClick } from "../common/clicks.js";
import { icon } from "../common/icons.js";
import { t } from "../common/messages.js";
import { attempt, complain } from "../common/notices.js";
import { h } from "../common/render.js";
import { savePdf } from "./print.js";

/** @param {() => {variant: unknown}} settings Asked for at each press, and may throw. */
export function gridsButton(settings) {
  async function print() {
    for (const note of await savePdf("/battleships/print", settings(), "grids.pdf")) complain(note);
  }
  /** @param {MouseEvent} event */
  const onclick = (event) => isSecondClick(event) || attempt(print);
  const label = t("Print grids for pencil and paper");
  return h("p.note", h("button.small", { type: "button", onclick }, icon("print"), label));
}
