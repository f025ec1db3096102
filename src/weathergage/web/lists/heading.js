/** A column's heading in the table of a ship list, with the means to say what it really holds. */

import { t } from "../common/messages.js";
import { h } from "../common/render.js";
import { keyOf } from "./draft.js";
import { MEANINGS, UNITS } from "./words.js";

/** @import { ListDraft, Meaning, SheetTable } from "./draft.js" */

const OF_A_BATTERY = ["guns", "number", "bore", "layout", "per"];
const MOST_BATTERIES = 10;

/**
 * @param {SheetTable} table
 * @param {number} column
 */
export function titleOf(table, column) {
  return table.columns[column].title || t("Column {number}", { number: column + 1 });
}

/**
 * @param {ListDraft} draft
 * @param {SheetTable} table
 * @param {number} column
 */
export function heading(draft, table, column) {
  const place = { sheet: table.sheet, row: table.row, column };
  const title = titleOf(table, column);
  const awaited = draft.reading || draft.problem ? draft.columns.get(keyOf(place)) : undefined;
  const { meaning, unit, battery } = awaited ?? table.columns[column];
  const units = draft.preview?.units[meaning ?? ""] ?? [];
  const remarks = table.remarks.filter((remark) => remark.column === column);
  /** @param {Partial<Meaning>} change */
  const correct = (change) => draft.correctColumn(place, { meaning, unit, battery, ...change });

  return h(
    "th",
    { scope: "col", class: { ignored: !meaning, doubt: remarks.length > 0 } },
    h("p", title),
    select(
      t("What {heading} holds", { heading: title }),
      [["", t("Ignored")], ...Object.entries(MEANINGS)],
      meaning,
      (chosen) => correct({ meaning: chosen, unit: null, battery: null }),
    ),
    units.length > 0 &&
      select(
        t("Unit of {heading}", { heading: title }),
        [
          ["", t("{unit}, unless written", { unit: UNITS[units[0]] })],
          ...units.map((each) => [each, UNITS[each]]),
        ],
        unit,
        (chosen) => correct({ unit: chosen }),
      ),
    OF_A_BATTERY.includes(meaning ?? "") &&
      select(
        t("Battery of {heading}", { heading: title }),
        Array.from({ length: MOST_BATTERIES }, (_, at) => [
          String(at),
          t("Battery {number}", { number: at + 1 }),
        ]),
        String(battery ?? 0),
        (chosen) => correct({ battery: Number(chosen) }),
      ),
    remarks.map(({ text }) => h("small", text)),
  );
}

/**
 * @param {string} label
 * @param {string[][]} options Each a value and its words.
 * @param {string | null} value
 * @param {(value: string | null) => unknown} choose
 */
function select(label, options, value, choose) {
  return h(
    "select",
    { "aria-label": label, value: value ?? "", onchange: (e) => choose(e.target.value || null) },
    options.map(([each, words]) => h("option", { value: each }, words)),
  );
}
