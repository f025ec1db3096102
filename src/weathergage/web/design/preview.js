/** The open design as she would be: her model, her card and the working of her points. */

import { t } from "../common/messages.js";
import { h } from "../common/render.js";
import { inspection } from "../pratt/ships/inspect.js";
import { LiveCard } from "./live-card.js";
import { pointsTable } from "./points.js";
import { designName } from "./shelf.js";

/** @import { DrawingBoard } from "./board.js" */
/** @import { Reading } from "./particulars.js" */

export class Preview {
  #live = new LiveCard();
  #designId = "";
  #board;

  /** @param {DrawingBoard} board */
  constructor(board) {
    this.#board = board;
  }

  view() {
    const { design, reading, book } = this.#board;
    const { ship } = reading;
    // One design's card must not stand in for another's.
    if (design.id !== this.#designId) [this.#designId, this.#live] = [design.id, new LiveCard()];
    const live = this.#live;
    const card = live.card && { ...live.card, name: designName(design) };
    const delay = whyBehind(reading, live);
    return h(
      "section.preview.stack",
      { "aria-label": t("Her card"), drawn: () => live.follow(ship) },
      h("p.delay", { role: "status" }, delay),
      card && h("div.drawing", { class: { behind: delay } }, inspection({ card }, book)),
      ship && pointsTable(ship, book.points),
    );
  }
}

/**
 * @param {Reading} reading
 * @param {LiveCard} live
 */
function whyBehind({ ship, faults }, { problem }) {
  if (ship) return problem && t("Her card is out of date: {reason}", { reason: problem });
  if ([...faults.values()].some(({ empty }) => !empty)) {
    return t("Her card waits until the marked figures are put right.");
  }
  return faults.has("tons") || faults.has("top_speed")
    ? t("Give her tons and her speed, and her card is drawn here.")
    : t("Her card waits for each battery’s calibre and number of guns.");
}
