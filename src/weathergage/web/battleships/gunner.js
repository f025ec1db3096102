/** Choosing squares and firing at them: one at a click, or a salvo gathered first. */

import { icon } from "../common/icons.js";
import { t } from "../common/messages.js";
import { toast } from "../common/notices.js";
import { h } from "../common/render.js";
import { play } from "../common/sound.js";
import { isMyTurn } from "../common/status.js";
import { squareName } from "./names.js";

export class Gunner {
  #context;
  #onFire;

  /**
   * @param {import("./types.js").Context} context
   * @param {() => void} onFire
   */
  constructor(context, onFire) {
    this.#context = context;
    this.#onFire = onFire;
  }

  /** The squares that are chosen or on their way, and not yet answered. @returns {string[]} */
  get aimed() {
    const sent = this.#context.waiting.flatMap(({ squares }) => squares ?? []);
    return [...new Set([...sent, ...this.#salvo])].filter((square) => !this.#isShot(square));
  }

  /** How many more squares this turn must name. */
  get wanting() {
    return this.#context.envelope.view.allowance - this.#salvo.length;
  }

  /** @param {string} square */
  pick(square) {
    const { phase, salvo } = this.#context.envelope.view;
    if (phase !== "firing") return;
    if (this.#isShot(square))
      toast(t("You have already fired at {square}.", { square: squareName(square) }));
    else if (salvo) this.#lay(square);
    else this.#fire([square]);
  }

  button() {
    const { envelope, sent } = this.#context;
    const { phase, salvo, allowance } = envelope.view;
    if (!salvo || phase !== "firing") return undefined;
    const ready = this.wanting === 0 && isMyTurn(envelope) && !sent;
    return h(
      "button.primary.fire",
      // Not `disabled`, which would throw the keyboard off the button as soon as it was pressed.
      { "aria-disabled": !ready, onclick: () => ready && this.#fire(this.#salvo) },
      icon("target"),
      h("span", t("Fire {laid} of {allowance}", { laid: this.#salvo.length, allowance })),
    );
  }

  /** The salvo as it is laid so far. It shrinks when a ship is lost. */
  get #salvo() {
    const { outcome, view } = this.#context.envelope;
    /** @type {string[]} */
    const laid = (!outcome && this.#context.recall("aimed")) || [];
    return laid.filter((square) => !this.#isShot(square)).slice(0, view.allowance);
  }

  /**
   * A salvo may be laid while the enemy thinks. One square too many takes the place of the first.
   * @param {string} square
   */
  #lay(square) {
    const { envelope, sent } = this.#context;
    if (sent) return;
    const others = this.#salvo.filter((each) => each !== square);
    const laid = this.#salvo.includes(square) ? others : [...others, square];
    this.#context.remember("aimed", laid.slice(-envelope.view.allowance));
    play("place");
  }

  /** @param {string[]} squares */
  #fire(squares) {
    if (!isMyTurn(this.#context.envelope)) return;
    this.#onFire();
    this.#context.send({ type: "fire", squares });
  }

  /** @param {string} square */
  #isShot(square) {
    return this.#context.envelope.view.shots.some((shot) => shot.square === square);
  }
}
