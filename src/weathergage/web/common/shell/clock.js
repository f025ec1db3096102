/** The time left for this move or phase. The server keeps the real clock. */

import { serverNow } from "../api.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { announce } from "../notices.js";
import { play } from "../sound.js";
import { isMyTurn } from "../status.js";

const LAST_SECONDS = 10;

/** @param {number} seconds */
export function timeLeft(seconds) {
  const [minutes, hours, days] = [60, 3600, 86400].map((unit) => Math.floor(seconds / unit));
  if (days) return `${days} d ${hours % 24} h`;
  if (hours) return `${hours} h ${minutes % 60} m`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {import("./session.js").Session} session */
export function clock(session) {
  const figures = h("span");
  const element = h("span.clock", { role: "timer", "aria-label": "Time left" }, icon("clock"));
  element.append(figures);
  let tick = 0;
  /** @type {number | undefined} */
  let warnedOf;

  function draw() {
    clearTimeout(tick);
    const { deadline, time_limit, outcome } = session.envelope;
    element.hidden = !deadline || !time_limit || outcome !== null;
    if (!deadline || !time_limit || outcome) return;
    const seconds = Math.max(0, Math.min(time_limit, Math.ceil(deadline - serverNow())));
    const urgent = isMyTurn(session.envelope) && seconds <= Math.min(LAST_SECONDS, time_limit / 3);
    figures.textContent = timeLeft(seconds);
    element.classList.toggle("urgent", urgent);
    if (urgent && warnedOf !== deadline) {
      warnedOf = deadline;
      announce(`${seconds} seconds left.`);
      play("signal");
    }
    tick = setTimeout(draw, 250);
  }
  return { element, draw };
}
