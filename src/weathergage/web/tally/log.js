/** The numbered entries, newest first, each with its arithmetic. Above them are those unsent. */

import { apiBlob } from "../common/api.js";
import { download } from "../common/files.js";
import { icon } from "../common/icons.js";
import { t } from "../common/messages.js";
import { attempt } from "../common/notices.js";
import { h } from "../common/render.js";
import { unitOf } from "../pratt/tape.js";
import { figure, phaseName } from "../pratt/words.js";
import { allEntries, undoOf } from "./entries.js";
import { kindOf } from "./entry/entry-panel.js";
import { Pause } from "./pause.js";
import { when } from "./periods.js";
import { caution, describeAction, entryTitle, working } from "./words.js";

/** @import { Action } from "../common/types.js" */
/** @import { Context } from "./view.js" */
/** @import { LoggedEntry } from "./views.js" */

const SHOWN_AT_FIRST = 8;
/** Longer than the slowest double tap. */
const PAUSE = 800;
const STATUSES = { pending: t("pending"), counted: t("counted"), undone: t("undone") };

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
    const { envelope } = this.#context;
    const { entries = [], refereed } = envelope.view;
    const all = allEntries(this.#context);
    // Whenever the rows move, another's button may have slid under the finger.
    this.#pause.follow(`${entries.length} ${all.length}`);
    const rows = all
      .slice(Math.max(0, entries.length - this.#shown))
      .map((entry, place) =>
        entry.entry ? this.#row(/** @type {LoggedEntry} */ (entry)) : this.#unsentRow(entry, place),
      );
    const canExport = envelope.outcome || refereed;
    return h(
      "section.log.card",
      { "aria-label": t("Log") },
      h("h3.eyebrow", t("Log")),
      !envelope.outcome &&
        all.length === 0 &&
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
    const { damage, note, status, referee, undone } = entry;
    const several = seats.filter(({ side }) => side === null).length !== 1;
    const state = undone && status !== "undone" ? t("undo waiting to be sent") : STATUSES[status];
    const notes = [phaseName(entry), several && nameOf(referee), state];
    const detail = working(entry, unitOf(view.rules)) ?? note;
    const mayChange = !outcome && (view.refereed || referee === seat);
    return h(
      "li",
      { key: entry.entry, "data-status": status, "data-undone": undone },
      h("span.number", entry.entry),
      h("b.what", entryTitle(entry)),
      h("b.numeric", damage !== undefined && figure(damage)),
      h(
        "div.working",
        detail && h("p", detail),
        !undone && entry.doubt && h("p.problem", caution(entry)),
        h("p.soft", notes.filter(Boolean).join(" · ")),
      ),
      mayChange && this.#button(entry),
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
      {
        key: action.label ?? `unsent ${place}`,
        "data-status": "waiting",
        "data-undone": action.undone,
      },
      h("span.number", icon("clock")),
      h("b.what", describeAction(action, this.#context)),
      h("span"),
      h("p.working.soft", notes.filter(Boolean).join(" · ")),
      action.label && !this.#context.envelope.outcome && this.#button(action),
    );
  }

  /** @param {Action} entry */
  #button(entry) {
    const context = this.#context;
    if (!entry.undone) {
      const guarded = this.#pause.guard(() => context.send(undoOf(entry)));
      const label = describeAction({ type: "undo", entry: entry.entry ?? entry.label }, context);
      return h("button.small", { ...guarded, "aria-label": label }, t("Undo"));
    }
    const guarded = this.#pause.guard(() => this.#correct(entry));
    // Translators: A verb, as is the button's own word, Correct.
    const label = entry.entry && t("Correct entry {entry}", { entry: String(entry.entry) });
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
