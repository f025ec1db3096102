/** The time left for this move or phase. The server keeps the real clock. */

import { serverNow } from "../api.js";
import { icon } from "../icons.js";
import { t, tn } from "../messages.js";
import { announce } from "../notices.js";
import { clamp } from "../numbers.js";
import { h, redraw } from "../render.js";
import { connectionTrouble } from "../retry.js";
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
  if (isAbandoned(session.envelope))
    return paused(t("Everybody had left, so the clock waits for the next order."));
  const reading = read(session.envelope);
  if (!reading) return undefined;
  if (session.clockHeld) return paused(t("No time is lost while the server cannot take a move."));
  // The page cannot tell whose fault it is, and only the server's is made good.
  const inDoubt = Boolean(connectionTrouble());
  const time = timeLeft(reading.seconds);
  return h(
    "span.clock",
    {
      key: session.envelope.deadline,
      role: "timer",
      "aria-label": t("Time left"),
      title: inDoubt ? t("If the server is down, you will get the lost time back.") : undefined,
      class: { urgent: reading.urgent },
      attach: () => run(session),
    },
    icon("clock"),
    inDoubt
      ? h("span", { "data-short": `${time}+` }, h("span", t("{time} or more", { time })))
      : h("span", time),
  );
}

/** @param {string} reason */
function paused(reason) {
  const about = { key: "paused", role: "timer", "aria-label": t("Time left"), title: reason };
  return h("span.clock", about, icon("clock"), h("span", t("Paused")));
}

/** Nothing else stops the clock of a game that is under way. @param {Envelope} envelope */
function isAbandoned({ time_limit, deadline, outcome, step, seats }) {
  const isUnderWay = step > 0 && !outcome && seats.every(({ kind }) => kind !== "open");
  return isUnderWay && Boolean(time_limit) && !deadline;
}

/** @param {Envelope} envelope */
function read(envelope) {
  const { deadline, time_limit, outcome } = envelope;
  if (!deadline || !time_limit || outcome) return undefined;
  const seconds = clamp(Math.ceil(deadline - serverNow()), 0, time_limit);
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
