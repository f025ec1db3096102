// The order to make smoke, for every ship that is selected.

import { t, tn } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { smokeTrack } from "../orders/passage.js";
import { someShips } from "../words.js";

/** @import { OrderEditor } from "../orders/order-editor.js" */

/** The selected ships that have smoke left. @param {OrderEditor} editor */
const ableIn = ({ selection, command }) =>
  selection.ships.filter((ship) => ship.smoke && !command.isHandedOver(ship));

/** It is pressed if all who can are making smoke. @param {OrderEditor} editor */
export function smokeButton(editor) {
  if (!editor.view.smoke) return undefined;
  const able = ableIn(editor);
  if (!able.length) return h("button.small", { key: "smoke", disabled: true }, t("No smoke left"));
  const making = able.filter((ship) => editor.orders.helmFor(ship).smoke);
  const all = making.length === able.length;
  const left = Math.max(...able.map(({ smoke = 0 }) => smoke));
  return h(
    "button.small",
    {
      key: "smoke",
      "aria-pressed": making.length && !all ? "mixed" : all,
      onclick: () => editor.makeSmoke(able, !all),
    },
    tn("Make smoke ({count} move left)", "Make smoke ({count} moves left)", left),
  );
}

/** Of those who would spend a move's smoke for nothing. @param {OrderEditor} editor */
export function smokeNote(editor) {
  const { view, orders } = editor;
  const tooSlow = ableIn(editor).filter(
    (ship) => orders.helmFor(ship).smoke && !smokeTrack(view, ship, orders.helmFor(ship)),
  );
  if (!tooSlow.length) return undefined;
  const text = tn(
    "{ships} moves too short a way to leave any smoke.",
    "{ships} move too short a way to leave any smoke.",
    tooSlow.length,
    { ships: someShips(tooSlow) },
  );
  return h("p.note", text);
}
