/** A dialog that goes through each side's shots. */

import { api } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { t } from "../common/messages.js";
import { wordsOf } from "../common/notices.js";
import { h } from "../common/render.js";
import { writeGame } from "./notation.js";
import { ShotByShot } from "./shot-by-shot.js";

/** @import { Rules, Shot } from "../battleships/types.js" */
/** @typedef {{name: string, shots: Shot[]}} Firer */

/**
 * There is none if nobody fired.
 * @param {Rules} rules
 * @param {Firer[]} firers
 */
export function reviewButton(rules, firers) {
  const active = firers.filter(({ shots }) => shots.length > 0);
  if (active.length === 0) return undefined;
  const onclick = () => openReview(rules, active);
  return h("button.small", { type: "button", onclick }, t("Review the shots"));
}

/**
 * @param {Rules} rules
 * @param {Firer[]} firers
 */
function openReview(rules, firers) {
  /** @type {{firer: Firer, review?: ShotByShot, problem?: string}} */
  let chosen = { firer: firers[0] };

  /** @param {Firer} firer */
  async function choose(firer) {
    /** @type {typeof chosen} */
    const asked = (chosen = { firer });
    try {
      const verdicts = await api("/battleships/review", { body: writeGame(rules, firer.shots) });
      asked.review = new ShotByShot(rules, firer.shots, verdicts);
    } catch (error) {
      asked.problem = wordsOf(error);
    }
  }

  /** @param {Firer} firer */
  function choice(firer) {
    const radio = { type: "radio", name: "firer", checked: firer === chosen.firer };
    const input = h("input", { ...radio, onchange: () => choose(firer) });
    return h("label", input, h("bdi", firer.name));
  }

  function body() {
    const { review, problem } = chosen;
    if (problem) return h("p.problem", { role: "alert" }, problem);
    return review?.view() ?? h("p.soft", { role: "status" }, t("Going through the shots…"));
  }

  const whose = { role: "radiogroup", "aria-label": t("Whose shots") };
  openDialog(t("Review"), () => [
    firers.length > 1 && h("div.segments", whose, firers.map(choice)),
    h("div.review", body()),
  ]);
  return choose(firers[0]);
}
