/** The numbered entries, newest first, each with its arithmetic. Above them are those unsent. */

import { apiBlob } from "../common/api.js";
import { download } from "../common/files.js";
import { icon } from "../common/icons.js";
import { LOCALE, t } from "../common/messages.js";
import { attempt } from "../common/notices.js";
import { h } from "../common/render.js";
import { unitOf } from "../pratt/tape.js";
import { kindOf } from "./entry/entry-panel.js";
import { Pause } from "./pause.js";
import { when } from "./periods.js";
import { caution, describeAction, entryTitle, phaseName, working } from "./words.js";

/** @import { Action } from "../common/types.js" */
/** @import { Context } from "./view.js" */
/** @import { LoggedEntry } from "./views.js" */

const SHOWN_AT_FIRST = 8;
/** Longer than the slowest double tap. */
const PAUSE = 800;
const STATUSES = { pending: t("pending"), counted: t("counted"), undone: t("undone") };
const NOT_ENTRIES = ["end-phase", "reopen-phase", "end-battle", "told"];

export class Log {
  #shown = SHOWN_AT_FIRST;
  #pause = new Pause(PAUSE);
  #context;
  #correct;

  /**
   * @param {Context} context
   * @param {(entry: Action) => void} correct Puts an entry back in its form.
   */
  constructor(context, correct) {
    this.#context = context;
    this.#correct = correct;
  }

  view() {
    const { envelope, waiting } = this.#context;
    const { entries = [], refereed } = envelope.view;
    const unsent = waiting.filter(({ type }) => !NOT_ENTRIES.includes(type));
    // Whenever the rows move, another's button may have slid under the finger.
    this.#pause.follow(`${entries.length} ${unsent.length}`);
    const rows = [
      ...entries.slice(-this.#shown).map((entry) => this.#row(entry)),
      ...unsent.map((action, place) => this.#unsentRow(action, place)),
    ];
    const canExport = envelope.outcome || refereed;
    return h(
      "section.log.card",
      { "aria-label": t("Log") },
      h("h3.eyebrow", t("Log")),
      !envelope.outcome &&
        entries.length === 0 &&
        h("p.soft", t("Entries appear here, and take effect when the phase is ended.")),
      h("ol.entries", rows.reverse()),
      h(
        "div.row",
        entries.length > this.#shown &&
          h("button.small", { onclick: () => (this.#shown *= 4) }, t("Earlier entries")),
        canExport && entries.length > 0 && exportButton(this.#context),
      ),
    );
  }

  /** @param {LoggedEntry} entry */
  #row(entry) {
    const { envelope, nameOf } = this.#context;
    const { seats, seat, view, outcome } = envelope;
    const { damage, note, status, referee } = entry;
    const several = seats.filter(({ side }) => side === null).length !== 1;
    const notes = [phaseName(entry), several && nameOf(referee), STATUSES[status]];
    const detail = working(entry, unitOf(view.rules)) ?? note;
    const stands = status !== "undone";
    const mayChange = !outcome && (view.refereed || referee === seat);
    return h(
      "li",
      { key: entry.entry, "data-status": status },
      h("span.number", entry.entry),
      h("b.what", entryTitle(entry)),
      h("b.numeric", damage?.toLocaleString(LOCALE)),
      h(
        "div.working",
        detail && h("p", detail),
        stands && entry.doubt && h("p.problem", caution(entry)),
        h("p.soft", notes.filter(Boolean).join(" · ")),
      ),
      mayChange && (stands ? this.#undoButton(entry.entry) : this.#correctButton(entry)),
    );
  }

  /**
   * @param {Action} action
   * @param {number} place
   */
  #unsentRow(action, place) {
    const { period } = action;
    const notes = [period !== undefined && phaseName(when(period)), t("waiting to be sent")];
    return h(
      "li",
      { key: `unsent ${place}`, "data-status": "waiting" },
      h("span.number", icon("clock")),
      h("b.what", describeAction(action, unitOf(this.#context.envelope.view.rules))),
      h("span"),
      h("p.working.soft", notes.filter(Boolean).join(" · ")),
    );
  }

  /** @param {number} entry */
  #undoButton(entry) {
    const { waiting, send } = this.#context;
    if (waiting.some((each) => each.type === "undo" && each.entry === entry)) {
      return h("button.small", { "aria-disabled": true }, t("Undoing…"));
    }
    const action = { type: "undo", entry, step: null };
    const guarded = this.#pause.guard(() => send(action));
    return h("button.small", { ...guarded, "aria-label": entryTitle(action) }, t("Undo"));
  }

  /** @param {LoggedEntry} entry */
  #correctButton(entry) {
    const label = t("Correct entry {entry}", { entry: String(entry.entry) });
    const guarded = this.#pause.guard(() => this.#correct(entry));
    return kindOf(entry) && h("button.small", { ...guarded, "aria-label": label }, t("Correct"));
  }
}

/** @param {Context} context */
function exportButton({ envelope: { id }, token }) {
  const exportLog = async () =>
    download(`tally-${id}.csv`, await apiBlob(`/games/${id}/log`, { token }));
  return h(
    "button.small",
    { onclick: () => attempt(exportLog) },
    icon("download"),
    t("Export CSV"),
  );
}
