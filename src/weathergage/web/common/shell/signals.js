/** Short messages between allies. */

import { openDialog } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { iconButton } from "../icons.js";
import { draftsOf } from "../keyring.js";
import { nameOf } from "../names.js";
import { attempt, toast } from "../notices.js";
import { play } from "../sound.js";

/** @typedef {import("./session.js").Session} Session */

const COMMON_SIGNALS = ["Follow me", "Engage more closely", "Break off", "I need help"];

/** @param {Session} session */
export function signalsButton(session) {
  const element = iconButton("signal", "Signals", open);
  const log = h("div.signals", { role: "log", "aria-label": "Signals so far", tabindex: 0 });
  const drafts = () => draftsOf(session.id, session.envelope.seat);

  /** @param {import("./connection.js").Signal} signal */
  const sender = (signal) => nameOf(session.envelope.seats, signal.seat);

  function unread() {
    const read = drafts().recall("signals-read") ?? -1;
    return session.signals.filter(({ id, seat }) => id > read && seat !== session.envelope.seat);
  }

  function draw() {
    const { seats, side } = session.envelope;
    const allies = seats.filter((each) => each.side === side && each.kind !== "computer");
    element.hidden = side === null || allies.length < 2 || session.handOverTo !== undefined;
    const { length } = unread();
    if (length) element.dataset.unread = String(length);
    else delete element.dataset.unread;
  }

  function drawLog() {
    const lines = session.signals.map((each) => h("p", h("bdi", sender(each)), " ", each.text));
    fill(log, lines.length ? lines : h("p.soft", "Only your own side sees these."));
    log.scrollTop = log.scrollHeight;
    drafts().remember("signals-read", session.signals.at(-1)?.id);
    draw();
  }

  /** @param {string} text */
  const send = (text) => session.request("/signals", { text });

  function open() {
    const input = h("input", { "aria-label": "Signal", maxlength: 200, autofocus: true });
    /** @param {SubmitEvent} event */
    function onsubmit(event) {
      event.preventDefault();
      const text = input.value;
      if (!text.trim()) return;
      attempt(async () => {
        await send(text);
        // The next signal may be half written by now.
        if (input.value.startsWith(text)) input.value = input.value.slice(text.length);
      });
    }
    const ready = COMMON_SIGNALS.map((text) =>
      h("button.small", { onclick: () => attempt(() => send(text)) }, text),
    );
    const form = h("form.row.signal-form", { onsubmit }, input, h("button.primary", "Send"));
    openDialog("Signals", log, h("div.row", ready), form);
    drawLog();
  }

  let bell = 0;
  session.addEventListener("signals", () => {
    if (log.isConnected) return drawLog();
    draw();
    // On connecting they come all at once, and only the last is worth a notice.
    clearTimeout(bell);
    bell = setTimeout(() => {
      const latest = unread().at(-1);
      if (!latest || element.hidden) return;
      toast(`${sender(latest)}: ${latest.text}`);
      play("signal");
    }, 100);
  });
  return { element, draw };
}
