// One captain's range error, turn by turn. Each ladder is a bar, and the target is the line at zero.

import { rich, t, tc, tn } from "../../common/messages.js";
import { clamp, sum } from "../../common/numbers.js";
import { h, svg } from "../../common/render.js";
import { mix } from "../geometry.js";
import { figure, inClauses, tenths } from "../words.js";
import { senseOf } from "./guesses.js";

/** @import { Extent, Guess } from "./guesses.js" */

const [WIDTH, HEIGHT] = [340, 150];
const PLOT = { left: 34, right: WIDTH - 4, top: 8, bottom: HEIGHT - 22 };
const MOST_TURNS_NUMBERED = 12;

/**
 * @param {Guess[]} guesses
 * @param {Extent} extent
 * @param {{name: string, side: string}} captain
 * @param {number} [now] the turn to shade
 */
export function errorChart(guesses, extent, { name, side }, now) {
  return h(
    "figure.errors",
    { "data-side": side },
    h("figcaption", h("bdi", name), " ", summary(guesses)),
    guesses.length > 0 && plot(guesses, extent, now),
  );
}

export const errorsKey = () =>
  h(
    "p.errors-key",
    rich(
      "Inches over or short of the target. Each bar is a ladder: {red} if it hit. The line joins their middles.",
      { red: h("b", tc("colour", "red")) },
    ),
  );

/** @param {Guess[]} guesses */
function summary(guesses) {
  if (!guesses.length) return t("No shot at the enemy");
  const miss = sum(guesses, ({ error }) => Math.abs(error)) / guesses.length;
  const hits = sum(guesses, ({ hits }) => hits);
  const shells = sum(guesses, ({ shells }) => shells);
  return [
    t("{inches}″ out on average", { inches: tenths(miss) }),
    tn("{count} of {shells} hit", "{count} of {shells} hit", hits, { shells }),
  ].join(" · ");
}

/** @param {{turn: number, mean: number}} fired */
function inWords({ turn, mean }) {
  const inches = tenths(Math.abs(mean));
  return {
    exact: t("turn {turn}, exact", { turn }),
    over: t("turn {turn}, {inches} over", { turn, inches }),
    short: t("turn {turn}, {inches} short", { turn, inches }),
  }[senseOf(mean)];
}

/** @param {Guess[]} guesses @param {Extent} extent @param {number} [now] */
function plot(guesses, { turns, inches }, now) {
  const column = (PLOT.right - PLOT.left) / turns;
  /** @param {number} turn */
  const x = (turn) => PLOT.left + (turn - 0.5) * column;
  /** @param {number} error */
  const y = (error) => mix(PLOT.bottom, PLOT.top, (clamp(error / inches, -1, 1) + 1) / 2);
  const everyTurn = Array.from({ length: turns }, (_, less) => less + 1);
  const fired = everyTurn.flatMap((turn) => {
    const own = guesses.filter((guess) => guess.turn === turn);
    return own.length ? [{ turn, own, mean: sum(own, ({ error }) => error) / own.length }] : [];
  });

  const columns = everyTurn.map((turn) => [
    svg("rect.turn", {
      class: { now: turn === now },
      ...{ x: x(turn - 0.5), y: PLOT.top, width: column, height: PLOT.bottom - PLOT.top },
    }),
    turn % Math.ceil(turns / MOST_TURNS_NUMBERED) === 0 &&
      svg("text", { x: x(turn), y: HEIGHT - 6 }, turn),
  ]);
  const levels = [-1, -0.5, 0, 0.5, 1].map((share) => {
    const level = y(share * inches);
    const label = `${["−", "", "+"][Math.sign(share) + 1]}${figure(Math.abs(share * inches))}`;
    return [
      svg(share ? "path.level" : "path.target", { d: `M${PLOT.left} ${level}H${PLOT.right}` }),
      svg("text.scale", { x: PLOT.left - 5, y: level + 4 }, label),
    ];
  });
  const ladders = fired.map(({ turn, own }) => {
    const pitch = Math.min(7, (column * 0.8) / own.length);
    return own.map(({ error, half, hits }, index) =>
      svg(hits ? "path.ladder.hit" : "path.ladder", {
        d: `M${x(turn) + (index - (own.length - 1) / 2) * pitch} ${y(error - half)}V${y(error + half)}`,
        "stroke-width": Math.max(1, pitch - 1),
      }),
    );
  });
  return svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": t("Range error: {turns}.", { turns: inClauses(fired.map(inWords)) }),
    },
    columns,
    svg("text.scale", { x: PLOT.left - 5, y: HEIGHT - 6 }, tc("axis", "turn")),
    levels,
    ladders,
    svg("polyline", { points: fired.map(({ turn, mean }) => `${x(turn)},${y(mean)}`).join(" ") }),
    fired.map(({ turn, mean }) => svg("circle", { cx: x(turn), cy: y(mean), r: 2.4 })),
  );
}
