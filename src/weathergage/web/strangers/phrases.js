/** The few things that strangers can say to each other. */

import { closeDropdown, dropdown } from "../common/dropdown.js";
import { draftsOf } from "../common/keyring.js";
import { t } from "../common/messages.js";
import { nameOf } from "../common/names.js";
import { attempt, toast } from "../common/notices.js";
import { h, redraw } from "../common/render.js";
import { play } from "../common/sound.js";
import { recall, remember } from "../common/storage.js";

/** @import { Phrase } from "../common/shell/connection.js" */
/** @import { Session } from "../common/shell/session.js" */

const PHRASES = new Map([
  ["hello", t("Hello")],
  ["good-luck", t("Good luck")],
  ["good-shot", t("Good shot")],
  ["close-one", t("That was close")],
  ["well-played", t("Well played")],
  ["thanks", t("Thank you")],
  ["goodbye", t("Goodbye")],
]);
const MOST_SHOWN = 4;
const MUTED = "phrases-muted";

export class Phrases {
  /** @type {Phrase[]} */
  #said = [];
  #bell = 0;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Phrase} phrase */
  receive(phrase) {
    if (this.#said.some(({ id }) => id === phrase.id)) return;
    this.#said.push(phrase);
    redraw();
    // On connecting they come all at once, and only the last is worth a notice.
    clearTimeout(this.#bell);
    this.#bell = setTimeout(() => this.#tellLatest(), 100);
  }

  button() {
    if (this.#session.envelope.seat === null) return undefined;
    return dropdown("phrases", "signal", t("Say something"), () => this.#view());
  }

  get #heard() {
    const { seat } = this.#session.envelope;
    return this.#said.filter((each) => each.seat === seat || !recall(MUTED));
  }

  #tellLatest() {
    const { id, envelope } = this.#session;
    const drafts = draftsOf(id, envelope.seat);
    const latest = this.#heard.at(-1);
    if (!latest || latest.id <= (drafts.recall("phrases-told") ?? -1)) return;
    drafts.remember("phrases-told", latest.id);
    toast(this.#quote(latest));
    if (latest.seat !== envelope.seat) play("signal");
  }

  #view() {
    const mute = h("input", {
      type: "checkbox",
      checked: recall(MUTED) === true,
      onchange: ({ target }) => remember(MUTED, target.checked),
    });
    return [
      [...PHRASES].map(([phrase, words]) =>
        h("button", { onclick: () => this.#say(phrase) }, words),
      ),
      h("label", mute, t("Mute my opponents")),
      this.#heard.slice(-MOST_SHOWN).map((each) => h("p.soft", this.#quote(each))),
    ];
  }

  /** @param {string} phrase */
  #say(phrase) {
    closeDropdown();
    return attempt(() => this.#session.request("/phrases", { phrase }));
  }

  /** @param {Phrase} said */
  #quote({ seat, phrase }) {
    const sender = nameOf(this.#session.envelope.seats, seat);
    return t("{sender}: {signal}", { sender, signal: PHRASES.get(phrase) });
  }
}
