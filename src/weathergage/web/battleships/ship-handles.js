/** Ships that can be dragged, tapped or steered by the keyboard. */

import { t } from "../common/messages.js";
import { clamp } from "../common/numbers.js";
import { h } from "../common/render.js";
import { berth } from "./grid.js";
import { hull } from "./hulls.js";
import { shipName, squareName } from "./names.js";
import { ARROWS, squaresOf } from "./squares.js";

/** @import { FleetEditor } from "./fleet-editor.js" */
/** @import { Run } from "./squares.js" */

/**
 * Where a pointer went down on a ship.
 * @typedef {object} Grip
 * @property {number} pointerId
 * @property {string} ship
 * @property {number} x
 * @property {number} y
 * @property {number} side A square's, in pixels.
 * @property {number} pivot Which of her squares it is on.
 */

/** Pixels that a finger may wander and still be tapping. */
const TREMOR = 8;

export class ShipHandles {
  /** @type {Grip | undefined} */
  #grip;

  /** @param {FleetEditor} editor */
  view(editor) {
    const dragging = this.#grip && {
      onpointermove: (/** @type {PointerEvent} */ event) => this.#move(editor, event),
      onpointerup: (/** @type {PointerEvent} */ event) => this.#release(editor, event),
      onpointercancel: (/** @type {PointerEvent} */ event) => this.#release(editor, event),
    };
    return h(
      "div.handles",
      { role: "group", "aria-label": t("Your ships"), ...dragging },
      [...editor.shown].map(([ship, run]) => this.#handle(editor, ship, run)),
    );
  }

  /**
   * @param {FleetEditor} editor
   * @param {string} ship
   * @param {Run} run
   */
  #handle(editor, ship, run) {
    const lifted = editor.lifted === ship;
    const wrong = (lifted || !editor.lifted) && editor.faultOf(ship);
    const middle = Math.floor((run.length - 1) / 2);
    return h(
      "button.ship",
      {
        key: ship,
        type: "button",
        class: { lifted, wrong },
        style: berth(run),
        "data-ship": ship,
        "aria-label": whereSheLies(editor.rules, ship, run),
        "aria-describedby": "placing-keys",
        onpointerdown: (event) => this.#take(ship, run, event),
        // A click with no pointer behind it comes from Enter, Space or a screen reader.
        onclick: ({ detail }) => detail === 0 && editor.turn(ship, middle),
        onkeydown: (event) => steer(editor, ship, event),
      },
      hull(ship, run.length),
    );
  }

  /**
   * @param {string} ship
   * @param {Run} run
   * @param {PointerEvent & {currentTarget: HTMLElement}} event
   */
  #take(ship, { length, down }, { currentTarget: handle, pointerId, button, x, y }) {
    if (this.#grip || button !== 0) return;
    const { left, top } = handle.getBoundingClientRect();
    const side = handle.offsetHeight;
    const pivot = clamp(Math.floor((down ? y - top : x - left) / side), 0, length - 1);
    this.#grip = { pointerId, ship, x, y, side, pivot };
    handle.setPointerCapture(pointerId);
  }

  /**
   * @param {FleetEditor} editor
   * @param {PointerEvent} event
   */
  #move(editor, { pointerId, x, y }) {
    const grip = this.#grip;
    if (grip?.pointerId !== pointerId) return;
    const [across, down] = [x - grip.x, y - grip.y];
    if (!editor.lifted && Math.hypot(across, down) <= TREMOR) return;
    editor.drag(grip.ship, { x: Math.round(across / grip.side), y: Math.round(down / grip.side) });
  }

  /**
   * @param {FleetEditor} editor
   * @param {PointerEvent} event
   */
  #release(editor, { pointerId, type }) {
    const grip = this.#grip;
    if (grip?.pointerId !== pointerId) return;
    this.#grip = undefined;
    if (type === "pointercancel") editor.putBack();
    else if (editor.lifted) editor.drop();
    else editor.turn(grip.ship, grip.pivot);
  }
}

/**
 * @param {import("./types.js").Rules} rules
 * @param {string} name
 * @param {Run} run
 */
export function whereSheLies(rules, name, run) {
  const ship = shipName(rules, name);
  const [from, ...rest] = squaresOf(run).map(squareName);
  if (rest.length === 0) return t("{ship}, {square}", { ship, square: from });
  return t("{ship}, {from} to {to}", { ship, from, to: rest.at(-1) });
}

/**
 * @param {FleetEditor} editor
 * @param {string} ship
 * @param {KeyboardEvent} event
 */
function steer(editor, ship, event) {
  const by = ARROWS[event.key];
  if (!by || event.altKey) return;
  event.preventDefault();
  editor.step(ship, by);
}
