/** The set-up floor while ships are being placed: what taps and keys do there, and the controls under it. */

import { icon, iconButton } from "../../common/icons.js";
import { isSecondClick } from "../../common/clicks.js";
import { rich, t, tc } from "../../common/messages.js";
import { sideName } from "../../common/names.js";
import { toast } from "../../common/notices.js";
import { h } from "../../common/render.js";
import { along } from "../geometry.js";
import { fleetOf, SIDES } from "../ships/picks.js";
import { shipAt } from "../stage/chart.js";
import { arrivalOf } from "./draft.js";
import { checkField, lengthField, numberField } from "./fields.js";
import { ShipMover } from "./ship-mover.js";
import { scatterFields } from "./terms.js";

/** @import { Point } from "../geometry.js" */
/** @import { BattleSetup } from "./battle-setup.js" */
/** @import { Berth } from "./draft.js" */
/** @import { Tool } from "./floor.js" */

const TURN = 15;
/** @type {Record<string, number>} */
const TURN_KEYS = { ",": -TURN, ".": TURN };

/** @implements {Tool} */
export class ShipTool {
  #setup;
  #mover;
  #reveal;

  /**
   * @param {BattleSetup} setup
   * @param {(point: Point) => void} reveal Brings a point into the picture.
   */
  constructor(setup, reveal) {
    this.#setup = setup;
    this.#mover = new ShipMover(setup);
    this.#reveal = reveal;
  }

  get models() {
    return this.#mover.models;
  }

  /** @type {Tool["tap"]} */
  tap(point, reach) {
    const ship = shipAt(this.models, point, reach);
    if (!ship) this.#mover.move(point);
    else this.#take(ship.name === this.#mover.inHand?.name ? undefined : ship.name);
  }

  /** @type {Tool["grab"]} */
  grab(from, reach) {
    const ship = shipAt(this.models, from, reach);
    if (!ship) return undefined;
    const stroke = {};
    return (to) => {
      this.#mover.take(ship.name);
      this.#mover.move({ x: ship.x + to.x - from.x, y: ship.y + to.y - from.y }, stroke);
    };
  }

  /** @type {Tool["step"]} */
  step(bearing, inches) {
    const { inHand } = this.#mover;
    if (inHand) this.#mover.move(along(inHand, bearing, inches), inHand);
    return Boolean(inHand);
  }

  /** @type {Tool["press"]} */
  press(key) {
    if (!this.#mover.inHand) return false;
    if (key in TURN_KEYS) this.#mover.turn(TURN_KEYS[key]);
    else if (key === "Escape") this.letGo();
    else return false;
    return true;
  }

  letGo() {
    this.#mover.take(undefined);
  }

  view() {
    if (this.#setup.ships.length === 0) {
      return h("p", h("a", { href: "#fleets" }, t("Choose the fleets")));
    }
    return [
      h("div.placing", this.#shipField(), this.#helm()),
      this.#deploying(),
      scatterFields(this.#setup),
    ];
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
    const { unit } = this.#setup;
    const hasWaves = this.#setup.ships.some((ship) => arrivalOf(ship) > 1);
    return h(
      "fieldset.helm",
      { disabled: !inHand },
      lengthField(tc("coordinate", "East"), { min: 0, unit }, inHand?.x, (x) => mover.move({ x })),
      lengthField(tc("coordinate", "North"), { min: 0, unit }, inHand?.y, (y) => mover.move({ y })),
      numberField(t("Heading"), { min: -360, max: 360 }, inHand?.heading, (heading) =>
        mover.move({ heading }),
      ),
      h(
        "div.turners",
        iconButton("turn", t("Turn to port"), () => mover.turn(-TURN)),
        iconButton("turn", t("Turn to starboard"), () => mover.turn(TURN)),
      ),
      checkField(
        hasWaves ? t("Her whole wave with her") : t("Her whole fleet with her"),
        mover.withHerFleet,
        (isOn) => (mover.withHerFleet = isOn),
      ),
    );
  }

  #deploying() {
    const { inHand } = this.#mover;
    const hint = rich(
      "Drag a ship, or tap her and then her new place. On the floor, the arrow keys move her, {port} and {starboard} turn her, and {escape} lets go.",
      { port: h("kbd", ","), starboard: h("kbd", "."), escape: h("kbd", tc("key", "Esc")) },
    );
    const onclick = () => {
      this.#setup.redeploy();
      toast(t("Every ship has been moved. Undo puts them back."));
    };
    return h(
      "div.deploying",
      h("p.soft.hint", hint),
      inHand && this.#turncoatButton(inHand),
      h("button", { onclick }, icon("shuffle"), t("Deploy automatically")),
    );
  }

  /** @param {Berth} ship */
  #turncoatButton(ship) {
    const side = SIDES[1 - SIDES.indexOf(ship.side)];
    const onclick = (/** @type {MouseEvent} */ event) =>
      isSecondClick(event) || this.#setup.setSide([ship], side);
    return h("button", { onclick }, t("Give her to {side}", { side: sideName(side) }));
  }

  /** @param {string} [name] */
  #take(name) {
    this.#mover.take(name);
    if (this.#mover.inHand) this.#reveal(this.#mover.inHand);
  }
}
