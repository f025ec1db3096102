// The form for shooting: an arrow's range, aim, shells and interval.

import { t } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { batteryOf, isLaid, mostShells, split, without } from "../orders/arrows.js";
import { isByEye } from "../view.js";
import { captionedDial, choice, smallButton } from "./controls.js";
import { arrowInBrief, guidance, ladderInWords } from "./guidance.js";
import { offerToSisters } from "./sisters.js";

/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @import { Viewpoint } from "../stage/stage.js" */
/** @import { AimControl } from "./aim.js" */
/** @typedef {NonNullable<OrderEditor["arrow"]>} InHand */

/**
 * @param {OrderEditor} editor
 * @param {AimControl} aim
 * @param {Viewpoint} viewpoint
 * @param {() => void} entered called when Enter is pressed on a range
 */
export function gunsForm(editor, aim, viewpoint, entered) {
  const { view, arrow: inHand } = editor;
  if (!inHand) return h("p.note", t("She has no gun that can fire."));
  const { ship, arrows, index, arrow } = inHand;
  const byHand = isByEye(view);
  const choices = arrows.map((each, n) =>
    choice(arrowInBrief(view, ship, each), n === index, () => editor.pick(n)),
  );
  const [shellsCaption, shells] = shellsDial(editor, inHand);
  return h(
    "div.controls.guns",
    h("p.note", guidance(view, ship, arrow, viewpoint)),
    h(
      "div.controls.dials",
      rangeDial(editor, inHand, entered),
      aim.view(ship, arrow.bearing, { nudge: byHand ? 0.5 : 0.2, byHand }),
      shellsCaption,
      h("div.pair", shells, h("div.controls.dials", intervalDial(editor, inHand))),
    ),
    choices.length > 1 && h("div.choices", choices),
    h("p.note", ladderInWords(view, ship, arrow)),
    h("div.row", arrowButtons(editor, inHand)),
  );
}

/** @param {OrderEditor} editor @param {InHand} inHand @param {() => void} entered */
function rangeDial(editor, { ship, arrow }, entered) {
  const reach = batteryOf(editor.view, ship, arrow.battery).range;
  const before = editor.view.log.findLast(
    ({ by, battery }) => by === ship.name && battery === arrow.battery,
  );
  return captionedDial({
    label: t("Range"),
    look: "range",
    value: arrow.range,
    min: Math.min(1, reach),
    max: reach,
    buttons: [
      ["minus", t("Shorter")],
      ["plus", t("Longer")],
    ],
    nudge: 1,
    slider: true,
    typed: true,
    set: (range) => editor.amend({ range }),
    blank: {
      clear: () => editor.amend({ range: null }),
      start: Math.round(before?.range ?? reach / 2),
    },
    entered,
  });
}

/** @param {OrderEditor} editor @param {InHand} inHand */
function shellsDial(editor, { ship, arrows, arrow }) {
  return captionedDial({
    label: t("Shells"),
    value: arrow.shells,
    min: 1,
    max: mostShells(ship, arrows, arrow),
    buttons: [
      ["minus", t("Fewer shells")],
      ["plus", t("More shells")],
    ],
    nudge: 1,
    set: (shells) => editor.amend({ shells }),
  });
}

/** @param {OrderEditor} editor @param {InHand} inHand */
function intervalDial(editor, { ship, arrow }) {
  return captionedDial({
    label: t("Interval"),
    value: arrow.interval,
    min: 0,
    max: batteryOf(editor.view, ship, arrow.battery).range,
    buttons: [
      ["minus", t("Closer together")],
      ["plus", t("Farther apart")],
    ],
    nudge: 0.5,
    typed: true,
    set: (interval) => editor.amend({ interval }),
  });
}

/** @param {OrderEditor} editor @param {InHand} inHand */
function arrowButtons(editor, { ship, arrows, index, arrow }) {
  const isSplit = arrows.some((other) => other !== arrow && other.battery === arrow.battery);
  const mayCopy = isLaid(arrow) && editor.command.units.length > 1;
  function splitArrow() {
    editor.write([ship, split(ship, arrows, index)]);
    editor.pick(index + 1);
  }
  function removeArrow() {
    editor.write([ship, without(arrows, index)]);
    editor.pick(arrows.findIndex(({ battery }) => battery === arrow.battery));
  }
  return [
    mostShells(ship, arrows, arrow) > 1 && smallButton(t("Split battery"), splitArrow),
    mayCopy && smallButton(t("Copy range…"), () => offerToSisters(editor)),
    (isLaid(arrow) || isSplit) &&
      smallButton(isSplit ? t("Remove arrow") : t("Rub out"), removeArrow),
  ];
}
