/** What a player's own battle has besides ships: its title, its floor, its length and its scatter. */

import { t } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { LONGEST_NAME } from "../ships/picks.js";
import { battleTitle } from "../stored-text.js";
import { shortLength } from "../tape.js";
import { hasStrays } from "./faults.js";
import { briefingField, lengthField, numberField, settledInput } from "./fields.js";

/** @import { BattleSetup } from "./battle-setup.js" */

const LONGEST = 100_000;
/** Inches. */
const ROUNDING = 0.1;
const TURNS = { min: 1, max: 1000, whole: true };

/** @param {BattleSetup} setup */
export function termsFields(setup) {
  const { unit } = setup;
  const { title, briefing, floor, last_turn } = setup.draft.terms;
  const [width, depth] = floor;
  const side = { min: 1, max: LONGEST, unit };
  const titleBox = settledInput(
    { maxlength: LONGEST_NAME, placeholder: t("Optional") },
    battleTitle(title ?? ""),
    (typed) => setup.amend({ title: typed.trim() || undefined }),
  );
  return h(
    "div.stack",
    h(
      "div.terms.titled",
      h("label.field", h("span", t("Title")), titleBox),
      lengthField(t("Floor width"), side, width, (width) => setup.amend({ floor: [width, depth] })),
      lengthField(t("Floor depth"), side, depth, (depth) => setup.amend({ floor: [width, depth] })),
      numberField(t("Last turn"), TURNS, last_turn, (last_turn) => setup.amend({ last_turn })),
    ),
    h(
      "p.soft.hint",
      unit === "in" ? t("Distances are in inches.") : t("Distances are in centimetres."),
    ),
    hasStrays(setup.draft) &&
      h("p.problem.hint", t("Not everything is on a floor of this size. Nothing has been moved.")),
    briefingField(t("What both sides are told"), briefing ?? "", (words) => setup.brief(words)),
  );
}

/** @param {BattleSetup} setup */
export function scatterFields(setup) {
  const { unit } = setup;
  const { scatter, fleet_scatter = 0 } = setup.draft.terms;
  const bounds = { min: 0, max: LONGEST, unit };
  const [ship, fleet] = [scatter, fleet_scatter].map((each) => shortLength(each, unit));
  const meaning = fleet_scatter
    ? t(
        "Online, each ship starts within {ship} of her mark, and each side is shifted by up to {fleet}, so that nobody can look the range up.",
        { ship, fleet },
      )
    : t(
        "Online, each ship starts within {ship} of her mark, so that nobody can look the range up.",
        {
          ship,
        },
      );
  return h(
    "div.terms.scatter",
    lengthField(t("Scatter"), bounds, scatter, (scatter) => setup.amend({ scatter })),
    lengthField(t("Fleet scatter"), bounds, fleet_scatter, (fleet_scatter) =>
      setup.amend({ fleet_scatter }),
    ),
    h(
      "p.soft.hint",
      scatter || fleet_scatter ? meaning : t("Each ship starts exactly on her mark."),
    ),
  );
}

/** As after choosing another battle, or another rule book. @param {BattleSetup} setup */
export function roomWarning({ draft: { terms } }) {
  const isTooLarge = terms.room?.some((wall, axis) => terms.floor[axis] > wall + ROUNDING);
  return (
    isTooLarge &&
    h("p.notice.problem.hint", t("The floor is larger than your room. Fit the room again."))
  );
}

/** A floor's size may have been mistyped, so nothing moves until this is pressed. @param {BattleSetup} setup */
export function straysButton(setup) {
  const onclick = () => setup.bringOntoFloor();
  return (
    hasStrays(setup.draft) &&
    h("div.row", h("button", { onclick }, t("Bring everything onto the floor")))
  );
}
