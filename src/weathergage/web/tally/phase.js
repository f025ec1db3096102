/** The strip that says where the battle has got to, and lets a referee move it on. */

import { isSecondClick } from "../common/clicks.js";
import { t, tn } from "../common/messages.js";
import { h, redraw } from "../common/render.js";
import { expectedPeriod, when } from "./view.js";
import { endOf, phaseTitle } from "./words.js";

/** @import { Context } from "./view.js" */

/** Long enough that a tap meant for the phase that another has just ended does not end the next. */
const PAUSE = 1500;

/**
 * @param {Context} context
 * @param {import("../common/render.js").Child} [button]
 */
export function phaseStrip(context, button) {
  const { entries = [], period } = context.envelope.view;
  const expected = expectedPeriod(context);
  const pending = entries.filter(({ status }) => status === "pending").length;
  const note =
    expected === period
      ? pending > 0 && h("p.soft", tn("{count} pending", "{count} pending", pending))
      : h("p.unsent", t("Not yet sent"));
  return h("header.phase", h("div", h("h2", phaseTitle(when(expected))), note), button);
}

export class EndPhaseButton {
  #paused = false;
  #context;
  #pressed;

  /**
   * @param {Context} context
   * @param {() => unknown} pressed
   */
  constructor(context, pressed) {
    this.#context = context;
    this.#pressed = pressed;
  }

  pause() {
    this.#paused = true;
    setTimeout(() => {
      this.#paused = false;
      redraw();
    }, PAUSE);
  }

  view() {
    const period = expectedPeriod(this.#context);
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (this.#paused || isSecondClick(event)) return;
      this.#context.send({ type: "end-phase", period, step: null });
      this.#pressed();
    };
    const attributes = { onclick, "aria-disabled": this.#paused || null };
    return h("button.primary", attributes, endOf(when(period).phase));
  }
}
