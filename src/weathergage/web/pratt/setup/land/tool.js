/** The set-up floor while land is being drawn: what taps and keys do there, and the controls under it. */

import { isSecondClick } from "../../../common/clicks.js";
import { selectField } from "../../../common/choices.js";
import { rich, t, tc } from "../../../common/messages.js";
import { announce } from "../../../common/notices.js";
import { h } from "../../../common/render.js";
import { pointsOf } from "../../coast.js";
import { along } from "../../geometry.js";
import { reading } from "../../tape.js";
import { figure } from "../../words.js";
import { keptOn } from "../deployment.js";
import { lengthField } from "../fields.js";
import { FEWEST_CORNERS, tanglesIn } from "./islands.js";
import { Surveyor } from "./surveyor.js";

/** @import { Survey } from "./survey.js" */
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
  #surveyor;
  #reveal;

  /**
   * @param {BattleSetup} setup
   * @param {(point: Point) => void} reveal Brings a point into the picture.
   */
  constructor(setup, reveal) {
    this.#setup = setup;
    this.#surveyor = new Surveyor(setup);
    this.#reveal = reveal;
  }

  /** The island that is still being drawn, if any. */
  get unfinished() {
    return this.#surveyor.hand.isDrawing ? this.#surveyor.island : undefined;
  }

  /** @returns {Survey} */
  get survey() {
    const { land, island, corner } = this.#surveyor;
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
    this.#surveyor.tap(point, reach);
  }

  /** @type {Tool["grab"]} */
  grab(from, reach) {
    return this.#surveyor.grab(from, reach);
  }

  /** @type {Tool["step"]} */
  step(bearing, inches) {
    const surveyor = this.#surveyor;
    if (surveyor.island && !surveyor.hand.isDrawing) {
      surveyor.nudge(along({ x: 0, y: 0 }, bearing, inches));
      this.#cursor = undefined;
    } else {
      this.#cursor = keptOn(along(this.#aim, bearing, inches), this.#setup.draft.terms.floor);
      const { unit } = this.#setup;
      const [x, y] = [this.#cursor.x, this.#cursor.y].map((each) => figure(reading(each, unit)));
      announce(t("East {x}, north {y}", { x, y }));
    }
    const moved = this.#cursor ?? surveyor.corner;
    if (moved) this.#reveal(moved);
    return true;
  }

  /** @type {Tool["press"]} */
  press(key) {
    const surveyor = this.#surveyor;
    if (key === "Enter" || key === " ") this.#tapByKey();
    else if (key === "Delete" || key === "Backspace") this.#remove();
    else if (key === "Escape") surveyor.letGo();
    else return false;
    return true;
  }

  letGo() {
    this.#cursor = undefined;
    this.#surveyor.letGo();
  }

  view() {
    const surveyor = this.#surveyor;
    const { island, corner, hand } = surveyor;
    const isWhole = Boolean(island) && !hand.isDrawing;
    return [
      h(
        "div.surveying",
        hand.isDrawing
          ? command(t("Finish the island"), true, () => surveyor.letGo())
          : command(t("New island"), true, () => surveyor.begin()),
        command(t("Add corner"), isWhole, () => surveyor.addCorner()),
        command(t("Remove corner"), Boolean(corner), () => surveyor.removeCorner()),
        command(t("Remove island"), Boolean(island), () => surveyor.removeIsland()),
      ),
      h("p.hint", { role: "status" }, this.#advice()),
      h("div.placing.corners", this.#islandField(), this.#cornerFields()),
      h("p.soft.hint.keys", keysHint()),
    ];
  }

  get #aim() {
    const [width, depth] = this.#setup.draft.terms.floor;
    return this.#cursor ?? this.#surveyor.corner ?? { x: width / 2, y: depth / 2 };
  }

  /** Enter on the corner just placed finishes the island, to save walking back to the first. */
  #tapByKey() {
    const surveyor = this.#surveyor;
    const corners = this.unfinished?.length ?? 0;
    if (surveyor.island && !corners) return surveyor.letGo();
    this.#cursor = this.#aim;
    surveyor.tap(this.#cursor, KEY_REACH);
    if (corners >= FEWEST_CORNERS && this.unfinished?.length === corners) surveyor.letGo();
  }

  #remove() {
    if (this.#surveyor.corner) this.#surveyor.removeCorner();
    else this.#surveyor.removeIsland();
  }

  #advice() {
    const { island, hand } = this.#surveyor;
    if (hand.isDrawing && island) {
      return t("Tap each corner in turn, round the coast, and the first one again to finish.");
    }
    if (hand.isDrawing) return t("Tap where its first corner is.");
    return island
      ? t("Drag a corner or the whole island. Tap its shore for another corner.")
      : t("Tap the water to begin an island or a coast, or tap land to change it.");
  }

  #islandField() {
    const surveyor = this.#surveyor;
    return numberedField(
      t("Island"),
      tc("island", "None"),
      surveyor.land,
      surveyor.hand.island,
      (island) => surveyor.take({ island }),
    );
  }

  #cornerFields() {
    const surveyor = this.#surveyor;
    const { island, corner, hand } = surveyor;
    const { unit } = this.#setup;
    return [
      h(
        "fieldset",
        { disabled: !island || Boolean(hand.isDrawing) },
        numberedField(t("Corner"), tc("corner", "None"), island ?? [], hand.corner, (corner) =>
          surveyor.take({ ...hand, corner }),
        ),
      ),
      h(
        "fieldset",
        { disabled: !corner },
        lengthField(tc("coordinate", "East"), { min: 0, unit }, corner?.x, (x) =>
          surveyor.moveCorner({ x }),
        ),
        lengthField(tc("coordinate", "North"), { min: 0, unit }, corner?.y, (y) =>
          surveyor.moveCorner({ y }),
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
