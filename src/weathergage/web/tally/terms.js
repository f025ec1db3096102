/** What the battle is fought for, and in what conditions. */

import { listed, t, tn } from "../common/messages.js";
import { sideName } from "../common/names.js";
import { h } from "../common/render.js";
import { goalOf, standingOf, toneOf } from "../pratt/objectives.js";
import { battleTitle, storedText } from "../pratt/stored-text.js";
import { shortLength, unitOf } from "../pratt/tape.js";

/** @import { Context } from "./view.js" */
/** @import { View } from "./views.js" */

/** @param {Context} context */
export function terms({ envelope: { view, side } }) {
  const lines = conditions(view);
  const briefed = briefings(view, side);
  if (!view.title && !lines.length && !view.objectives.length && !briefed.length) return undefined;
  return h(
    "section.terms.card",
    { "aria-label": t("The battle") },
    h("h3.eyebrow", view.title ? battleTitle(view.title) : t("The battle")),
    view.objectives.length > 0 && h("ul.objectives", view.objectives.map(objective)),
    lines.length > 0 && h("p.soft", lines.join(" ")),
    briefed.length > 0 && h("details", h("summary", t("Briefing")), briefed),
  );
}

/** @param {View["objectives"][number]} goal */
function objective(goal) {
  return h(
    "li",
    { "data-side": goal.side, "data-tone": toneOf(goal) },
    h("b", t("{side}: {goal}", { side: sideName(goal.side), goal: goalOf(goal) })),
    h("span.standing", standingOf(goal)),
    goal.ships.length > 1 && h("p.soft", listed(goal.ships)),
  );
}

/**
 * @param {View} view
 * @param {string | null} side
 */
function briefings(view, side) {
  const sealed = Object.entries(view.briefings).map(([whose, text]) => [
    h(
      "h4",
      { "data-side": whose },
      whose === side ? t("For your side only") : t("{side}’s briefing", { side: sideName(whose) }),
    ),
    h("p", storedText(text)),
  ]);
  return view.briefing ? [h("p", storedText(view.briefing)), ...sealed] : sealed;
}

/** @param {View} view */
function conditions({ visibility, land, collisions, rules, last_turn: turn, otherwise }) {
  const { smoke } = rules;
  return [
    otherwise
      ? t("{side} wins if it is undecided after turn {turn}.", { side: sideName(otherwise), turn })
      : turn && t("It goes on points if it is undecided after turn {turn}.", { turn }),
    visibility &&
      t("A ship is seen only within {length}, or when she has just fired.", {
        length: shortLength(visibility, unitOf(rules)),
      }),
    smoke &&
      tn(
        "A ship can make smoke in {count} move.",
        "A ship can make smoke in {count} moves.",
        smoke.moves,
      ),
    smoke &&
      tn(
        "Nobody sees through it, and it stands for {count} turn.",
        "Nobody sees through it, and it stands for {count} turns.",
        smoke.turns,
      ),
    land?.length && t("Land wrecks a ship whose funnel touches it."),
    collisions &&
      t("Ships whose hulls touch when all have moved are both damaged, the lighter one most."),
  ].filter(Boolean);
}
