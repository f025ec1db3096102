/** Range error from battle to battle, with a line for each way of aiming. */

import { t, tn } from "../common/messages.js";
import { h, svg } from "../common/render.js";
import { senseOf } from "../pratt/review/guesses.js";
import { figure, tenths } from "../pratt/words.js";
import { aimingName, dateOf, inchesOf } from "./words.js";

/** @import { Battle } from "./record.js" */

const AIMINGS = /** @type {const} */ (["by-eye", "assisted"]);
const MOST_STEPS = 5;
const MOST_NUMBERED = 10;

/** @param {Battle[]} battles The oldest first. */
export function rangeChart(battles) {
  const meaning = t(
    "How far the middle of your ships’ ladders fell from the target, over or short, on average in each battle. Lower is better.",
  );
  if (!battles.length) {
    return [
      h("p.soft", meaning),
      h("p", t("Open fire in a battle, and finish it, to begin the chart.")),
    ];
  }
  const used = AIMINGS.filter((aiming) => battles.some((battle) => battle.aiming === aiming));
  return [
    h(
      "figure.range-chart",
      h("figcaption.soft", meaning),
      plot(battles),
      h("p.axis", t("Battles, oldest first")),
      h("ul.key", used.map(keyTo)),
    ),
    h("details", h("summary", t("The same as a table")), table(battles)),
  ];
}

/**
 * Round figures from zero to the largest, or just past it.
 * @param {number} largest
 */
export function scaleTo(largest) {
  const least = Math.max(largest, 1) / MOST_STEPS;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
  const steps = Math.ceil(Math.max(largest, 1) / step);
  return Array.from({ length: steps + 1 }, (_, index) => index * step);
}

/** Placed by percentages, so that it takes any width and its lettering stays the same size. @param {Battle[]} battles */
function plot(battles) {
  const scale = scaleTo(Math.max(...battles.map(({ error }) => error)));
  const y = (/** @type {number} */ inches) => `${100 - (100 * inches) / Math.max(...scale)}%`;
  const points = battles.map((battle, index) => ({
    battle,
    number: index + 1,
    x: `${(100 * (index + 0.5)) / battles.length}%`,
    y: y(battle.error),
  }));
  const levels = scale.map((inches) => [
    svg(inches ? "line.level" : "line.base", { x1: 0, x2: "100%", y1: y(inches), y2: y(inches) }),
    svg("text.scale", { x: -6, y: y(inches), dy: 4 }, t("{inches}″", { inches: figure(inches) })),
  ]);
  const every = battles.length > MOST_NUMBERED ? 5 : 1;
  const numbers = points
    .filter(({ number }) => number === 1 || number % every === 0)
    .map(({ number, x }) => svg("text", { x, y: "100%", dy: 17 }, number));
  const lines = AIMINGS.map((aiming) => {
    const own = points.filter(({ battle }) => battle.aiming === aiming);
    return svg(
      `g.${aiming}`,
      own
        .slice(1)
        .map((to, at) => svg("line", { x1: own[at].x, y1: own[at].y, x2: to.x, y2: to.y })),
      own.map(({ battle, x, y }) =>
        svg(
          "circle",
          { cx: x, cy: y, r: 3.5 },
          svg("title", `${dateOf(battle.ended_at)} · ${inchesOf(battle.error)}`),
        ),
      ),
    );
  });
  return svg("svg.plot", { role: "img", "aria-label": describe(battles) }, levels, numbers, lines);
}

/** @param {Battle[]} battles */
function describe(battles) {
  const errors = battles.map(({ error }) => error);
  return tn(
    "Range error in {count} battle. First {first}, latest {latest}, best {best}.",
    "Range error in {count} battles. First {first}, latest {latest}, best {best}.",
    errors.length,
    {
      first: inchesOf(errors[0]),
      latest: inchesOf(errors[errors.length - 1]),
      best: inchesOf(Math.min(...errors)),
    },
  );
}

/** @param {Battle["aiming"]} aiming */
function keyTo(aiming) {
  const sample = svg(
    `svg.${aiming}`,
    { width: 32, height: 12, "aria-hidden": true },
    svg("line", { x1: 0, x2: 32, y1: 6, y2: 6 }),
    svg("circle", { cx: 16, cy: 6, r: 3.5 }),
  );
  return h("li", sample, aimingName(aiming));
}

/** @param {Battle[]} battles */
function table(battles) {
  const heading = (/** @type {string} */ name) => h("th", { scope: "col" }, name);
  const rows = battles.map(({ ended_at, aiming, error, bias }, index) =>
    h(
      "tr",
      h("th", { scope: "row" }, index + 1),
      h("td", dateOf(ended_at)),
      h("td", aimingName(aiming)),
      h("td", inchesOf(error)),
      h("td", leaning(bias)),
    ),
  );
  const names = [t("No."), t("Date"), t("Aiming"), t("Error"), t("On the whole")];
  return h("table", h("thead", h("tr", names.map(heading))), h("tbody", rows));
}

/** @param {number} bias */
function leaning(bias) {
  const inches = tenths(Math.abs(bias));
  return {
    // Translators: the shells fell over as much as short.
    exact: t("Even"),
    over: t("{inches}″ over", { inches }),
    short: t("{inches}″ short", { inches }),
  }[senseOf(bias)];
}
