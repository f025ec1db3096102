/** A ship list that is being checked: its file, its owner's corrections, and how it now reads. */

import { api } from "../common/api.js";
import { t } from "../common/messages.js";
import { wordsOf } from "../common/notices.js";
import { sum } from "../common/numbers.js";
import { redraw } from "../common/render.js";
import { recall, remember } from "../common/storage.js";
import { freeName } from "../pratt/ships/picks.js";

/** @import { RuleChoice } from "../pratt/ships/register.js" */

/** @typedef {{column: number, text: string, fault: boolean}} Remark */
/** @typedef {{meaning: string | null, unit: string | null, battery: number | null}} Meaning */
/** @typedef {Meaning & {title: string}} Column */
/** @typedef {{sheet: number, row: number, column: number}} Place */

/**
 * @typedef {object} Row
 * @property {number} number
 * @property {string[]} cells
 * @property {Remark[]} remarks
 * @property {string[]} names
 * @property {Record<string, any> | null} ship The first of them.
 * @property {number | null} points
 * @property {string | null} [side]
 * @property {string | null} [captain]
 */

/**
 * @typedef {object} SheetTable
 * @property {number} sheet
 * @property {string} title Its sheet's, if there are several.
 * @property {number} row That of its headings.
 * @property {string | null} lack Why no ship can be read from it.
 * @property {string[]} above
 * @property {Column[]} columns
 * @property {Remark[]} remarks
 * @property {Row[]} rows
 */

/**
 * @typedef {object} Preview
 * @property {SheetTable[]} tables
 * @property {string[]} notes
 * @property {string[]} assumed What was filled in for want of a figure.
 * @property {string[]} faults Of ships in JSON, which have no row.
 * @property {Record<string, string[]>} units By meaning. The first is the game's own.
 */

/** @typedef {{name: string, ship: {name: string}, side?: string, captain?: string}} Entry A ship, and whom her row gives her to. */
/** @typedef {(ships: any[], withEarlier: any[], entries: Entry[]) => unknown} Receiver */

const LARGEST_LIST = 5 * 1024 * 1024;
/** A list with corrections is kept by its tab, so that it outlasts a reload. */
const KEPT = "list-draft";

/** @param {Row} row */
export const isFaulty = (row) => row.remarks.some(({ fault }) => fault);

/** @param {Row} row */
export const isMarked = (row) => row.remarks.length > 0;

/** @param {Place} place */
export const keyOf = ({ sheet, row, column }) => `${sheet}:${row}:${column}`;

/** @type {(sheet: number, row: number) => string} */
const rowKey = (sheet, row) => `${sheet}:${row}`;

export class ListDraft {
  /** @type {Preview | undefined} */
  preview;
  /** Why the latest reading failed. @type {string | undefined} */
  problem;
  /** Whether that problem may be gone on trying again. */
  mayPass = false;
  /** @type {Map<string, Place & {text: string}>} */
  cells = new Map();
  /** @type {Map<string, Place & Meaning>} */
  columns = new Map();
  /** The ships that have been taken, by row. @type {Map<string, {name: string}[]>} */
  taken = new Map();
  /** Those not yet taken. @type {{table: SheetTable, row: Row, key: string}[]} */
  rows = [];
  /** The latest reading, until it is answered. @type {Promise<unknown> | undefined} */
  reading;
  /** Whether a reload would leave its corrections as they are. */
  isKept = true;
  /** @type {ArrayBuffer | undefined} */
  #bytes;
  #file;

  /**
   * @param {File} file
   * @param {() => RuleChoice} rules
   */
  constructor(file, rules) {
    this.name = file.name;
    this.rules = rules;
    this.#file = file;
  }

  /** The one that was being corrected before a reload. It is not read yet. @param {() => RuleChoice} rules */
  static resume(rules) {
    const kept = recall(KEPT, "sessionStorage");
    if (!kept) return undefined;
    const bytes = Uint8Array.from(atob(kept.bytes), (letter) => letter.charCodeAt(0));
    const [cells, columns, taken] = [kept.cells, kept.columns, kept.taken].map(
      (each) => new Map(each),
    );
    const draft = new ListDraft(new File([bytes], kept.name), rules);
    return /** @type {ListDraft} */ (Object.assign(draft, { cells, columns, taken }));
  }

  get takenShips() {
    return [...this.taken.values()].flat();
  }

  get count() {
    return sum(this.rows, ({ row }) => row.names.length);
  }

  /** Namesakes are numbered, so that a new version of the list finds each again. @param {Receiver} receive */
  async take(receive) {
    const good = this.rows.filter(({ row }) => row.ship);
    const earlier = this.takenShips;
    const used = new Set(earlier.map(({ name }) => name));
    const entries = good.map(({ row: { names, ship, side, captain } }) =>
      names.map((wanted) => {
        const name = freeName([wanted], used);
        used.add(name);
        return {
          name,
          ship: { ...ship, name },
          side: side ?? undefined,
          captain: captain ?? undefined,
        };
      }),
    );
    const ships = entries.map((ofRow) => ofRow.map(({ ship }) => ship));
    await receive(ships.flat(), [...earlier, ...ships.flat()], entries.flat());
    good.forEach(({ key }, at) => this.taken.set(key, ships[at]));
    this.#listRows();
    this.#keep();
  }

  #keep() {
    const isDone = this.taken.size > 0 && !this.rows.some(({ row }) => row.ship || isFaulty(row));
    if (!this.#bytes || this.cells.size + this.columns.size === 0 || isDone) {
      return void remember(KEPT, null, "sessionStorage");
    }
    const letters = Array.from(new Uint8Array(this.#bytes), (byte) => String.fromCharCode(byte));
    const [cells, columns, taken] = [this.cells, this.columns, this.taken].map((each) => [...each]);
    const kept = { name: this.name, bytes: btoa(letters.join("")), cells, columns, taken };
    this.isKept = remember(KEPT, kept, "sessionStorage");
  }

  /** Once for each change, since every redraw goes through them several times. */
  #listRows() {
    const all = (this.preview?.tables ?? []).flatMap((table) =>
      table.rows.map((row) => ({ table, row, key: rowKey(table.sheet, row.number) })),
    );
    this.rows = all.filter(({ key }) => !this.taken.has(key));
  }

  /** Their keys. */
  get correctedRows() {
    return new Set([...this.cells.values()].map(({ sheet, row }) => rowKey(sheet, row)));
  }

  /**
   * @param {Place} place
   * @param {string} text
   */
  correctCell(place, text) {
    this.cells.set(keyOf(place), { ...place, text });
    this.#keep();
    return this.read();
  }

  /**
   * @param {Place} place
   * @param {Meaning} meaning
   */
  correctColumn(place, meaning) {
    this.columns.set(keyOf(place), { ...place, ...meaning });
    this.#keep();
    return this.read();
  }

  read() {
    const reading = this.#send()
      .then(
        (preview) => ({ preview, problem: undefined }),
        (error) => ({ problem: wordsOf(error), mayPass: !!error.isTransient }),
      )
      .then((outcome) => {
        if (reading !== this.reading) return; // An earlier correction's answer is not wanted.
        Object.assign(this, outcome, { reading: undefined });
        this.#listRows();
        redraw();
      });
    this.reading = reading;
    redraw();
    return reading;
  }

  /** @returns {Promise<Preview>} */
  async #send() {
    // The server would hang up on it, and the browser then could not say why.
    if (this.#file.size > LARGEST_LIST) throw new Error(t("It is larger than the limit of 5 MB."));
    // A copy, since a browser will not read a file again once it has been saved over.
    this.#bytes ??= await this.#file.arrayBuffer();
    const [cells, columns] = [[...this.cells.values()], [...this.columns.values()]];
    const corrections = JSON.stringify({ rules: this.rules(), cells, columns });
    return api("/pratt/lists/preview/upload", { body: new Blob([corrections, "\n", this.#bytes]) });
  }
}
