/** A ship list's rows, with each doubt marked on its cell. Any cell can be typed over. */

import { t } from "../common/messages.js";
import { afterRedraw, h } from "../common/render.js";
import { isFaulty, isMarked, keyOf } from "./draft.js";
import { heading, titleOf } from "./heading.js";
import { DITTO } from "./paste.js";
import { readAs } from "./words.js";

/** @import { ListDraft, Place, Row, SheetTable } from "./draft.js" */

/** @type {Record<string, number[]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Place} place */
export function focusCell(place) {
  afterRedraw(() => bringIntoView(document.querySelector(`[data-place="${keyOf(place)}"]`)));
}

/** @param {HTMLElement | null | undefined} button */
function bringIntoView(button) {
  button?.focus({ preventScroll: true });
  button?.closest("td")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export class ListTables {
  /** The key of the cell that is being typed in. @type {string | undefined} */
  #editing;
  #draft;

  /** @param {ListDraft} draft */
  constructor(draft) {
    this.#draft = draft;
  }

  get isEditing() {
    return this.#editing !== undefined;
  }

  /**
   * @param {SheetTable} table
   * @param {Row[]} rows Those to show.
   */
  view(table, rows) {
    const { title, above, lack, columns } = table;
    const caption = [title, ...above].filter(Boolean).join(" · ");
    const headings = columns.map((_, column) => heading(this.#draft, table, column));
    return h(
      "section",
      { key: `${table.sheet}:${table.row}` },
      caption && h("p.soft.pinned", caption),
      lack &&
        h(
          "p.problem.pinned",
          t("No ship can be read until you say what its columns hold: {reason}.", { reason: lack }),
        ),
      h(
        "table",
        h("thead", h("tr", h("th", h("span.visually-hidden", t("Row"))), headings)),
        rows.map((row, at) => this.#row(table, row, at === 0)),
      ),
    );
  }

  /**
   * @param {SheetTable} table
   * @param {Row} row
   * @param {boolean} isFirst
   */
  #row(table, row, isFirst) {
    const cells = table.columns.map((_, at) => this.#cell(table, row, at, isFirst && at === 0));
    const verdict = verdictOn(table, row);
    return h(
      "tbody",
      {
        key: row.number,
        class: { read: !!row.ship, marked: isMarked(row), faulty: isFaulty(row) },
      },
      h("tr.cells", h("th", { scope: "row", rowspan: verdict ? 2 : 1 }, row.number), cells),
      verdict && h("tr.read-as", h("td", { colspan: cells.length }, h("p.pinned", verdict))),
    );
  }

  /**
   * @param {SheetTable} table
   * @param {Row} row
   * @param {number} column
   * @param {boolean} isFirst
   */
  #cell(table, row, column, isFirst) {
    const place = { sheet: table.sheet, row: row.number, column };
    const key = keyOf(place);
    const corrected = this.#draft.cells.get(key);
    const text = corrected?.text ?? row.cells[column] ?? "";
    const remarks = row.remarks.filter((remark) => remark.column === column);
    const fault = remarks.some((remark) => remark.fault);
    const where = t("Row {row}, {heading}", { row: row.number, heading: titleOf(table, column) });
    const button = {
      type: "button",
      "data-place": key,
      "aria-label": t("{place}: {cell}", { place: where, cell: text }),
      "aria-describedby": remarks.length > 0 ? `remarks-${key}` : undefined,
      // Tab goes from doubt to doubt, and the arrow keys to any cell.
      tabindex: isFirst || remarks.length > 0 ? 0 : -1,
      onclick: () => (this.#editing = key),
      onkeydown: (/** @type {any} */ event) => {
        const isTyping = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
        if (isTyping) this.#editing = key;
        else stepToNeighbour(event);
      },
    };
    const marks = { fault, doubt: remarks.length > 0 && !fault, corrected: !!corrected };
    return h(
      "td",
      { class: { ...marks, ignored: !table.columns[column].meaning } },
      h("button", button, text === DITTO ? h("i.soft", t("as above")) : text),
      key === this.#editing && h("label", h("small", where), this.#editor(place, text)),
      remarks.length > 0 &&
        h("div", { id: `remarks-${key}` }, ...remarks.map((each) => h("small", each.text))),
    );
  }

  /**
   * @param {Place} place
   * @param {string} text
   */
  #editor(place, text) {
    /** @param {string} typed */
    const finish = (typed) => {
      if (this.#editing === keyOf(place)) this.#editing = undefined;
      if (typed !== text) return this.#draft.correctCell(place, typed);
    };
    return h("textarea", {
      rows: Math.min(6, text.split("\n").length + Math.floor(text.length / 25)),
      enterkeyhint: "done",
      attach: (box) => {
        box.value = text;
        box.focus();
        box.select();
      },
      onblur: (event) => finish(event.target.value),
      onkeydown: (event) => {
        const isDone = event.key === "Enter" && !event.shiftKey && !event.isComposing;
        if (!isDone && event.key !== "Escape") return;
        event.preventDefault(); // Escape would close the whole dialog.
        focusCell(place);
        return finish(isDone ? event.target.value : text);
      },
    });
  }
}

/**
 * @param {SheetTable} table
 * @param {Row} row
 */
function verdictOn({ lack, columns }, row) {
  if (row.ship) return readAs(row);
  if (!isFaulty(row)) return !lack && t("Passed over, as it holds no ship.");
  const name = row.cells[columns.findIndex(({ meaning }) => meaning === "name")];
  return name
    ? t("Left out until this row is corrected: {name}.", { name: name.slice(0, 60) })
    : t("This row is left out until it is corrected.");
}

/** @param {KeyboardEvent & {target: HTMLElement}} event */
function stepToNeighbour(event) {
  const [cell, step] = [event.target.closest("td"), STEPS[event.key]];
  if (!cell || !step) return;
  event.preventDefault();
  const rows = [...(cell.closest("table")?.querySelectorAll("tr.cells") ?? [])];
  const row = rows[rows.indexOf(/** @type {Element} */ (cell.parentElement)) + step[0]];
  bringIntoView(row?.children[cell.cellIndex + step[1]]?.querySelector("button"));
}
