/** A closer look at one ship: her model and her card. */

import { h } from "../../common/render.js";
import { shipCard } from "../card/card.js";
import { portrait } from "../stage/portrait.js";
import { unitOf } from "../tape.js";

/**
 * The body of a dialog.
 * @param {{card: import("../view.js").Card, name?: string, side?: string}} ship
 * @param {import("../setup/rules.js").Book & {merchants?: {shell_damage: number}}} book
 */
export function inspection({ card, name, side }, book) {
  return [
    h("div.portrait", portrait(card, book.hull.full_beam, side)),
    shipCard(card, { name, side, shellDamage: book.merchants?.shell_damage, unit: unitOf(book) }),
  ];
}
