/** Choosing or dropping a ship list, and showing its notes or its faults. */

import { api } from "../common/api.js";
import { pickFile } from "../common/files.js";
import { icon } from "../common/icons.js";
import { t, tn } from "../common/messages.js";
import { wordsOf } from "../common/notices.js";
import { h, redraw } from "../common/render.js";
import { FORMATS } from "./export.js";

/** @import { RuleChoice, ShipOrName } from "../pratt/ships/register.js" */

/**
 * What has become of one file. With neither a list nor a problem, it is still being read.
 * @typedef {object} Reading
 * @property {string} file
 * @property {{ships: ShipOrName[], notes: string[]}} [list]
 * @property {string} [problem] A summary, then one fault a line.
 */

const ACCEPTED = ".csv,.tsv,.txt,.xlsx,.xlsm,.json";
const LARGEST_LIST = 5 * 1024 * 1024;
const MOST_LINES = 5_000;

export class ShipListField {
  /** Of the latest file. An earlier one's answer is not wanted. @type {Reading | undefined} */
  #reading;
  #draggedOver = false;
  #take;
  #rules;

  /**
   * @param {(ships: ShipOrName[]) => unknown} take Hears only of a list with no fault.
   * @param {() => RuleChoice} rules
   */
  constructor(take, rules) {
    this.#take = take;
    this.#rules = rules;
  }

  /** @param {File | null | undefined} file */
  async read(file) {
    if (!file) return;
    /** @type {Reading} */
    const reading = (this.#reading = { file: file.name });
    redraw();
    try {
      reading.list = await upload(file, this.#rules());
      redraw();
      if (reading === this.#reading) await this.#take(reading.list.ships);
    } catch (error) {
      reading.problem = wordsOf(error);
    }
  }

  view() {
    const verdict = this.#reading && verdictOn(this.#reading);
    return h("div.ship-list", this.#zone(), h("div.verdict", { "aria-live": "polite" }, verdict));
  }

  #zone() {
    const choose = async () => this.read(await pickFile(ACCEPTED));
    return h(
      "div.drop",
      {
        class: { over: this.#draggedOver },
        ondragover: (event) => {
          event.preventDefault();
          this.#draggedOver = true;
        },
        ondragleave: () => (this.#draggedOver = false),
        ondrop: (event) => {
          event.preventDefault();
          this.#draggedOver = false;
          return this.read(event.dataTransfer.files[0]);
        },
      },
      h("button", { type: "button", onclick: choose }, icon("upload"), t("Choose a ship list")),
      h("p.soft", t("or drop it here: CSV, TSV or XLSX, as your club keeps it.")),
      h(
        "p.soft.links",
        FORMATS.map(templateLink),
        h("a", { href: "/manual/ship-lists", target: "_blank" }, t("What is read")),
      ),
    );
  }
}

/**
 * @param {File} file
 * @param {any} rules
 * @returns {Promise<Required<Reading>["list"]>}
 */
function upload(file, rules) {
  // The server would hang up on it, and the browser then could not say why.
  if (file.size > LARGEST_LIST) throw new Error(t("It is larger than the limit of 5 MB."));
  // Of a club's book, only the gun table bears on a list, and the whole could overflow a URL.
  const book = typeof rules === "object" ? JSON.stringify({ guns: rules.guns }) : rules;
  const query = book ? `?rules=${encodeURIComponent(book)}` : "";
  return api(`/pratt/lists/upload${query}`, { body: file });
}

/** @param {string} format */
function templateLink(format) {
  const href = `/api/v1/pratt/lists/template?format=${format}`;
  return h("a", { href, download: true }, t("{format} template", { format: format.toUpperCase() }));
}

/** @param {Reading} reading */
function verdictOn({ file, list, problem }) {
  if (problem) {
    const [summary, ...faults] = problem.split("\n");
    return [
      h("p.problem", t("{file}: {problem}", { file, problem: summary })),
      scrolling(t("Faults"), faults),
    ];
  }
  if (!list) return h("p.soft", t("Reading {file}…", { file }));
  const count = list.ships.length;
  const read = tn("{count} ship read from {file}.", "{count} ships read from {file}.", count, {
    file,
  });
  return [
    h("p.read", icon("check"), read),
    scrolling(t("What was assumed or ignored"), list.notes),
  ];
}

/**
 * @param {string} label
 * @param {string[]} lines
 */
function scrolling(label, lines) {
  const items = lines.slice(0, MOST_LINES).map((line) => h("li", line.trim()));
  return items.length > 0 && h("ul", { "aria-label": label, tabindex: 0 }, items);
}
