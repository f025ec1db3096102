/** The coach at the table: a heat map and hints against the computer, and afterwards a review. */

import { fill, h } from "../common/dom.js";
import { announce, attempt, toast } from "../common/notices.js";
import { ESTIMATE, heatMap, hintWords } from "./advice.js";
import { reviewButton } from "./review.js";

/** @typedef {import("../battleships/types.js").Envelope} Envelope */

/**
 * @param {object} slots
 * @param {HTMLElement} slots.battle Where a hint is written.
 * @param {HTMLElement} slots.tools
 * @param {import("../battleships/grid.js").Grid} slots.grid The one that this seat fires at.
 * @param {import("../common/types.js").SeatContext} slots.context
 */
export function mountCoach({ battle, tools, grid, context }) {
  const heatButton = h("button.small", { hidden: true, onclick: toggleHeat }, "Heat map");
  const hintButton = h("button.small", { hidden: true, onclick: toggleHint }, "Hint");
  const note = h("p.coach-note", { hidden: true });
  tools.append(heatButton, hintButton);
  battle.append(note);

  let heated = context.recall("heat map") === true;
  let [hinted, coaching, reviewOffered, toldOfEstimate] = [false, false, false, false];
  let shotsFired = 0;
  /** @type {Promise<import("./advice.js").Advice | undefined> | undefined} For the shots so far. */
  let coming;

  function toggleHeat() {
    context.remember("heat map", (heated = !heated));
    refresh();
  }

  function toggleHint() {
    hinted = !hinted;
    refresh();
  }

  async function refresh() {
    heatButton.ariaPressed = String(heated);
    hintButton.ariaPressed = String(hinted);
    if (!hinted) note.hidden = true;
    if (!coaching || !(heated || hinted)) return draw(undefined);
    // The last heat map stays until the next comes, so that the grid does not blink.
    const asked = (coming ??= attempt(() => context.request("/coach")));
    const advice = await asked;
    if (asked !== coming) return;
    if (!advice) coming = undefined;
    draw(advice);
  }

  /** @param {import("./advice.js").Advice | undefined} advice */
  function draw(advice) {
    const highlight = hinted && advice?.hint ? [advice.hint.square] : [];
    grid.overlay({ ...(heated && advice ? heatMap(advice) : {}), highlight });
    if (advice && hinted && note.hidden) {
      fill(note, hintWords(advice));
      note.hidden = false;
      announce(note.textContent ?? "");
    }
    if (advice && !advice.exact && !toldOfEstimate) {
      toast(ESTIMATE);
      toldOfEstimate = true;
    }
  }

  /** @param {Envelope} envelope */
  function offerReview({ side, view }) {
    const [own, enemy] = side === "red" ? ["red", "blue"] : ["blue", "red"];
    const firers = [
      { name: side && !context.hotSeat ? "You" : context.nameOfSide(own), shots: view.shots },
      { name: context.nameOfSide(enemy), shots: view.incoming },
    ];
    tools.append(reviewButton(view, firers));
    reviewOffered = true;
  }

  return {
    /** @param {Envelope} envelope */
    update(envelope) {
      const { seat, seats, view, outcome } = envelope;
      const wasCoaching = coaching;
      const againstComputer = seats.every((who) => who.seat === seat || who.kind === "computer");
      coaching = seat !== null && againstComputer && view.phase === "firing";
      heatButton.hidden = hintButton.hidden = !coaching;
      if (outcome && !reviewOffered) offerReview(envelope);
      if (view.shots.length === shotsFired && coaching === wasCoaching) return;
      [shotsFired, coming, hinted] = [view.shots.length, undefined, false];
      refresh();
    },
  };
}
