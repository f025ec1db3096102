// Passing the range on the arrow in hand to other ships.

import { openDialog } from "../../common/dialogs.js";
import { h } from "../../common/dom.js";
import { toast } from "../../common/notices.js";
import { bearingTo } from "../geometry.js";
import { batteryOf, targetOf, written } from "../orders/arrows.js";
import { isByEye } from "../view.js";
import { figure, someOf } from "../words.js";

/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @import { Arrow, OwnShip } from "../view.js" */

/** @param {OrderEditor} editor */
export function offerToSisters(editor) {
  const { view, arrow: inHand } = editor;
  if (!inHand?.arrow.range) return;
  const { range, interval, bearing } = inHand.arrow;
  const target = isByEye(view) ? undefined : targetOf(view, inHand.ship, bearing);
  const sameTarget = h("input", { type: "checkbox", checked: true });
  const { step } = editor.envelope;

  /** @param {OwnShip} ship */
  const reaches = (ship) => {
    const first = editor.arrowsFor(ship).at(0);
    return first !== undefined && batteryOf(view, ship, first.battery).range >= range;
  };

  /** @param {OwnShip} ship @returns {[OwnShip, Arrow[]]} */
  const withTheRange = (ship) => {
    const [first, ...rest] = editor.arrowsFor(ship);
    const aim = target && sameTarget.checked ? written(bearingTo(ship, target)) : first.bearing;
    return [ship, [{ ...first, range, interval, bearing: aim }, ...rest]];
  };

  /** @param {string} label @param {OwnShip[]} ships */
  function offer(label, ships) {
    const onclick = () => {
      dialog.close();
      if (editor.envelope.step !== step) return;
      editor.lay(...ships.map(withTheRange));
      toast(`Range ${figure(range)} copied to ${someOf(ships.map(({ name }) => name))}.`);
    };
    return h("button", { onclick }, label);
  }

  const others = editor.command.orderable.filter(
    (ship) => ship !== inHand.ship && !editor.isFollowing(ship),
  );
  const able = others.filter(reaches);
  const unable = others.filter((ship) => !able.includes(ship)).map(({ name }) => name);
  const selected = able.filter((ship) => editor.selected.includes(ship));
  const dialog = openDialog(
    `Copy range ${figure(range)} to…`,
    target && able.length > 0 && h("label.row", sameTarget, `and aim at ${target.name}`),
    h(
      "div.row",
      able.length > 1 && offer("All of them", able),
      selected.length > 1 && offer(`The ${selected.length} selected`, selected),
      able.map((ship) => offer(ship.name, [ship])),
    ),
    unable.length > 0 && h("p.soft", `The guns of ${someOf(unable)} do not reach so far.`),
  );
}
