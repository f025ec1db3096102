/** The light that a battle is fought in, and whether it has smoke and collisions (P20 to P22). */

import { selectField } from "../../common/choices.js";
import { t } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { inchesOf } from "./draft.js";
import { checkField, lengthField } from "./fields.js";

const VISIBILITY = { min: 0, max: 100_000 };
/** In inches, under the standard rule book. @type {[number, string][]} */
const NIGHTS = [
  [45, t("Moonlit night")],
  [30, t("Starlit night")],
  [18, t("Black night")],
];

/** @param {import("./battle-setup.js").BattleSetup} setup */
export function conditionsFields(setup) {
  const { terms, rangeFactor } = setup.draft;
  const { visibility, smoke = false, collisions = false } = terms;
  const { unit } = setup;
  const caption = unit === "in" ? t("Visibility in inches") : t("Visibility in centimetres");
  const isNight = visibility !== undefined;
  const nights = NIGHTS.map(([inches, name]) => [String(inchesOf(inches * rangeFactor)), name]);
  if (isNight && !nights.some(([inches]) => Number(inches) === visibility)) {
    nights.push([String(visibility), t("Poor light")]);
  }
  return h(
    "div.stack",
    h(
      "div.terms",
      selectField(t("Light"), [["", t("Day")], ...nights], String(visibility), (inches) =>
        setup.amend({ visibility: inches ? Number(inches) : undefined }),
      ),
      isNight &&
        lengthField(caption, { ...VISIBILITY, unit }, visibility, (visibility) =>
          setup.amend({ visibility }),
        ),
    ),
    isNight &&
      h("p.soft.hint", t("Further off than this, a ship is seen only by the flash of her guns.")),
    h(
      "div.row.switches",
      checkField(t("Ships may make smoke"), smoke, (smoke) => setup.amend({ smoke })),
      checkField(t("Ships can collide"), collisions, (collisions) => setup.amend({ collisions })),
    ),
  );
}
