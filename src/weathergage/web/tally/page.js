/** The tally, as a referee, a captain or a spectator sees it. */

import { fill, h } from "../common/dom.js";
import { entryPanel } from "./entry/entry-panel.js";
import { fleets, runningTorpedoes } from "./fleets.js";
import { log } from "./log.js";
import { phaseStrip } from "./phase.js";
import { ownCards, readOut } from "./reports.js";

/** @import { SeatContext } from "../common/types.js" */
/** @import { Envelope, Part } from "./view.js" */

/** @type {Record<string, (context: SeatContext, envelope: Envelope) => Part[]>} */
const LAYOUTS = {
  referee: (context, envelope) => [
    phaseStrip(context, true),
    readOut(context, envelope),
    entryPanel(context, envelope),
    log(context, envelope, true),
    fleets(),
  ],
  captain: (context, envelope) => [
    phaseStrip(context, false),
    ownCards(envelope),
    runningTorpedoes(),
    fleets(),
  ],
  spectator: (context) => [phaseStrip(context, false), runningTorpedoes(), fleets()],
  over: (context, envelope) => [fleets(), log(context, envelope, false)],
};

/** @type {import("../common/types.js").MountPage} */
export function mount(root, given) {
  const context = oneAtATime(given);
  const element = h("div.tally");
  /** @type {Part[]} */
  let parts = [];
  root.append(element);
  return {
    update(envelope) {
      const layout = layoutFor(envelope);
      if (element.dataset.layout !== layout) {
        element.dataset.layout = layout;
        parts = LAYOUTS[layout](context, envelope);
        fill(
          element,
          parts.map((part) => part.element),
        );
      }
      for (const part of parts) part.update(envelope);
    },
    explain,
  };
}

/**
 * A referee need not wait between entries, but none may overtake another on its way to the log.
 * @type {(context: SeatContext) => SeatContext}
 */
function oneAtATime(context) {
  let last = Promise.resolve(true);
  return { ...context, act: (action) => (last = last.then(() => context.act(action))) };
}

/** @param {Envelope} envelope */
function layoutFor({ outcome, seat, side }) {
  if (outcome) return "over";
  if (seat === null) return "spectator";
  return side === null ? "referee" : "captain";
}

/** @param {Envelope} envelope */
function explain({ outcome, view }) {
  const ended = `The referee ended it in turn ${view.turn}`;
  if (outcome?.reason === "disabled") {
    return `${ended}, with ${outcome.winner ? "one fleet" : "both fleets"} wrecked.`;
  }
  return `${ended}, ${outcome?.winner ? "and the damage decides" : "with no clear winner"}.`;
}
