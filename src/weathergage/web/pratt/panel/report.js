// What the last phase did. A long report is folded, so that it leaves room for the orders.

import { tn } from "../../common/messages.js";
import { h } from "../../common/render.js";

/** @import { Line } from "../report.js" */

/** The most lines that are shown unfolded, beside the floor and under it. */
const MOST_LINES = { beside: 6, under: 2 };
const BESIDE_THE_FLOOR = "(aspect-ratio > 1.15) and (height > 40rem)";

/**
 * @param {Line[]} lines
 * @param {boolean} cramped whether a list of ships takes up some of the room
 */
export function report(lines, cramped) {
  const fits = lines.length <= MOST_LINES.under - Number(cramped);
  return h("div.report", { id: "report" }, fits ? lines.map(paragraph) : folded(lines));
}

/** @param {Line} line */
const paragraph = ({ text, tone }) => h("p", { "data-tone": tone }, text);

/** It stays as the reader leaves it, until there is more to tell. @param {Line[]} lines */
function folded(lines) {
  const headline =
    lines.find(({ grave }) => grave) ?? lines.find(({ tone }) => tone === "bad") ?? lines[0];
  const key = Math.max(...lines.map(({ version }) => version));
  const isBeside = globalThis.matchMedia?.(BESIDE_THE_FLOOR).matches;
  return h(
    "details",
    { key, open: isBeside && lines.length <= MOST_LINES.beside },
    h(
      "summary",
      h("span", { "data-tone": headline.tone }, headline.text),
      h("small", " ", tn("Show all {count}", "Show all {count}", lines.length)),
    ),
    lines.filter((line) => line !== headline).map(paragraph),
  );
}
