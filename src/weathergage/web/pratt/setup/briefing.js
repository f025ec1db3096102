/** What a battle is about, as one side is told it, or as its organiser knows it. */

import { t, tn } from "../../common/messages.js";
import { sideName } from "../../common/names.js";
import { h } from "../../common/render.js";
import { SIDES } from "../ships/picks.js";
import { battleTitle, storedText } from "../stored-text.js";
import { reading, shortLength } from "../tape.js";
import { figure } from "../words.js";
import { objectiveInWords } from "./objectives.js";
import { OWN_TITLE } from "./scenarios.js";

/** @import { Unit } from "../tape.js" */
/** @import { Terms } from "./draft.js" */

/**
 * @param {Terms} terms
 * @param {string} [side] Without one, it is for the organiser of a game on a real floor.
 * @param {Unit} [unit]
 */
export function briefingOf(terms, side, unit = "in") {
  const { title, briefing, favoured } = terms;
  const favour = favoured && t("{side} favoured", { side: sideName(favoured) });
  return h(
    "div.stack",
    { id: "briefing" },
    h(
      "div.row",
      h("h2", title ? battleTitle(title) : OWN_TITLE),
      favour && h("p.favoured", { "data-side": favoured }, favour),
    ),
    briefing && h("p.words", storedText(briefing)),
    (side ? [side] : SIDES).map((each) => ordersOf(terms, each)),
    h(
      "p.eyebrow",
      [...conditionsOf(terms, unit), side && scatterOf(terms, unit)].filter(Boolean).join(" · "),
    ),
  );
}

/** @type {(terms: Terms, side: string) => import("../../common/render.js").Child} */
function ordersOf({ briefings, objectives = [], otherwise }, side) {
  const briefing = briefings?.[side]?.trim();
  const own = objectives.filter((objective) => objective.side === side && objective.ships.length);
  if (!briefing && !own.length && !otherwise) return undefined;
  return h(
    "div.orders",
    { "data-side": side },
    h("h3.eyebrow", t("Orders for {side}", { side: sideName(side) })),
    briefing && h("p.words", storedText(briefing)),
    own.map((objective) => h("p.aim", objectiveInWords(objective))),
    otherwise &&
      h(
        "p.soft",
        t("If time runs out or contact is broken, {side} wins.", { side: sideName(otherwise) }),
      ),
  );
}

/** @type {(terms: Terms, unit: Unit) => (string | false | undefined)[]} */
function conditionsOf({ floor, last_turn, visibility, smoke, collisions }, unit) {
  const turn = String(last_turn);
  const light =
    visibility === undefined
      ? [t("Nightfall on turn {turn}", { turn })]
      : [poorLight(reading(visibility, unit), unit), t("Ends with turn {turn}", { turn })];
  const [width, depth] = floor.map((side) => reading(side, unit));
  const across = { width: figure(width) };
  return [
    unit === "in"
      ? tn("Floor {width} × {count} inch", "Floor {width} × {count} inches", depth, across)
      : t("Floor {width} × {depth} cm", { ...across, depth }),
    ...light,
    smoke && t("Smoke"),
    collisions && t("Collisions"),
  ];
}

/** @type {(length: number, unit: Unit) => string} */
function poorLight(length, unit) {
  return unit === "in"
    ? tn("Poor light: visibility {count} inch", "Poor light: visibility {count} inches", length)
    : t("Poor light: visibility {length} cm", { length });
}

/** @type {(terms: Terms, unit: Unit) => string | false} */
function scatterOf({ scatter }, unit) {
  return scatter > 0 && t("Starts scattered by {length}", { length: shortLength(scatter, unit) });
}
