/** The ladder as a table. */

import { LOCALE, t } from "../common/messages.js";
import { h } from "../common/render.js";
import { playerName, ratingText } from "./words.js";

/** @typedef {import("./words.js").Rating & {rank: number, name: string, games: number, you: boolean}} Rung */
/** @typedef {{ladder: Rung[], you: Rung | null}} Ladder */

/** A player who is below the last rung shown comes after it. @param {Ladder} ladder */
export function ladderTable({ ladder, you }) {
  const rungs = you && !ladder.some((rung) => rung.you) ? [...ladder, you] : ladder;
  return h(
    "table",
    h(
      "thead",
      h(
        "tr",
        h("th.numeric", t("Rank")),
        h("th", t("Player")),
        h("th.numeric", t("Rating")),
        h("th.numeric", t("Games")),
      ),
    ),
    h("tbody", rungs.map(row)),
  );
}

/** @param {Rung} rung */
function row(rung) {
  return h(
    "tr",
    { class: { you: rung.you } },
    h("td.numeric", rung.rank.toLocaleString(LOCALE)),
    h(
      "th",
      { scope: "row" },
      h("bdi", { class: { soft: !rung.name } }, playerName(rung.name)),
      rung.you && [" ", h("span.soft", t("you"))],
    ),
    h("td.numeric", h("b", ratingText(rung))),
    h("td.numeric", rung.games.toLocaleString(LOCALE)),
  );
}
