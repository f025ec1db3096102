/** The line of the form that says which period an entry is for, and offers the others. */

import { t } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { phaseName } from "../../pratt/words.js";
import { when } from "../periods.js";

/**
 * @param {object} field
 * @param {number[]} field.periods Those on offer.
 * @param {number} field.present
 * @param {number | undefined} field.chosen With none, it asks which of the two nearest moves.
 * @param {(period: number) => unknown} field.choose
 */
export function periodField({ periods, present, chosen, choose }) {
  const options = periods.map((period) =>
    h("option", { key: period, value: period }, label(period, present)),
  );
  const select = h(
    "select",
    {
      "aria-label": t("Counts in"),
      value: chosen ?? "",
      onchange: ({ target }) => choose(Number(target.value)),
    },
    chosen === undefined && h("option", { value: "", hidden: true }, t("Which move?")),
    options,
  );
  const answers = [
    { period: present - 1, words: t("Turn {turn}, late", when(present - 1)) },
    { period: present + 1, words: t("Turn {turn}, next", when(present + 1)) },
  ].map(({ period, words }) =>
    h("button.small", { type: "button", onclick: () => choose(period) }, words),
  );
  const timing = chosen === undefined ? "asked" : chosen < present ? "late" : "usual";
  return h("div.period", { "data-timing": timing }, select, chosen === undefined && answers);
}

/**
 * @param {number} period
 * @param {number} present
 */
function label(period, present) {
  const phase = phaseName(when(period));
  if (period === present) return phase;
  return period < present
    ? t("{phase} (late: counts at once)", { phase })
    : t("{phase} (to come)", { phase });
}
