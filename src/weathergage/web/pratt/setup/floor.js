/** The floor of the battle being set up, on which ships are moved by pointer, keys or figures. */

import { icon, iconButton } from "../../common/icons.js";
import { rich, t, tc } from "../../common/messages.js";
import { sideName } from "../../common/names.js";
import { h, redraw } from "../../common/render.js";
import { fleetOf, SIDES } from "../ships/picks.js";
import { along } from "../geometry.js";
import { Chart, roomRound, shipAt } from "../stage/chart.js";
import { numberField } from "./fields.js";
import { ShipMover } from "./ship-mover.js";
import { briefingOf } from "./scenarios.js";
import { termsFields } from "./terms.js";

/** @import { Point } from "../geometry.js" */
/** @import { BattleSetup } from "./battle-setup.js" */

const TURN = 15;
const LONG_STRIDE = 10;
const ZOOM = 1.5;
/** @type {Record<string, number>} */
const BEARING_KEYS = { ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 };
/** @type {Record<string, number>} */
const TURN_KEYS = { ",": -TURN, ".": TURN };

export class SetupFloor {
  /** What is framed stays put while a ship is carried across it. @type {Point[]} */
  #framed = [];
  #chart = new Chart({
    tap: (point, reach) => this.#tap(point, reach),
    grab: (point, reach) => this.#grab(point, reach),
  });
  #setup;
  #mover;

  /** @param {BattleSetup} setup */
  constructor(setup) {
    this.#setup = setup;
    this.#mover = new ShipMover(setup);
  }

  showEveryShip() {
    this.#framed = this.#mover.models.flatMap(roomRound);
    this.#chart.frame();
  }

  view() {
    const { draft, isOwn } = this.#setup;
    return h(
      "section.card",
      { id: "floor", "aria-label": t("The battle") },
      briefingOf(draft.terms),
      this.#chartView(),
      isOwn &&
        h(
          "div.stack.arranging",
          h("div.placing", this.#shipField(), this.#helm()),
          this.#deploying(),
          h("details", h("summary", t("Title, floor and nightfall")), termsFields(this.#setup)),
        ),
    );
  }

  #chartView() {
    const chart = this.#chart;
    const scene = { floor: this.#setup.draft.terms.floor, ships: this.#mover.models };
    // Caught on the way down, since the chart would pan for the same keys.
    const attach = (/** @type {HTMLElement} */ element) =>
      element.addEventListener("keydown", (event) => this.#steer(event), { capture: true });
    return h(
      "div.chart",
      { id: "chart", attach },
      chart.view(t("The floor, with both fleets at their starting places"), scene, this.#framed),
      h(
        "div.zooms",
        iconButton("plus", t("Zoom in"), () => chart.zoom(ZOOM)),
        iconButton("minus", t("Zoom out"), () => chart.zoom(1 / ZOOM)),
        iconButton("target", t("Show every ship"), () => this.showEveryShip()),
      ),
    );
  }

  #shipField() {
    const groups = SIDES.map((side) => {
      const fleet = fleetOf(this.#setup.ships, side);
      const options = fleet.map(({ name }) => h("option", { value: name }, name));
      return h("optgroup", { label: sideName(side) }, options);
    });
    const select = h(
      "select",
      {
        value: this.#mover.inHand?.name ?? "",
        onchange: ({ target }) => this.#take(target.value),
      },
      h("option", { value: "" }, tc("ship", "None")),
      groups,
    );
    return h("label.field", h("span", t("Ship to place")), select);
  }

  #helm() {
    const mover = this.#mover;
    const { inHand } = mover;
    const together = h("input", {
      type: "checkbox",
      checked: mover.withHerFleet,
      onchange: ({ target }) => (mover.withHerFleet = target.checked),
    });
    return h(
      "fieldset.helm",
      { disabled: !inHand },
      numberField(t("East"), { min: 0 }, inHand?.x, (x) => mover.move({ x })),
      numberField(t("North"), { min: 0 }, inHand?.y, (y) => mover.move({ y })),
      numberField(t("Heading"), { min: -360, max: 360 }, inHand?.heading, (heading) =>
        mover.move({ heading }),
      ),
      h(
        "div.turners",
        iconButton("turn", t("Turn to port"), () => mover.turn(-TURN)),
        iconButton("turn", t("Turn to starboard"), () => mover.turn(TURN)),
      ),
      h("label.row.together", together, t("Her whole fleet with her")),
    );
  }

  #deploying() {
    const hint = rich(
      "Drag a ship, or tap her and then her new place. On the floor, the arrow keys move her, {port} and {starboard} turn her, and {escape} lets go.",
      { port: h("kbd", ","), starboard: h("kbd", "."), escape: h("kbd", t("Esc")) },
    );
    const onclick = () => this.#setup.redeploy();
    return h(
      "div.deploying",
      h("p.soft.hint", hint),
      h("button", { onclick }, icon("shuffle"), t("Deploy automatically")),
    );
  }

  /** @param {string} [name] */
  #take(name) {
    this.#mover.take(name);
    if (this.#mover.inHand) this.#chart.reveal(this.#mover.inHand);
  }

  /**
   * A scenario's ships cannot be moved.
   * @param {Point} point
   * @param {number} reach
   */
  #movableAt(point, reach) {
    return this.#setup.isOwn ? shipAt(this.#mover.models, point, reach) : undefined;
  }

  /**
   * @param {Point} point
   * @param {number} reach
   */
  #tap(point, reach) {
    const ship = this.#movableAt(point, reach);
    if (!ship) this.#mover.move(point);
    else this.#take(ship.name === this.#mover.inHand?.name ? undefined : ship.name);
  }

  /**
   * @param {Point} from
   * @param {number} reach
   */
  #grab(from, reach) {
    const ship = this.#movableAt(from, reach);
    if (!ship) return undefined;
    return (/** @type {Point} */ to) => {
      this.#mover.take(ship.name);
      this.#mover.move({ x: ship.x + to.x - from.x, y: ship.y + to.y - from.y });
    };
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const { key, shiftKey } = event;
    const mover = this.#mover;
    if (!mover.inHand || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in BEARING_KEYS) {
      mover.move(along(mover.inHand, BEARING_KEYS[key], shiftKey ? LONG_STRIDE : 1));
    } else if (key in TURN_KEYS) mover.turn(TURN_KEYS[key]);
    else if (key === "Escape") mover.take(undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
    redraw();
  }
}
