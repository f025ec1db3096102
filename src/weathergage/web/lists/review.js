/** The dialog in which a ship list is looked over, corrected and taken. */

import { openDialog } from "../common/dialogs.js";
import { iconButton } from "../common/icons.js";
import { t, tn } from "../common/messages.js";
import { wordsOf } from "../common/notices.js";
import { h } from "../common/render.js";
import { someOf } from "../pratt/words.js";
import { isFaulty, isMarked, keyOf } from "./draft.js";
import { focusCell, ListTables } from "./table.js";

/** @import { Dialog } from "../common/dialogs.js" */
/** @import { ListDraft, Receiver } from "./draft.js" */

const ROWS_A_PAGE = 50;

export class ListReview {
  #page = 0;
  #onlyMarked = false;
  #isTaking = false;
  /** Why the ships of one reading were not taken. @type {{preview: unknown, words: string} | undefined} */
  #failure;
  /** The key of the marked cell last gone to. @type {string | undefined} */
  #visited;
  /** @type {Dialog | undefined} */
  #dialog;
  #draft;
  #tables;
  #take;

  /**
   * @param {ListDraft} draft
   * @param {Receiver} take
   */
  constructor(draft, take) {
    this.#draft = draft;
    this.#tables = new ListTables(draft);
    this.#take = take;
  }

  get isOpen() {
    return this.#dialog?.isOpen ?? false;
  }

  open() {
    const title = t("Check {file}", { file: this.#draft.name });
    this.#dialog = openDialog(title, () => this.#view());
  }

  /** A row that has been corrected stays, so that its owner sees what became of it. */
  get #rows() {
    const corrected = this.#draft.correctedRows;
    return this.#draft.rows.filter(
      ({ row, key }) => !this.#onlyMarked || isMarked(row) || !row.ship || corrected.has(key),
    );
  }

  #view() {
    const { preview } = this.#draft;
    if (!preview) return undefined;
    const rows = this.#rows;
    const pages = Math.max(1, Math.ceil(rows.length / ROWS_A_PAGE));
    const page = Math.min(this.#page, pages - 1);
    const shown = rows.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE);
    const tables = preview.tables.map((table) => {
      const own = shown.filter((each) => each.table === table).map(({ row }) => row);
      const hasNoPage = page === 0 && !rows.some((each) => each.table === table);
      return (own.length > 0 || hasNoPage) && this.#tables.view(table, own);
    });
    return h(
      "div.list-review",
      { attach: () => this.#guardCorrections(), inert: this.#isTaking },
      this.#summary(),
      h(
        "div.tables",
        { key: page, role: "region", "aria-label": t("The list"), tabindex: 0, autofocus: true },
        preview.faults.map((fault) => h("p.problem.pinned", fault)),
        preview.notes.map((note) => h("p.soft.pinned", note)),
        tables,
        preview.assumed.map((note) => h("p.soft.pinned", note)),
      ),
      h(
        "footer.row",
        pages > 1 && this.#pager(page, pages),
        this.#draft.reading && h("span.soft.reading", t("Reading…")),
        this.#takeButton(),
      ),
    );
  }

  #guardCorrections() {
    const ask = (/** @type {Event} */ event) => {
      if (!this.#draft.isKept) event.preventDefault();
    };
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }

  #summary() {
    const { count, preview, problem, reading } = this.#draft;
    const rows = this.#draft.rows.map(({ row }) => row);
    const faulty = rows.filter(isFaulty).length;
    const doubtful = rows.filter((row) => isMarked(row) && !isFaulty(row)).length;
    const passed = rows.filter((row) => !row.ship && !isFaulty(row)).length;
    const columns = preview?.tables.flatMap((table) => table.columns) ?? [];
    const ignored = [...new Set(columns.flatMap((c) => (c.title && !c.meaning ? [c.title] : [])))];
    const counts = [
      tn("{count} ship is read.", "{count} ships are read.", count),
      faulty && tn("{count} row has a fault.", "{count} rows have faults.", faulty),
      doubtful && tn("{count} row has a note.", "{count} rows have notes.", doubtful),
      passed && tn("{count} row is passed over.", "{count} rows are passed over.", passed),
      ignored.length && t("Ignored: {columns}.", { columns: someOf(ignored) }),
      rows.length && t("Choose any cell to correct it."),
    ];
    const trouble = problem ?? (this.#failure?.preview === preview && this.#failure?.words);
    const onchange = () => ([this.#onlyMarked, this.#page] = [!this.#onlyMarked, 0]);
    const filter = h("input", { type: "checkbox", checked: this.#onlyMarked, onchange });
    const next = { type: "button", onclick: () => this.#goToMark(faulty > 0) };
    const retry = { type: "button", disabled: !!reading, onclick: () => this.#draft.read() };
    return [
      h("p", { role: "status" }, counts.filter(Boolean).join(" ")),
      trouble &&
        h(
          "div.row",
          h("p.problem", { role: "alert" }, trouble),
          problem && h("button.small", retry, t("Try again")),
        ),
      h(
        "div.row",
        faulty + doubtful > 0 && h("button.small", next, faulty ? t("Next fault") : t("Next note")),
        (faulty + doubtful > 0 || this.#onlyMarked) &&
          h("label.row", filter, t("Only marked rows")),
      ),
    ];
  }

  /** @param {boolean} toFault */
  #goToMark(toFault) {
    const marks = this.#rows.flatMap(({ table: { sheet }, row }, at) => {
      const columns = row.remarks.filter(({ fault }) => fault === toFault).map((r) => r.column);
      const inOrder = [...new Set(columns)].sort((one, other) => one - other);
      return inOrder.map((column) => ({ sheet, row: row.number, column, at }));
    });
    const last = marks.findIndex((place) => keyOf(place) === this.#visited);
    const next = marks[(last + 1) % marks.length];
    this.#visited = keyOf(next);
    this.#page = Math.floor(next.at / ROWS_A_PAGE);
    focusCell(next);
  }

  /**
   * @param {number} page
   * @param {number} pages
   */
  #pager(page, pages) {
    const turn = (/** @type {number} */ by) => () => (this.#page = (page + by + pages) % pages);
    return h(
      "div.row",
      iconButton("back", t("Previous page"), turn(-1)),
      h("span.soft", t("{page} of {pages}", { page: page + 1, pages })),
      iconButton("next", t("Next page"), turn(1)),
    );
  }

  #takeButton() {
    const { count, rows, preview, reading, problem } = this.#draft;
    const label =
      count > 0 && (rows.some(({ row }) => isFaulty(row)) || preview?.faults.length)
        ? tn("Take the {count} good ship", "Take the {count} good ships", count)
        : tn("Take {count} ship", "Take {count} ships", count);
    const disabled = !reading && !this.#tables.isEditing && (!!problem || count === 0);
    return h("button.primary", { type: "button", disabled, onclick: () => this.#finish() }, label);
  }

  async #finish() {
    const draft = this.#draft;
    this.#isTaking = true;
    try {
      // Pressing it ends an edit. If that has not mended its row, its owner should see so.
      const isUnseen = !!draft.reading;
      await draft.reading;
      const corrected = draft.correctedRows;
      const isUnmended = draft.rows.some(({ row, key }) => isFaulty(row) && corrected.has(key));
      if (draft.problem || draft.count === 0 || (isUnseen && isUnmended)) return;
      await draft.take(this.#take);
      this.#dialog?.close();
    } catch (error) {
      this.#failure = { preview: draft.preview, words: wordsOf(error) };
    } finally {
      this.#isTaking = false;
    }
  }
}
