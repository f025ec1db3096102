// Searching, filtering and sorting the classes.

import { selectField } from "../../common/choices.js";
import { h } from "../../common/dom.js";
import { capitalised } from "../../common/names.js";

/** @import { ShipClass } from "./register.js" */

/** @type {Record<string, (one: ShipClass, other: ShipClass) => number>} */
const ORDERS = {
  Navy: () => 0,
  Name: (one, other) => one.name.localeCompare(other.name, "en"),
  Points: (one, other) => other.points - one.points,
  Speed: (one, other) => other.top_speed - one.top_speed,
  Year: (one, other) => one.year - other.year,
};

/** So that "konig" finds König. @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * @param {ShipClass[]} classes
 * @param {(found: ShipClass[]) => void} show called at once, and after every change
 */
export function classFilter(classes, show) {
  const search = h("input", { type: "search", placeholder: "A class, or any ship of it" });
  /** @type {(caption: string, key: "navy" | "type" | "era") => ReturnType<typeof filter>} */
  const by = (caption, key) => filter(classes, caption, key);
  const filters = [by("Navy", "navy"), by("Type", "type"), by("War", "era")];
  const orders = Object.keys(ORDERS).map((name) => [name, name]);
  const order = selectField("Sort by", orders);

  function sift() {
    const words = folded(search.value).split(/\s+/);
    const found = classes.filter((each) => {
      const known = folded([each.name, ...each.sisters, each.navy, each.type, each.year].join(" "));
      return words.every((word) => known.includes(word)) && filters.every((f) => f.passes(each));
    });
    show(found.sort(ORDERS[order.value()]));
  }

  sift();
  return h(
    "div.filter",
    { role: "search", oninput: sift },
    h("label.field", h("span", "Search"), search),
    filters.map(({ element }) => element),
    order.element,
  );
}

/**
 * @param {ShipClass[]} classes
 * @param {string} caption
 * @param {"navy" | "type" | "era"} key
 */
function filter(classes, caption, key) {
  const values = [...new Set(classes.map((each) => each[key]))];
  const options = values.map((value) => [value, capitalised(value)]);
  const { element, value } = selectField(caption, [["", "Any"], ...options]);
  /** @param {ShipClass} each */
  const passes = (each) => !value() || each[key] === value();
  return { element, passes };
}
