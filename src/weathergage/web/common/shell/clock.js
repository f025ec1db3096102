/** The time left for this move or phase. The server keeps the real clock. */

import { serverNow } from "../api.js";
import { icon } from "../icons.js";
import { t, tn } from "../messages.js";
import { announce } from "../notices.js";
import { h, redraw } from "../render.js";
import { play } from "../sound.js";
import { isMyTurn } from "../status.js";

/** @import { Envelope } from "../envelope.js" */

const LAST_SECONDS = 10;
const TICK = 250;

/** @param {number} seconds */
export function timeLeft(seconds) {
  const [minutes, hours, days] = [60, 3600, 86400].map((unit) => Math.floor(seconds / unit));
  if (days) return t("{days} d {hours} h", { days, hours: hours % 24 });
  if (hours) return t("{hours} h {minutes} m", { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {import("./session.js").Session} session */
export function clock(session) {
  const reading = read(session.envelope);
  if (!reading) return undefined;
  return h(
    "span.clock",
    {
      key: session.envelope.deadline,
      role: "timer",
      "aria-label": t("Time left"),
      class: { urgent: reading.urgent },
      attach: () => run(session),
    },
    icon("clock"),
    h("span", timeLeft(reading.seconds)),
  );
}

/** @param {Envelope} envelope */
function read(envelope) {
  const { deadline, time_limit, outcome } = envelope;
  if (!deadline || !time_limit || outcome) return undefined;
  const seconds = Math.max(0, Math.min(time_limit, Math.ceil(deadline - serverNow())));
  const urgent = isMyTurn(envelope) && seconds <= Math.min(LAST_SECONDS, time_limit / 3);
  return { seconds, urgent };
}

/**
 * Count down to one deadline, with one warning.
 * @param {import("./session.js").Session} session
 * @returns {() => void} Stops it.
 */
function run(session) {
  let shown = "";
  let warned = false;
  const timer = setInterval(() => {
    const { seconds = 0, urgent } = read(session.envelope) ?? {};
    if (urgent && !warned) {
      warned = true;
      announce(tn("{count} second left.", "{count} seconds left.", seconds));
      play("signal");
    }
    if (shown !== timeLeft(seconds)) redraw();
    shown = timeLeft(seconds);
  }, TICK);
  return () => clearInterval(timer);
}
