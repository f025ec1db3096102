/** The set-up floor while land is being drawn: what taps and keys do there, and the controls under it. */

import { selectField } from "../../../common/choices.js";
import { isSecondClick } from "../../../common/clicks.js";
import { rich, t, tc } from "../../../common/messages.js";
import { announce } from "../../../common/notices.js";
import { h } from "../../../common/render.js";
import { pointsOf } from "../../coast.js";
import { along } from "../../geometry.js";
import { reading } from "../../tape.js";
import { figure } from "../../words.js";
import { keptOn } from "../deployment.js";
import { lengthField } from "../fields.js";
import { LandEditor } from "./editor.js";
import { FEWEST_CORNERS, tanglesIn } from "./islands.js";

/** @import { Handles } from "./handles.js" */
/** @import { Point } from "../../geometry.js" */
/** @import { BattleSetup } from "../battle-setup.js" */
/** @import { Tool } from "../floor.js" */

/** The keys move in whole inches, so they need no fingertip's allowance. */
const KEY_REACH = 0.9;

/** @implements {Tool} */
export class LandTool {
  /** Where Enter taps. It appears when the keys are first used. @type {Point | undefined} */
  #cursor;
  #setup;
  #editor;
  #reveal;

  /**
   * @param {BattleSetup} setup
   * @param {(point: Point) => void} reveal Brings a point into the picture.
   */
  constructor(setup, reveal) {
    this.#setup = setup;
    this.#editor = new LandEditor(setup);
    this.#reveal = reveal;
  }

  /** The island that is still being drawn, if any. */
  get unfinished() {
    return this.#editor.hand.isDrawing ? this.#editor.island : undefined;
  }

  /** @returns {Handles} */
  get handles() {
    const { land, island, corner } = this.#editor;
    return {
      corners: pointsOf(island ?? []),
      isOpen: this.unfinished !== undefined,
      held: corner,
      cursor: this.#cursor,
      tangles: land.flatMap((each) => tanglesIn(each, each === this.unfinished)),
    };
  }

  /** @type {Tool["tap"]} */
  tap(point, reach) {
    this.#cursor = undefined;
    this.#editor.tap(point, reach);
  }

  /** @type {Tool["grab"]} */
  grab(from, reach) {
    return this.#editor.grab(from, reach);
  }

  /** @type {Tool["step"]} */
  step(bearing, inches) {
    const editor = this.#editor;
    if (editor.island && !editor.hand.isDrawing) {
      editor.nudge(along({ x: 0, y: 0 }, bearing, inches));
      this.#cursor = undefined;
    } else {
      this.#cursor = keptOn(along(this.#aim, bearing, inches), this.#setup.draft.terms.floor);
      const { unit } = this.#setup;
      const [x, y] = [this.#cursor.x, this.#cursor.y].map((each) => figure(reading(each, unit)));
      announce(t("East {x}, north {y}", { x, y }));
    }
    const moved = this.#cursor ?? editor.corner;
    if (moved) this.#reveal(moved);
    return true;
  }

  /** @type {Tool["press"]} */
  press(key) {
    const editor = this.#editor;
    if (key === "Enter" || key === " ") this.#tapByKey();
    else if (key === "Delete" || key === "Backspace") this.#remove();
    else if (key === "Escape") editor.letGo();
    else return false;
    return true;
  }

  letGo() {
    this.#cursor = undefined;
    this.#editor.letGo();
  }

  view() {
    const editor = this.#editor;
    const { island, corner, hand } = editor;
    const isWhole = Boolean(island) && !hand.isDrawing;
    return [
      h(
        "div.land-buttons",
        hand.isDrawing
          ? command(t("Finish the island"), true, () => editor.letGo())
          : command(t("New island"), true, () => editor.begin()),
        command(t("Add corner"), isWhole, () => editor.addCorner()),
        command(t("Remove corner"), Boolean(corner), () => editor.removeCorner()),
        command(t("Remove island"), Boolean(island), () => editor.removeIsland()),
      ),
      h("p.hint", { role: "status" }, this.#advice()),
      h("div.placing.corners", this.#islandField(), this.#cornerFields()),
      h("p.soft.hint.keys", keysHint()),
    ];
  }

  get #aim() {
    const [width, depth] = this.#setup.draft.terms.floor;
    return this.#cursor ?? this.#editor.corner ?? { x: width / 2, y: depth / 2 };
  }

  /** Enter on the corner just placed finishes the island, to save walking back to the first. */
  #tapByKey() {
    const editor = this.#editor;
    const corners = this.unfinished?.length ?? 0;
    if (editor.island && !corners) return editor.letGo();
    this.#cursor = this.#aim;
    editor.tap(this.#cursor, KEY_REACH);
    if (corners >= FEWEST_CORNERS && this.unfinished?.length === corners) editor.letGo();
  }

  #remove() {
    if (this.#editor.corner) this.#editor.removeCorner();
    else this.#editor.removeIsland();
  }

  #advice() {
    const { island, hand } = this.#editor;
    if (hand.isDrawing && island) {
      return t("Tap each corner in turn, round the coast, and the first one again to finish.");
    }
    if (hand.isDrawing) return t("Tap where its first corner is.");
    return island
      ? t("Drag a corner or the whole island. Tap its shore for another corner.")
      : t("Tap the water to begin an island or a coast, or tap land to change it.");
  }

  #islandField() {
    const editor = this.#editor;
    return numberedField(
      t("Island"),
      tc("island", "None"),
      editor.land,
      editor.hand.island,
      (island) => editor.take({ island }),
    );
  }

  #cornerFields() {
    const editor = this.#editor;
    const { island, corner, hand } = editor;
    const { unit } = this.#setup;
    return [
      h(
        "fieldset",
        { disabled: !island || Boolean(hand.isDrawing) },
        numberedField(t("Corner"), tc("corner", "None"), island ?? [], hand.corner, (corner) =>
          editor.take({ ...hand, corner }),
        ),
      ),
      h(
        "fieldset",
        { disabled: !corner },
        lengthField(tc("coordinate", "East"), { min: 0, unit }, corner?.x, (x) =>
          editor.moveCorner({ x }),
        ),
        lengthField(tc("coordinate", "North"), { min: 0, unit }, corner?.y, (y) =>
          editor.moveCorner({ y }),
        ),
      ),
    ];
  }
}

/**
 * It keeps the focus when it has nothing left to do, and a double tap counts once.
 * @param {string} label
 * @param {boolean} isPossible
 * @param {() => void} work
 */
function command(label, isPossible, work) {
  const onclick = (/** @type {MouseEvent} */ event) =>
    isPossible && !isSecondClick(event) && work();
  return h("button", { "aria-disabled": !isPossible, onclick }, label);
}

/**
 * @param {string} caption
 * @param {string} none
 * @param {unknown[]} things
 * @param {number | undefined} chosen
 * @param {(index: number | undefined) => void} choose
 */
function numberedField(caption, none, things, chosen, choose) {
  const options = [["", none], ...things.map((_, index) => [String(index), figure(index + 1)])];
  return selectField(caption, options, String(chosen), (value) =>
    choose(value ? Number(value) : undefined),
  );
}

function keysHint() {
  return rich(
    "On the floor, the arrow keys move a cursor or what is in hand, {enter} places a corner, {remove} removes one, and {escape} lets go.",
    {
      enter: h("kbd", tc("key", "Enter")),
      remove: h("kbd", tc("key", "Del")),
      escape: h("kbd", tc("key", "Esc")),
    },
  );
}
