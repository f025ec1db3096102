// A closer look at one ship: her model and her card.

import { openDialog } from "../../common/dialogs.js";
import { h } from "../../common/dom.js";
import { shipCard } from "../card/card.js";
import { portrait } from "../stage/portrait.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { Card } from "../view.js" */

/**
 * @param {string} title
 * @param {{card: Card, fullBeam: number, name?: string, side?: string}} ship
 * @param {Child[]} notes what goes under the card
 */
export function inspect(title, { card, fullBeam, name, side }, ...notes) {
  const model = portrait(card, fullBeam, side);
  const dialog = openDialog(
    title,
    h("div.portrait", model.element),
    shipCard(card, { name, side }),
    ...notes,
  );
  dialog.classList.add("inspection");
  dialog.addEventListener("close", () => model.destroy());
  return dialog;
}
