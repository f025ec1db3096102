// Passing the range on the arrow in hand to other ships.

import { openDialog } from "../../common/dialogs.js";
import { t } from "../../common/messages.js";
import { toast } from "../../common/notices.js";
import { h } from "../../common/render.js";
import { bearingTo } from "../geometry.js";
import { batteryOf, roundBearing, targetOf } from "../orders/arrows.js";
import { isByEye } from "../view.js";
import { figure, someShips } from "../words.js";

/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @import { Arrow, OwnShip } from "../view.js" */

/** Of the ships as they are when it opens. @param {OrderEditor} editor */
export function offerToSisters(editor) {
  const { view, envelope, command, orders, selection, arrow: inHand } = editor;
  if (!inHand?.arrow.range) return;
  const { range, interval, bearing } = inHand.arrow;
  const target = isByEye(view) ? undefined : targetOf(view, inHand.ship, bearing);
  let sameTarget = true;

  /** @param {OwnShip} ship */
  const reaches = (ship) => {
    const first = orders.arrowsFor(ship).at(0);
    return first !== undefined && batteryOf(view, ship, first.battery).range >= range;
  };

  /** @param {OwnShip} ship @returns {[OwnShip, Arrow[]]} */
  const withTheRange = (ship) => {
    const [first, ...rest] = orders.arrowsFor(ship);
    const aim = target && sameTarget ? roundBearing(bearingTo(ship, target)) : first.bearing;
    return [ship, [{ ...first, range, interval, bearing: aim }, ...rest]];
  };

  /** @param {OwnShip[]} ships */
  const copyTo = (ships) => {
    dialog.close();
    if (!editor.open || editor.envelope.step !== envelope.step) return;
    editor.write(...ships.map(withTheRange));
    toast(t("Range {range} copied to {ships}.", { range: figure(range), ships: someShips(ships) }));
  };

  /** @param {string} label @param {OwnShip[]} ships */
  const offer = (label, ships) => h("button", { onclick: () => copyTo(ships) }, label);

  const others = command.orderable.filter(
    (ship) => ship !== inHand.ship && !orders.isFollowing(ship),
  );
  const [able, unable] = [others.filter(reaches), others.filter((ship) => !reaches(ship))];
  const selected = able.filter((ship) => selection.has(ship));
  const dialog = openDialog(t("Copy range {range} to…", { range: figure(range) }), () => [
    target &&
      able.length > 0 &&
      h(
        "label.row",
        h("input", {
          type: "checkbox",
          checked: sameTarget,
          onchange: (event) => (sameTarget = event.target.checked),
        }),
        t("and aim at {ship}", { ship: target.name }),
      ),
    h(
      "div.row",
      able.length > 1 && offer(t("All of them"), able),
      selected.length > 1 && offer(t("The {count} selected", { count: selected.length }), selected),
      able.map((ship) => offer(ship.name, [ship])),
    ),
    unable.length > 0 &&
      h("p.soft", t("The guns of {ships} do not reach so far.", { ships: someShips(unable) })),
  ]);
}
