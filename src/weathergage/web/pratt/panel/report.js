// What the last phase did. A long report is folded, so that it leaves room for the orders.

import { fill, h } from "../../common/dom.js";

/** @import { Line } from "../report.js" */

/** The most lines that are shown unfolded, beside the floor and under it. */
const MOST_LINES = { beside: 6, under: 2 };
const BESIDE_THE_FLOOR = "(aspect-ratio > 1.15) and (height > 40rem)";

export function report() {
  const element = h("div.report", { id: "report" });
  /** @type {Line[] | undefined} */
  let shown;

  /**
   * @param {Line[]} lines which, if they are the same, are left folded or not as they are
   * @param {boolean} cramped whether a list of ships takes up some of the room
   */
  function draw(lines, cramped) {
    if (lines === shown) return;
    shown = lines;
    const paragraphs = lines.map(({ text, tone }) => h("p", { "data-tone": tone }, text));
    const room = MOST_LINES.under - Number(cramped);
    if (lines.length <= room) return fill(element, paragraphs);
    const open = matchMedia(BESIDE_THE_FLOOR).matches && lines.length <= MOST_LINES.beside;
    const headline = Math.max(
      0,
      lines.findIndex(({ grave }) => grave),
    );
    const { text, tone } = lines[headline];
    const summary = h(
      "summary",
      h("span", { "data-tone": tone }, text),
      h("small", ` Show all ${lines.length}`),
    );
    fill(element, h("details", { open }, summary, paragraphs.toSpliced(headline, 1)));
  }
  return { element, draw };
}
