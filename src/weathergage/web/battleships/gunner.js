/** Choosing squares and firing at them: one at a click, or a salvo gathered first. */

import { h } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { toast } from "../common/notices.js";
import { play } from "../common/sound.js";
import { isMyTurn } from "../common/status.js";
import { hurry } from "./effects.js";

/** @typedef {import("./types.js").Envelope} Envelope */

export class Gunner {
  /** @type {string[]} */
  #aimed;
  /** @type {number | undefined} */
  #firedInStep;
  #count = h("span");
  button = h("button.primary.fire", { onclick: () => this.#fire() }, icon("target"), this.#count);

  /**
   * @param {import("../common/types.js").SeatContext} context
   * @param {Envelope} envelope
   * @param {() => void} onChange
   */
  constructor(context, envelope, onChange) {
    this.context = context;
    this.envelope = envelope;
    this.onChange = onChange;
    this.#aimed = context.recall("aimed") ?? [];
  }

  get aimed() {
    return this.#aimed;
  }

  /** How many more squares this turn must name. */
  get wanting() {
    return this.envelope.view.allowance - this.#aimed.length;
  }

  /** Ends with the step, since the socket may bring the next turn before a shot is answered. */
  get #firing() {
    return this.#firedInStep === this.envelope.step;
  }

  /** @param {Envelope} envelope */
  update(envelope) {
    this.envelope = envelope;
    const aiming = !envelope.outcome && (envelope.view.salvo || this.#firing);
    const open = aiming ? this.#aimed.filter((square) => !this.#isShot(square)) : [];
    this.#aim(open.slice(0, envelope.view.allowance));
  }

  /** @param {string} square */
  pick(square) {
    const { phase, salvo, allowance } = this.envelope.view;
    if (phase !== "firing" || this.#firing) return;
    if (this.#isShot(square)) return toast(`You have already fired at ${square}.`);
    if (!salvo) {
      if (!isMyTurn(this.envelope)) return;
      this.#aim([square]);
      return void this.#fire();
    }
    // A salvo may be laid while the enemy thinks. One square too many takes the place of the first.
    const others = this.#aimed.filter((each) => each !== square);
    this.#aim(this.#aimed.includes(square) ? others : [...others, square].slice(-allowance));
    play("place");
    this.onChange();
  }

  async #fire() {
    if (this.#firing || this.wanting > 0 || !isMyTurn(this.envelope)) return;
    const { step } = this.envelope;
    this.#firedInStep = step;
    hurry();
    this.onChange();
    await this.context.act({ type: "fire", squares: this.#aimed });
    if (this.#firedInStep === step) this.#firedInStep = undefined;
    this.update(this.envelope);
    this.onChange();
  }

  /** @param {string[]} squares */
  #aim(squares) {
    const { salvo, phase, allowance } = this.envelope.view;
    this.#aimed = squares;
    if (salvo) this.context.remember("aimed", squares);
    this.button.hidden = !salvo || phase !== "firing";
    // Not `disabled`, which would throw the keyboard off the button as soon as it was pressed.
    this.button.ariaDisabled = String(this.wanting > 0 || !isMyTurn(this.envelope));
    this.#count.textContent = `Fire ${squares.length} of ${allowance}`;
  }

  /** @param {string} square */
  #isShot(square) {
    return this.envelope.view.shots.some((shot) => shot.square === square);
  }
}
