/** Drawing and reshaping the land of the player's own battle. */

import { distanceToEdge } from "../../coast.js";
import { distance, least, mix } from "../../geometry.js";
import { keptOn } from "../deployment.js";
import { covers, FEWEST_CORNERS, pointOf, shifted, stretchesOf, touchesFloor } from "./islands.js";

/** @import { Point } from "../../geometry.js" */
/** @import { BattleSetup } from "../battle-setup.js" */
/** @import { Island } from "./islands.js" */
/**
 * @typedef {object} Hand
 * @property {number} [island] Its place in the land. One that is about to be drawn has none.
 * @property {number} [corner]
 * @property {boolean} [isDrawing]
 */

/** @type {Island[]} */
const NO_LAND = [];
const MOST_HANDS = 200;
/** The share of a fingertip in which a tap is taken to be on a shore, or to repeat the last. */
const CLOSE = 0.6;

export class LandEditor {
  /** @type {Hand} */
  #hand = {};
  /** As it was left. The hand means nothing once something else has changed it. */
  #left = NO_LAND;
  /** What was in hand with each earlier land, by its JSON, for when it is brought back. @type {Map<string, Hand>} */
  #hands = new Map();
  #setup;

  /** @param {BattleSetup} setup */
  constructor(setup) {
    this.#setup = setup;
  }

  get land() {
    return this.#setup.draft.terms.land ?? NO_LAND;
  }

  /** @returns {Hand} */
  get hand() {
    return this.land === this.#left
      ? this.#hand
      : (this.#hands.get(JSON.stringify(this.land)) ?? {});
  }

  /** The one in hand. @returns {Island | undefined} */
  get island() {
    return this.land[this.hand.island ?? -1];
  }

  /** The one in hand. */
  get corner() {
    const corner = this.island?.[this.hand.corner ?? -1];
    return corner && pointOf(corner);
  }

  /** Any drawing is finished, and one too short to be an island is rubbed out. @param {Hand} hand */
  take(hand) {
    const whole = this.land.filter(({ length }) => length >= FEWEST_CORNERS);
    if (whole.length < this.land.length) this.#change(whole, {});
    this.#change(this.land, hand);
  }

  begin() {
    this.take({ isDrawing: true });
  }

  letGo() {
    this.take({});
  }

  /** @type {(point: Point, reach: number) => void} */
  tap(point, reach) {
    if (this.hand.isDrawing) return this.#draw(point, reach);
    const { island } = this.hand;
    const corner = this.#cornerAt(point, reach * CLOSE);
    if (corner !== undefined) return this.take({ island, corner });
    const coast = stretchesOf(this.island ?? []);
    const stretch = least(coast, (each) => distanceToEdge(point, each));
    if (stretch && distanceToEdge(point, stretch) <= reach * CLOSE) {
      return this.#insert(coast.indexOf(stretch) + 1, point);
    }
    const under = this.land.findLastIndex((each) => covers(each, point, reach * CLOSE));
    if (under >= 0) this.take({ island: under });
    else if (this.island) this.letGo();
    else this.#plant(point);
  }

  /**
   * Only what is in hand is carried, so that a drag across other land still pans the chart.
   * @type {(from: Point, reach: number) => ((to: Point) => void) | undefined}
   */
  grab(from, reach) {
    const { island, hand } = this;
    if (!island) return undefined;
    const corner = this.#cornerAt(from, reach);
    if (corner === undefined && (hand.isDrawing || !covers(island, from))) return undefined;
    const stroke = {};
    return (to) => {
      if (this.hand.island !== hand.island) return;
      [this.#left, this.#hand] = [this.land, { ...hand, corner }];
      this.#shift(island, [to.x - from.x, to.y - from.y], stroke);
    };
  }

  /** The corner in hand, or else the whole island. @param {Point} by */
  nudge({ x, y }) {
    if (this.island) this.#shift(this.island, [x, y], this.hand);
  }

  /** @param {Partial<Point>} change */
  moveCorner(change) {
    const { island, corner, hand } = this;
    if (!island || !corner) return;
    this.#reshape(island.with(hand.corner ?? 0, this.#onFloor({ ...corner, ...change })), hand);
  }

  /** Halfway from the corner in hand to the next. */
  addCorner() {
    const index = this.hand.corner ?? 0;
    const [from, to] = stretchesOf(this.island ?? [])[index];
    this.#insert(index + 1, { x: mix(from.x, to.x, 0.5), y: mix(from.y, to.y, 0.5) });
  }

  /** An island that cannot spare a corner goes with it. */
  removeCorner() {
    const { island, hand } = this;
    if (!island || hand.corner === undefined) return;
    if (island.length <= (hand.isDrawing ? 1 : FEWEST_CORNERS)) return this.removeIsland();
    const corner = Math.max(0, hand.corner - 1);
    this.#reshape(island.toSpliced(hand.corner, 1), { ...hand, corner });
  }

  removeIsland() {
    const { island } = this.hand;
    if (island !== undefined) this.#change(this.land.toSpliced(island, 1), {});
  }

  /** @type {(point: Point, reach: number) => void} */
  #draw(point, reach) {
    const { island } = this;
    if (!island) return this.#plant(point);
    const at = pointOf(this.#onFloor(point));
    const isOn = (/** @type {number} */ index) =>
      distance(pointOf(island[index]), at) <= reach * CLOSE;
    if (island.length >= FEWEST_CORNERS && isOn(0)) this.letGo();
    else if (!isOn(island.length - 1)) this.#insert(island.length, at);
  }

  /** The first corner of a new island. @param {Point} point */
  #plant(point) {
    const hand = { island: this.land.length, corner: 0, isDrawing: true };
    this.#change([...this.land, [this.#onFloor(point)]], hand);
  }

  /** @type {(corner: number, point: Point) => void} */
  #insert(corner, point) {
    const island = (this.island ?? []).toSpliced(corner, 0, this.#onFloor(point));
    this.#reshape(island, { ...this.hand, corner });
  }

  /** @type {(island: Island, by: number[], stroke: unknown) => void} */
  #shift(island, by, stroke) {
    const { hand } = this;
    const moved = shifted(island, by);
    if (hand.corner !== undefined) {
      const corner = this.#onFloor(pointOf(moved[hand.corner]));
      this.#reshape(island.with(hand.corner, corner), hand, stroke);
    } else if (touchesFloor(moved, this.#floor)) this.#reshape(moved, hand, stroke);
  }

  /** Of the island in hand. @type {(point: Point, reach: number) => number | undefined} */
  #cornerAt(point, reach) {
    const gaps = this.island?.map((corner) => distance(pointOf(corner), point)) ?? [];
    const nearest = Math.min(...gaps);
    return nearest <= reach ? gaps.indexOf(nearest) : undefined;
  }

  get #floor() {
    return this.#setup.draft.terms.floor;
  }

  /** @param {Point} point */
  #onFloor(point) {
    const { x, y } = keptOn(point, this.#floor, this.#setup.unit);
    return [x, y];
  }

  /** @type {(island: Island, hand: Hand, stroke?: unknown) => void} */
  #reshape(island, hand, stroke) {
    this.#change(this.land.with(hand.island ?? 0, island), hand, stroke);
  }

  /**
   * @param {Island[]} land
   * @param {Hand} hand
   * @param {unknown} [stroke] Changes that share one, such as those of a drag, are undone together.
   */
  #change(land, hand, stroke) {
    if (land !== this.land) this.#setup.setLand(land, stroke);
    [this.#left, this.#hand] = [land, hand];
    this.#hands.set(JSON.stringify(land), hand);
    if (this.#hands.size > MOST_HANDS) this.#hands.delete([...this.#hands.keys()][0]);
  }
}
