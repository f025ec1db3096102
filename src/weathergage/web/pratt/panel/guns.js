// The form for shooting: an arrow's range, aim, shells and interval.

import { h } from "../../common/dom.js";
import { batteryOf, isLaid, mostShells, split, without } from "../orders/arrows.js";
import { isByEye } from "../view.js";
import { bore, figure } from "../words.js";
import { aimControl } from "./aim.js";
import { choice, dial, refill } from "./controls.js";
import { guidance, ladderInWords } from "./guidance.js";
import { offerToSisters } from "./sisters.js";

/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @import { Viewpoint } from "../stage/stage.js" */
/** @import { Arrow, OwnShip, View } from "../view.js" */

/** @param {OrderEditor} editor @param {() => void} onWritten called when Enter is pressed on a range */
export function gunsForm(editor, onWritten) {
  const range = dial({
    label: "Range",
    buttons: [
      ["minus", "Shorter"],
      ["plus", "Longer"],
    ],
    nudge: 1,
    slider: true,
    typed: true,
    set: (inches) => editor.amend({ range: inches }),
    clear: () => editor.amend({ range: null }),
  });
  const shells = dial({
    label: "Shells",
    buttons: [
      ["minus", "Fewer shells"],
      ["plus", "More shells"],
    ],
    nudge: 1,
    set: (count) => editor.amend({ shells: count }),
  });
  const interval = dial({
    label: "Interval",
    buttons: [
      ["minus", "Closer together"],
      ["plus", "Farther apart"],
    ],
    nudge: 0.5,
    typed: true,
    set: (inches) => editor.amend({ interval: inches }),
  });
  range.element.classList.add("range");
  range.box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onWritten();
  });
  const aim = aimControl(editor, isByEye(editor.view) ? 0.5 : 0.2, isByEye(editor.view));
  const [choices, actions] = [h("div.choices"), h("div.row")];
  const [guide, ladder] = [h("p.note"), h("p.note")];
  const arrowForm = h(
    "div.controls",
    [guide, range.element, aim.element, h("div.pair", shells.element, interval.element)],
    [choices, ladder, actions],
  );
  const disarmed = h("p.note", "She has no gun that can fire.");

  function splitArrow() {
    if (!editor.arrow) return;
    const { ship, arrows, index } = editor.arrow;
    editor.lay([ship, split(ship, arrows, index)]);
    editor.pick(index + 1);
  }

  function removeArrow() {
    if (!editor.arrow) return;
    const { ship, arrows, index, arrow } = editor.arrow;
    editor.lay([ship, without(arrows, index)]);
    editor.pick(arrows.findIndex(({ battery }) => battery === arrow.battery));
  }

  /** @param {Viewpoint} viewpoint */
  function draw(viewpoint) {
    const { view, arrow: inHand } = editor;
    arrowForm.hidden = !inHand;
    disarmed.hidden = Boolean(inHand);
    if (!inHand) return;
    const { ship, arrows, index, arrow } = inHand;
    const reach = batteryOf(view, ship, arrow.battery).range;
    const most = mostShells(ship, arrows, arrow);
    const isSplit = arrows.some((other) => other !== arrow && other.battery === arrow.battery);
    const before = view.log.findLast(
      ({ by, battery }) => by === ship.name && battery === arrow.battery,
    );
    const start = Math.round(before?.range ?? reach / 2);
    range.show({ value: arrow.range, min: Math.min(1, reach), max: reach, start });
    aim.show(ship, arrow.bearing);
    shells.show({ value: arrow.shells, min: 1, max: most });
    interval.show({ value: arrow.interval, min: 0, max: reach });
    refill(guide, [guidance(view, ship, arrow, viewpoint)]);
    ladder.textContent = ladderInWords(view, ship, arrow);
    choices.hidden = arrows.length < 2;
    refill(
      choices,
      arrows.map((each, n) =>
        choice(arrowInBrief(view, ship, each), n === index, () => editor.pick(n)),
      ),
    );
    const laid = isLaid(arrow);
    refill(actions, [
      most > 1 && h("button.small", { onclick: splitArrow }, "Split battery"),
      laid &&
        editor.command.units.length > 1 &&
        h("button.small", { onclick: () => offerToSisters(editor) }, "Copy range…"),
      (laid || isSplit) &&
        h("button.small", { onclick: removeArrow }, isSplit ? "Remove arrow" : "Rub out"),
    ]);
  }
  return { element: h("div", arrowForm, disarmed), draw, rangeBox: range.box };
}

/** @type {(view: View, ship: OwnShip, arrow: Arrow) => string} */
export const arrowInBrief = (view, ship, { battery, shells, range }) =>
  `${shells} × ${bore(batteryOf(view, ship, battery).calibre)} ${range === null ? "not laid" : `at ${figure(range)}`}`;
