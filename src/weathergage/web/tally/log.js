/** The numbered entries, newest first, each with its arithmetic. */

import { apiBlob } from "../common/api.js";
import { isSecondClick } from "../common/clicks.js";
import { confirmDialog } from "../common/dialogs.js";
import { download } from "../common/files.js";
import { icon } from "../common/icons.js";
import { keysTo } from "../common/keyring.js";
import { LOCALE, t } from "../common/messages.js";
import { attempt } from "../common/notices.js";
import { h } from "../common/render.js";
import { expectedPeriod } from "./view.js";
import { caution, entryTitle, phaseName, working } from "./words.js";

/** @import { Context } from "./view.js" */
/** @import { LoggedEntry } from "./views.js" */

const SHOWN_AT_FIRST = 8;
const STATUSES = { pending: t("pending"), counted: t("counted"), undone: t("undone") };

export class Log {
  #shown = SHOWN_AT_FIRST;
  #context;
  #reopened;

  /**
   * @param {Context} context
   * @param {() => unknown} reopened
   */
  constructor(context, reopened) {
    this.#context = context;
    this.#reopened = reopened;
  }

  view() {
    const { view, outcome } = this.#context.envelope;
    const { entries = [] } = view;
    const rows = entries.slice(-this.#shown).map((entry) => row(this.#context, entry));
    return h(
      "section.log.card",
      { "aria-label": t("Log") },
      h("h3.eyebrow", t("Log")),
      !outcome &&
        entries.length === 0 &&
        h("p.soft", t("Entries appear here, and take effect when the phase is ended.")),
      h("ol.entries", rows.reverse()),
      entries.length > this.#shown &&
        h("button.small.quiet", { onclick: () => (this.#shown *= 4) }, t("Earlier entries")),
      h("div.row", exportButton(this.#context), !outcome && this.#refereesButtons()),
    );
  }

  #refereesButtons() {
    const period = expectedPeriod(this.#context);
    const ending = this.#context.waiting.some(({ type }) => type === "end-battle");
    return [
      h(
        "button.small",
        { onclick: () => this.#reopenPhase(period), disabled: period === 0 },
        t("Reopen last phase"),
      ),
      h(
        "button.small.danger",
        { onclick: () => this.#endBattle(), disabled: ending },
        t("End the battle"),
      ),
    ];
  }

  /** @param {number} period */
  async #reopenPhase(period) {
    const text = t("Its entries become pending again, and the cards go back to what they were.");
    if (await confirmDialog(t("Reopen the last phase?"), text, t("Reopen"))) {
      this.#context.send({ type: "reopen-phase", period, step: null });
      this.#reopened();
    }
  }

  async #endBattle() {
    const text = t(
      "Pending entries take effect and every card is shown to everyone. This cannot be undone.",
    );
    if (await confirmDialog(t("End the battle?"), text, t("End it"))) {
      this.#context.send({ type: "end-battle", step: null });
    }
  }
}

/**
 * @param {Context} context
 * @param {LoggedEntry} entry
 */
function row(context, entry) {
  const { seats, outcome } = context.envelope;
  const { damage, note, status, referee } = entry;
  const several = seats.filter(({ side }) => side === null).length > 1;
  const notes = [phaseName(entry), several && context.nameOf(referee), STATUSES[status]];
  const detail = working(entry) ?? note;
  const stands = status !== "undone";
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
    stands && !outcome && undoButton(context, entry.entry),
  );
}

/**
 * @param {Context} context
 * @param {number} entry
 */
function undoButton(context, entry) {
  const action = { type: "undo", entry, step: null };
  const asked = context.waiting.some((each) => each.type === "undo" && each.entry === entry);
  // By a double tap's second half, another entry's button is under the finger.
  const onclick = (/** @type {MouseEvent} */ event) => isSecondClick(event) || context.send(action);
  return asked
    ? h("button.small", { "aria-disabled": true }, t("Undoing…"))
    : h("button.small", { onclick, "aria-label": entryTitle(action) }, t("Undo"));
}

/** @param {Context} context */
function exportButton({ envelope: { id, seat } }) {
  const exportLog = async () => {
    const token = seat && keysTo(id).tokens[seat];
    download(`tally-${id}.csv`, await apiBlob(`/games/${id}/log`, { token }));
  };
  const onclick = () => attempt(exportLog);
  return h("button.small", { onclick }, icon("download"), t("Export CSV"));
}
