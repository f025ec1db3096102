/** Searching, filtering and sorting the classes. */

import { selectField } from "../../common/choices.js";
import { LOCALE, t } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { typeName } from "./words.js";

/** @import { ShipClass } from "./register.js" */

/** @type {{key: "navy" | "type" | "era", caption: string, nameOf?: (value: string) => string}[]} */
const FACETS = [
  { key: "navy", caption: t("Navy") },
  { key: "type", caption: t("Type"), nameOf: typeName },
  { key: "era", caption: t("War") },
];

/** @type {Record<string, {label: string, compare: (one: ShipClass, other: ShipClass) => number}>} */
const ORDERS = {
  // They come from the server by navy.
  navy: { label: t("Navy"), compare: () => 0 },
  name: { label: t("Name"), compare: (one, other) => one.name.localeCompare(other.name, LOCALE) },
  points: { label: t("Points"), compare: (one, other) => other.points - one.points },
  speed: { label: t("Speed"), compare: (one, other) => other.top_speed - one.top_speed },
  year: { label: t("Year"), compare: (one, other) => one.year - other.year },
};

export class ClassFilter {
  search = "";
  navy = "";
  type = "";
  era = "";
  order = "navy";

  /** @param {ShipClass[]} classes */
  constructor(classes) {
    this.classes = classes;
  }

  get matches() {
    const words = folded(this.search).split(/\s+/);
    return this.classes
      .filter((each) => FACETS.every(({ key }) => !this[key] || each[key] === this[key]))
      .filter((each) => words.every((word) => searchedText(each).includes(word)))
      .sort(ORDERS[this.order].compare);
  }

  view() {
    const search = h("input", {
      type: "search",
      value: this.search,
      placeholder: t("A class, or any ship of it"),
      oninput: ({ target }) => (this.search = target.value),
    });
    const orders = Object.entries(ORDERS).map(([order, { label }]) => [order, label]);
    return h(
      "div.filter",
      { role: "search" },
      h("label.field", h("span", t("Search")), search),
      FACETS.map((facet) => this.#facetField(facet)),
      selectField(t("Sort by"), orders, this.order, (order) => (this.order = order)),
    );
  }

  /** @param {typeof FACETS[number]} facet */
  #facetField({ key, caption, nameOf = String }) {
    const values = [...new Set(this.classes.map((each) => each[key]))];
    const options = [["", t("Any")], ...values.map((value) => [value, nameOf(value)])];
    return selectField(caption, options, this[key], (value) => (this[key] = value));
  }
}

/** @param {ShipClass} shipClass */
function searchedText({ name, sisters, navy, type, year }) {
  return folded([name, ...sisters, navy, type, year].join(" "));
}

/** So that "konig" finds König. @param {string} text */
function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
