/** How a ship stands: her damage, and the speed and guns that it leaves her. */

import { t, tc } from "../common/messages.js";
import { sum } from "../common/numbers.js";
import { h } from "../common/render.js";
import { percentDamaged } from "../pratt/view.js";
import { bore, figure, fromTo } from "../pratt/words.js";

/** @import { Card, Fitness } from "./views.js" */

/**
 * A bar of her points, in which the part between two figures of damage is marked.
 * @param {Card} card
 * @param {number} least
 * @param {number} most
 * @param {"repaired" | "suffered"} change What took her from one to the other.
 */
export function gauge({ points }, least, most, change) {
  const damage = change === "repaired" ? least : most;
  const [from, to] = [least, most].map((each) => `${(100 * each) / points}%`);
  return h(
    `p.gauge.${change}`,
    { style: { "--from": from, "--to": to } },
    damage
      ? t("{damage} damage ({percent}%)", { damage, percent: percentDamaged(damage, points) })
      : t("Undamaged"),
  );
}

/**
 * @param {Card} card
 * @param {Fitness} now
 */
export function fitness({ top_speed, batteries, tubes }, { speed, guns, torpedoes }) {
  return h(
    "dl.fitness",
    part(tc("speed", "Knots"), [speed], Math.round(top_speed)),
    batteries.map(({ calibre, mounts }, index) =>
      part(t("{bore} guns", { bore: bore(calibre) }), guns[index], sum(mounts)),
    ),
    tubes > 0 && part(t("Tubes"), [torpedoes], tubes),
  );
}

/**
 * @param {string} term
 * @param {number[]} left The least and the most that she may have.
 * @param {number} whole
 */
function part(term, left, whole) {
  const isShort = left[0] < whole;
  return h(
    "div",
    { class: { short: isShort } },
    h("dt", term),
    h("dd", isShort ? t("{left} of {whole}", { left: fromTo(left), whole }) : figure(whole)),
  );
}
