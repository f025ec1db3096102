// Choosing the rule book: the standard one, the hall's, this server's own, or a club's file.

import { api } from "../../common/api.js";
import { h } from "../../common/dom.js";
import { pickFile } from "../../common/files.js";
import { attempt } from "../../common/notices.js";

/** @import { RuleChoice } from "../catalogue/register.js" */
/** @typedef {{scale: {model: number, knot: number, range_factor: number}, hull: {full_beam: number}}} Book */
/** @typedef {{choice: RuleChoice, book: Book}} Rules what the settings say, and the book that it means */

const INCHES_TO_THE_FOOT = 12;

/** The inches that a model takes up. @type {(feet: number, book: Book) => number} */
export const onTheFloor = (feet, book) => (feet * INCHES_TO_THE_FOOT) / book.scale.model;

/** The books on offer, by name. The first is the server's. @returns {Promise<Map<string, Rules>>} */
export async function ruleBooks() {
  const [house, standard, hall] = await Promise.all(
    ["", "?book=standard", "?book=hall"].map((query) => api(`/pratt/rules${query}`)),
  );
  /** @type {[string, Rules][]} */
  const named = [
    ["Standard", { choice: {}, book: standard }],
    ["Hall: Pratt’s own scale", { choice: "hall", book: hall }],
  ];
  const same = named.find(([, { book }]) => JSON.stringify(book) === JSON.stringify(house));
  const others = named.filter((each) => each !== same);
  return new Map([[same?.[0] ?? "House rules", { choice: undefined, book: house }], ...others]);
}

/**
 * @param {Map<string, Rules>} books
 * @param {(rules: Rules) => Promise<void>} adopt if it throws, the old choice stands
 */
export function ruleBookField(books, adopt) {
  const offered = [...books.values()];
  const upload = new Option("A club’s rule book…");
  const names = [...books.keys()].map((name) => new Option(name));
  const select = h("select", { onchange: choose }, names, upload);
  let chosen = 0;

  async function choose() {
    await attempt(async () => {
      if (upload.selected) return adoptFile();
      const index = select.selectedIndex;
      await adopt(offered[index]);
      chosen = index;
    });
    select.selectedIndex = chosen;
  }

  async function adoptFile() {
    const file = await pickFile(".toml");
    if (!file) return;
    const book = await api("/pratt/rules/upload", { body: file });
    const rules = { choice: book, book };
    await adopt(rules);
    upload.before(new Option(file.name));
    chosen = offered.push(rules) - 1;
  }

  return h("label.field", h("span", "Rule book"), select);
}
