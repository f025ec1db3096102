/** The strip that says where the battle has got to, and lets a referee move it on. */

import { isSecondClick } from "../common/clicks.js";
import { t, tn } from "../common/messages.js";
import { h } from "../common/render.js";
import { Pause } from "./pause.js";
import { presentPeriod, sendFor, when } from "./periods.js";
import { endPhaseLabel, phaseTitle } from "./words.js";

/** @import { Child } from "../common/render.js" */
/** @import { Context } from "./view.js" */

/** Long enough that a tap meant for the phase that another has just ended does not end the next. */
const PAUSE = 1500;

/**
 * @param {Context} context
 * @param {Child} [buttons]
 */
export function phaseStrip(context, buttons) {
  const title = phaseTitle(when(presentPeriod(context)));
  return h("header.phase", h("div", h("h2", title), note(context)), buttons);
}

/** @param {Context} context */
function note(context) {
  const { entries = [], period, turn, last_turn } = context.envelope.view;
  if (!context.online) return h("p.unsent", t("Offline: may be behind"));
  if (presentPeriod(context) !== period) return h("p.unsent", t("Not yet sent"));
  const pending = entries.filter(({ status }) => status === "pending").length;
  const notes = [
    turn === last_turn && t("Last turn"),
    pending > 0 && tn("{count} pending", "{count} pending", pending),
  ];
  return h("p.soft", notes.filter(Boolean).join(" · "));
}

export class EndPhaseButton {
  pause = new Pause(PAUSE);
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

  view() {
    const period = presentPeriod(this.#context);
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (this.pause.isOn || isSecondClick(event)) return;
      sendFor(this.#context, { type: "end-phase" }, period);
      this.#pressed();
    };
    const attributes = { onclick, "aria-disabled": this.pause.isOn || null };
    return h("button.primary", attributes, endPhaseLabel(when(period).phase));
  }
}
