/** Short messages between allies. Strangers have fixed phrases in their place. */

import { openDialog } from "../dialogs.js";
import { icon } from "../icons.js";
import { draftsOf } from "../keyring.js";
import { t } from "../messages.js";
import { nameOf } from "../names.js";
import { attempt, toast } from "../notices.js";
import { afterRedraw, h, redraw } from "../render.js";
import { play } from "../sound.js";

/** @import { Signal } from "./connection.js" */
/** @import { Session } from "./session.js" */

/** They are sent in English, so that each ally reads them in their own language. */
const COMMON_SIGNALS = new Map([
  ["Follow me", t("Follow me")],
  ["Engage more closely", t("Engage more closely")],
  ["Break off", t("Break off")],
  ["I need help", t("I need help")],
]);

/** @param {Signal} signal */
const wordSignal = ({ text }) => COMMON_SIGNALS.get(text) ?? text;

export class Signals {
  /** @type {import("../dialogs.js").Dialog | undefined} */
  #dialog;
  #typed = "";
  #bell = 0;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  get #drafts() {
    return draftsOf(this.#session.id, this.#session.envelope.seat);
  }

  get #hasAllies() {
    const { envelope, handOverTo } = this.#session;
    const { seats, side } = envelope;
    const allies = seats.filter((each) => each.side === side && each.kind !== "computer");
    return side !== null && allies.length > 1 && handOverTo === undefined;
  }

  get #unread() {
    const { signals, envelope } = this.#session;
    const read = this.#drafts.recall("signals-read") ?? -1;
    return signals.filter(({ id, seat }) => id > read && seat !== envelope.seat);
  }

  /** A signal has come. */
  receive() {
    if (this.#dialog?.isOpen) return this.#read();
    redraw();
    // On connecting they come all at once, and only the last is worth a notice.
    clearTimeout(this.#bell);
    this.#bell = setTimeout(() => {
      const latest = this.#unread.at(-1);
      if (!latest || !this.#hasAllies) return;
      toast(t("{sender}: {signal}", { sender: this.#sender(latest), signal: wordSignal(latest) }));
      play("signal");
    }, 100);
  }

  button() {
    if (this.#session.envelope.strangers) return this.#session.phrases.button();
    if (!this.#hasAllies) return undefined;
    const label = t("Signals");
    const onclick = () => {
      this.#typed = "";
      this.#dialog = openDialog(label, () => this.#view());
      this.#read();
    };
    return h(
      "button.quiet.icon-only",
      { "aria-label": label, title: label, "data-unread": this.#unread.length || null, onclick },
      icon("signal"),
    );
  }

  #read() {
    this.#drafts.remember("signals-read", this.#session.signals.at(-1)?.id);
    afterRedraw(() => {
      const log = document.querySelector(".signals");
      log?.scrollTo(0, log.scrollHeight);
    });
  }

  #view() {
    const lines = this.#session.signals.map((signal) =>
      h("p", h("bdi", this.#sender(signal)), " ", wordSignal(signal)),
    );
    const ready = [...COMMON_SIGNALS].map(([text, words]) =>
      h("button.small", { onclick: () => attempt(() => this.#send(text)) }, words),
    );
    return [
      h(
        "div.signals",
        { role: "log", "aria-label": t("Signals so far"), tabindex: 0 },
        lines.length ? lines : h("p.soft", t("Only your own side sees these.")),
      ),
      h("div.row", ready),
      h(
        "form.row.signal-form",
        { onsubmit: (event) => this.#submit(event) },
        h("input", {
          "aria-label": t("Signal"),
          maxlength: 200,
          autofocus: true,
          value: this.#typed,
          oninput: ({ target }) => (this.#typed = target.value),
        }),
        h("button.primary", t("Send")),
      ),
    ];
  }

  /** @param {SubmitEvent} event */
  async #submit(event) {
    event.preventDefault();
    const text = this.#typed;
    if (!text.trim()) return;
    await attempt(async () => {
      await this.#send(text);
      // The next signal may be half written by now.
      if (this.#typed.startsWith(text)) this.#typed = this.#typed.slice(text.length);
    });
  }

  /** @param {string} text */
  #send(text) {
    return this.#session.request("/signals", { text });
  }

  /** @param {Signal} signal */
  #sender({ seat }) {
    return nameOf(this.#session.envelope.seats, seat);
  }
}
