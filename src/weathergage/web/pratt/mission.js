// A side's objectives, and who wins if none is met: in a strip over the floor, and in full.

import { icon } from "../common/icons.js";
import { listed, t, tc } from "../common/messages.js";
import { sideName } from "../common/names.js";
import { h } from "../common/render.js";
import { goalOf, standingOf, toneOf } from "./objectives.js";

/** @import { Child } from "../common/render.js" */
/** @import { View } from "./view.js" */
/** @import { Objective } from "./views.js" */

/** With more ships than this, an objective has only its figures. */
const MOST_PIPS = 12;

/** @type {(view: View, side: string | null) => string | undefined} */
function otherwiseIn({ otherwise, objectives, last_turn: turn }, side) {
  if (!otherwise) {
    return objectives.length
      ? t("It goes on points if it is undecided after turn {turn}.", { turn })
      : undefined;
  }
  const values = { turn, side: sideName(otherwise) };
  if (otherwise === side) return t("You win if it is undecided after turn {turn}.", values);
  return t("{side} wins if it is undecided after turn {turn}.", values);
}

/** The ending tells it all, and needs the room. @type {(view: View, side: string | null, open: () => void) => Child} */
export function missionStrip(view, side, open) {
  const otherwise = otherwiseIn(view, side);
  if (!otherwise || view.phase === "over") return undefined;
  return h(
    "button.mission",
    { id: "mission", title: t("Read the briefing"), onclick: open },
    view.objectives.map(inBrief),
    h("span.otherwise", otherwise),
  );
}

/** @type {(objective: Objective, rank: number) => Child} */
function inBrief(objective, rank) {
  const { ships, done, lost } = objective;
  const toCome = ships.length - done.length - lost.length;
  const pips = [
    ...done.map(() => "done"),
    ...Array(toCome).fill("open"),
    ...lost.map(() => "lost"),
  ];
  return h(
    "span.objective",
    { "data-tone": toneOf(objective) },
    rank ? h("span", tc("between objectives", "or")) : icon("flag"),
    h("b", goalOf(objective)),
    ships.length <= MOST_PIPS &&
      h(
        "span.pips",
        pips.map((pip) => h("span", { "data-pip": pip })),
      ),
    h("span.standing", standingOf(objective)),
  );
}

/** @type {(view: View, side: string | null) => Child} */
export function missionInFull(view, side) {
  const otherwise = otherwiseIn(view, view.phase === "over" ? null : side);
  return [objectivesInFull(view, side), otherwise && h("p.soft", otherwise)];
}

/** Both sides', once they are disclosed. @type {(view: View, side: string | null) => Child} */
export function objectivesInFull(view, side) {
  const sides = [...new Set(view.objectives.map((objective) => objective.side))].sort();
  /** @param {string} whose */
  const section = (whose) => {
    const own = view.objectives.filter((objective) => objective.side === whose);
    return [
      h(
        "h3.eyebrow",
        whose === side ? t("Your objective") : t("{side}’s objective", { side: sideName(whose) }),
      ),
      own.length > 1 && h("p", t("Any one of these wins the battle.")),
      h("ul", own.map(inFull)),
    ];
  };
  return sides.map(section);
}

/** @param {Objective} objective */
function inFull(objective) {
  const { ships, done, lost, goal } = objective;
  /** @param {string} ship */
  const withHerFate = (ship) => {
    if (done.includes(ship))
      return goal === "sink" ? t("{ship} (sunk)", { ship }) : t("{ship} (escaped)", { ship });
    if (!lost.includes(ship)) return ship;
    return goal === "sink" ? t("{ship} (got away)", { ship }) : t("{ship} (lost)", { ship });
  };
  return h("li", h("b", goalOf(objective)), h("p", listed(ships.map(withHerFate))));
}
