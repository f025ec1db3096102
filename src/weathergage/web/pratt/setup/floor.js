/** The floor of the battle being set up, with one tool for placing ships and another for drawing land. */

import { iconButton } from "../../common/icons.js";
import { shortcutOf } from "../../common/keyboard.js";
import { t, tn } from "../../common/messages.js";
import { h, redraw } from "../../common/render.js";
import { EDGES } from "../objectives.js";
import { SIDES } from "../ships/picks.js";
import { Chart, roomRound } from "../stage/chart.js";
import { briefingOf } from "./briefing.js";
import { faultsOf, strandedIn } from "./faults.js";
import { segmentsField } from "./fields.js";
import { paintHandles } from "./land/handles.js";
import { LandTool } from "./land/tool.js";
import { BattleOptions } from "./options.js";
import { ShipTool } from "./ship-tool.js";
import { straysButton } from "./terms.js";

/** @import { Child } from "../../common/render.js" */
/** @import { Point } from "../geometry.js" */
/** @import { Scene } from "../scene.js" */
/** @import { BattleSetup } from "./battle-setup.js" */
/**
 * @typedef {object} Tool
 * @property {(point: Point, reach: number) => void} tap
 * @property {(from: Point, reach: number) => ((to: Point) => void) | undefined} grab
 * @property {(bearing: number, inches: number) => boolean} step An arrow key, and whether it was of use.
 * @property {(key: string) => boolean} press Any other.
 * @property {() => void} letGo
 * @property {() => Child} view
 */

const LONG_STRIDE = 10;
const ZOOM = 1.5;
/** @type {Record<string, number>} */
const BEARING_KEYS = { ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 };
const TOOL_NAMES = [
  ["ships", t("Place ships")],
  ["land", t("Draw land")],
];

export class SetupFloor {
  /** What is framed stays put while a ship is carried across it. None is the whole floor. @type {Point[]} */
  #framed = [];
  #chart = new Chart({
    tap: (point, reach) => this.#tool?.tap(point, reach),
    grab: (point, reach) => this.#tool?.grab(point, reach),
  });
  #toolName = "ships";
  #setup;
  #ships;
  #land;
  #options;

  /** @param {BattleSetup} setup */
  constructor(setup) {
    const reveal = (/** @type {Point} */ point) => this.#chart.reveal(point);
    this.#setup = setup;
    this.#ships = new ShipTool(setup, reveal);
    this.#land = new LandTool(setup, reveal);
    this.#options = new BattleOptions(setup);
  }

  /** Land and a way out make sense only against the edges of the floor. */
  showEveryShip() {
    const { land, objectives } = this.#setup.draft.terms;
    const isWhole = this.#tool === this.#land || land?.length || objectives?.length;
    this.#framed = isWhole ? [] : this.#ships.models.flatMap(roomRound);
    this.#chart.frame();
  }

  /** @param {string} [side] The one that the player takes. An organiser has none. */
  view(side) {
    const tool = this.#tool;
    return h(
      "section.card",
      { key: "floor", id: "floor", "aria-label": t("The battle") },
      briefingOf(this.#setup.draft.terms, side, this.#setup.unit),
      this.#chartView(side),
      tool && [
        h(
          "div.stack.arranging",
          straysButton(this.#setup),
          segmentsField(t("On the floor"), "tool", TOOL_NAMES, this.#toolName, (name) =>
            this.#pickUp(name),
          ),
          h("div.stack", { key: this.#toolName }, tool.view()),
        ),
        this.#options.view(side ?? SIDES[0]),
      ],
    );
  }

  /** A scenario cannot be changed. @returns {Tool | undefined} */
  get #tool() {
    if (!this.#setup.isOwn) return undefined;
    return this.#toolName === "land" ? this.#land : this.#ships;
  }

  /** @param {string} name */
  #pickUp(name) {
    this.#tool?.letGo();
    this.#toolName = name;
    this.showEveryShip();
  }

  /** @param {string} [side] Only its way out is shown, and the ships that it knows of. @returns {Scene} */
  #scene(side) {
    const { floor, land, visibility, objectives = [] } = this.#setup.draft.terms;
    const escapes = objectives.filter(
      (each) => each.side === (side ?? each.side) && each.goal === "escape",
    );
    const exits = EDGES.filter((exit) =>
      escapes.some(({ edge = "any" }) => [exit, "any"].includes(edge)),
    );
    const shown = new Set(this.#setup.shownTo(side).map(({ name }) => name));
    const ships = this.#ships.models.filter(({ name }) => shown.has(name));
    return { floor, land, visibility, exits, ships };
  }

  get #overlay() {
    const stranded = strandedIn(this.#setup.draft).map(({ x, y }) => ({ x, y }));
    return { marks: { ...this.#land.handles, stranded }, paint: paintHandles };
  }

  /** @param {string} [side] */
  #chartView(side) {
    const chart = this.#chart;
    const label = t("The floor, with both fleets at their starting places");
    // Caught on the way down, since the chart would pan for the same keys.
    const attach = (/** @type {HTMLElement} */ element) =>
      element.addEventListener("keydown", (event) => this.#hear(event), { capture: true });
    return h(
      "div.chart",
      { id: "chart", class: { roomy: this.#setup.isOwn || !this.#framed.length }, attach },
      chart.view(label, this.#scene(side), this.#framed, this.#overlay),
      h(
        "div.zooms",
        iconButton("plus", t("Zoom in"), () => chart.zoom(ZOOM)),
        iconButton("minus", t("Zoom out"), () => chart.zoom(1 / ZOOM)),
        iconButton("target", t("Show every ship"), () => this.showEveryShip()),
      ),
      this.#faults(),
    );
  }

  /** They lie over the chart, so that nothing moves under a finger when one comes or goes. */
  #faults() {
    const [first, ...others] = faultsOf(this.#setup.draft, this.#land.unfinished);
    const more = tn(
      "There is {count} more fault.",
      "There are {count} more faults.",
      others.length,
    );
    return h("p.problem.faults", { role: "status" }, first, others.length > 0 && [" ", more]);
  }

  /** @param {KeyboardEvent} event */
  #hear(event) {
    const { key, shiftKey, target } = event;
    const tool = this.#tool;
    const isShortcut = event.ctrlKey || event.metaKey;
    // Enter and the space bar belong to a zoom button that has the focus.
    const isPressing = target instanceof HTMLButtonElement && [" ", "Enter"].includes(key);
    if (!tool || isPressing || event.altKey || isShortcut) return;
    const isUsed =
      key in BEARING_KEYS
        ? tool.step(BEARING_KEYS[key], shiftKey ? LONG_STRIDE : 1)
        : tool.press(shortcutOf(event));
    if (!isUsed) return;
    event.preventDefault();
    event.stopPropagation();
    redraw();
  }
}
