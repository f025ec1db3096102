/** Searching, filtering and sorting the classes. */

import { selectField } from "../../common/choices.js";
import { LOCALE, t, tc } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { search } from "./search.js";
import { typeName } from "./words.js";

/** @import { Listing, ShipClass } from "./register.js" */

/**
 * @typedef {object} Facet
 * @property {"navy" | "type" | "era"} key
 * @property {string} caption
 * @property {string} any The choice that lets all through, which may have to agree with it.
 * @property {(value: string) => string} [nameOf]
 * @property {(one: ShipClass, other: ShipClass) => number} [compare] To put its choices in order.
 */

/** @type {Facet[]} */
const FACETS = [
  { key: "navy", caption: t("Navy"), any: tc("navy", "Any") },
  {
    key: "type",
    caption: t("Type"),
    any: tc("type", "Any"),
    nameOf: typeName,
    compare: (one, other) => one.type.localeCompare(other.type, LOCALE),
  },
  {
    key: "era",
    caption: t("Era"),
    any: tc("era", "Any"),
    compare: (one, other) => one.year - other.year,
  },
];

/** @type {Record<string, {label: string, compare: (one: Listing, other: Listing) => number}>} */
const ORDERS = {
  // They are kept by navy, so the best matches stay first.
  navy: { label: t("Navy"), compare: () => 0 },
  name: { label: t("Name"), compare: (one, other) => one.name.localeCompare(other.name, LOCALE) },
  points: { label: t("Points"), compare: risingBy(({ points }) => -points) },
  speed: { label: t("Speed"), compare: risingBy(({ top_speed }) => -top_speed) },
  year: { label: t("Year"), compare: risingBy(({ year }) => year) },
};

export class ClassFilter {
  search = "";
  navy = "";
  type = "";
  era = "";
  order = "navy";

  /** @param {ShipClass[]} classes */
  constructor(classes) {
    this.classes = classes.toSorted((one, other) => one.navy.localeCompare(other.navy, LOCALE));
  }

  /** The classes that have a ship among the `listings`. */
  get matches() {
    return [...new Set(this.listings.map(({ shipClass }) => shipClass))];
  }

  /**
   * Each ship whose name is searched for, or else one for each class.
   * York comes before Duke of York, unless another order is chosen.
   * @returns {Listing[]}
   */
  get listings() {
    const narrowed = this.classes.filter((each) =>
      FACETS.every(({ key }) => !this[key] || each[key] === this[key]),
    );
    return search(narrowed, this.search).sort(ORDERS[this.order].compare);
  }

  view() {
    const box = h("input", {
      type: "search",
      value: this.search,
      placeholder: t("A ship, a navy or a type"),
      oninput: ({ target }) => (this.search = target.value),
    });
    const orders = Object.entries(ORDERS).map(([order, { label }]) => [order, label]);
    return h(
      "div.filter",
      { role: "search" },
      h("label.field", h("span", t("Search")), box),
      FACETS.map((facet) => this.#facetField(facet)),
      selectField(t("Sort by"), orders, this.order, (order) => (this.order = order)),
    );
  }

  /** @param {Facet} facet */
  #facetField({ key, caption, any, nameOf = String, compare = () => 0 }) {
    const values = [...new Set([...this.classes].sort(compare).map((each) => each[key]))];
    const options = [["", any], ...values.map((value) => [value, nameOf(value)])];
    return selectField(caption, options, this[key], (value) => (this[key] = value));
  }
}

/** @param {(shipClass: ShipClass) => number} figureOf */
function risingBy(figureOf) {
  return (/** @type {Listing} */ one, /** @type {Listing} */ other) =>
    figureOf(one.shipClass) - figureOf(other.shipClass);
}
