// The floor from above, from behind a ship or from its edge, with the buttons that choose.

import { h } from "../../common/dom.js";
import { iconButton } from "../../common/icons.js";
import { Chart } from "./chart.js";
import { EyeView } from "./eye.js";

/** @import { Point } from "../geometry.js" */
/** @import { Scene, SceneShip } from "../scene.js" */
/** @import { Handling } from "./chart.js" */
/** @import { Sight, Stance } from "./eye.js" */
/** @typedef {"chart" | Stance} Viewpoint */
/**
 * @typedef {object} Picture
 * @property {Scene} scene
 * @property {Point[]} [action] what the chart keeps in its frame
 * @property {Sight} [sight] where the eye lies; without it there is only the chart
 * @property {Viewpoint} [from] if not as before
 * @property {boolean} [byEye] whether the chart is put away
 */
/**
 * @typedef {object} Looking
 * @property {(bearing: number, ship?: SceneShip) => void} aim
 * @property {(viewpoint: Viewpoint) => void} [chosen] told of the player's own choice
 */

const ZOOM = 1.5;
/** @type {[Viewpoint, name: string, hint: string][]} */
const VIEWPOINTS = [
  ["chart", "Chart", "Look down from above"],
  ["eye", "Eye", "Crouch behind your ship"],
  ["stand", "Stand", "Stand at the edge of the floor"],
];

export class Stage {
  /** @type {Viewpoint} */
  #wanted = "chart";
  /** @type {Picture | undefined} */
  #picture;
  #buttons;
  #chosen;

  /** @param {Handling & Looking} handling */
  constructor(handling) {
    this.#chosen = handling.chosen;
    this.chart = new Chart("The floor from above. Arrow keys pan; plus and minus zoom.", handling);
    this.eye = new EyeView(handling.aim);
    this.#buttons = VIEWPOINTS.map(([viewpoint, name, title]) =>
      h("button.small", { title, onclick: () => this.#choose(viewpoint) }, name),
    );

    const tools = [
      h("div.tools.views", { role: "group", "aria-label": "View" }, this.#buttons),
      h(
        "div.tools.zooms",
        iconButton("plus", "Zoom in", () => this.#zoom(ZOOM)),
        iconButton("minus", "Zoom out", () => this.#zoom(1 / ZOOM)),
        iconButton("target", "Frame the action", () =>
          (this.viewpoint === "chart" ? this.chart : this.eye).frame(),
        ),
      ),
    ];
    this.chart.canvas.overlays = this.eye.canvas.overlays = tools;
    this.element = h("div.floor", this.chart.element, this.eye.element, tools);
  }

  /** The one that is wanted, if it is on offer. */
  get viewpoint() {
    const offered = this.#offered;
    return offered.includes(this.#wanted) ? this.#wanted : offered[0];
  }

  /** @returns {Viewpoint[]} */
  get #offered() {
    if (!this.#picture?.sight) return ["chart"];
    return this.#picture.byEye ? ["eye", "stand"] : ["chart", "eye", "stand"];
  }

  /** Lay something more over the floor, which labels will keep clear of. @param {HTMLElement} tool */
  addTool(tool) {
    this.element.append(tool);
    this.chart.canvas.overlays = this.eye.canvas.overlays = [...this.eye.canvas.overlays, tool];
  }

  nextViewpoint() {
    const offered = this.#offered;
    this.#choose(offered[(offered.indexOf(this.viewpoint) + 1) % offered.length]);
  }

  /** @param {Picture} picture */
  show(picture) {
    this.#picture = picture;
    this.#wanted = picture.from ?? this.#wanted;
    const { scene, action, sight } = picture;
    const { viewpoint } = this;
    const hadFocus = document.activeElement?.matches(".floor > canvas");
    this.chart.element.hidden = viewpoint !== "chart";
    this.eye.element.hidden = viewpoint === "chart";
    if (hadFocus) (viewpoint === "chart" ? this.chart : this.eye).element.focus();
    for (const [index, [each]] of VIEWPOINTS.entries()) {
      this.#buttons[index].ariaPressed = String(each === viewpoint);
      this.#buttons[index].ariaDisabled = String(!this.#offered.includes(each));
    }
    if (sight && viewpoint !== "chart") this.eye.show(scene, sight, viewpoint);
    else this.chart.show(scene, action);
  }

  destroy() {
    this.chart.destroy();
    this.eye.destroy();
  }

  /** @param {Viewpoint} viewpoint */
  #choose(viewpoint) {
    if (!this.#picture || !this.#offered.includes(viewpoint)) return;
    this.show({ ...this.#picture, from: viewpoint });
    this.#chosen?.(viewpoint);
  }

  /** The middle of a battle is bare floor, so the buttons close in on the ship in hand. @param {number} factor */
  #zoom(factor) {
    if (this.viewpoint === "chart") this.chart.closeIn(factor, this.#picture?.sight?.ship);
    else this.eye.zoom(factor);
  }
}
