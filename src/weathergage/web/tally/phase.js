/** The strip that says where the battle has got to, and lets a referee move it on. */

import { h } from "../common/dom.js";
import { capitalised } from "../common/names.js";
import { announce } from "../common/notices.js";

/** @import { Part, View } from "./view.js" */

/** Long enough that a tap meant for the phase that another has just ended does not end the next. */
const PAUSE = 1500;

/** @type {(context: import("../common/types.js").SeatContext, referee: boolean) => Part} */
export function phaseStrip(context, referee) {
  const title = h("h2");
  const pending = h("p.soft");
  const button = h("button.primary", { onclick: endPhase });
  /** @type {View | undefined} */
  let view;
  /** The period that this referee has asked to end. @type {number | undefined} */
  let ending;

  /** @param {MouseEvent} event */
  async function endPhase(event) {
    const period = view?.period;
    if (event.detail > 1 || ending === period || button.ariaDisabled) return;
    ending = period;
    await context.act({ type: "end-phase", period, step: null });
    if (ending === period) ending = undefined;
  }

  /** @type {Part["update"]} */
  function update(envelope) {
    const before = view;
    view = envelope.view;
    title.textContent = `Turn ${view.turn} · ${capitalised(view.phase)}`;
    button.textContent = `End ${view.phase}`;
    const waiting = view.entries?.filter(({ status }) => status === "pending").length;
    pending.textContent = waiting ? `${waiting} pending` : "";
    if (!before || before.period === view.period) return;
    announce(title.textContent);
    const endedHere = ending === before.period;
    ending = undefined;
    if (endedHere) return;
    button.ariaDisabled = "true";
    setTimeout(() => (button.ariaDisabled = null), PAUSE);
  }

  return { element: h("header.phase", h("div", title, pending), referee && button), update };
}
