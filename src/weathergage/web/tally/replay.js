/** A tally told again: the cards after each phase, and after each correction. */

import { t } from "../common/messages.js";
import { nameOf } from "../common/names.js";
import { h } from "../common/render.js";
import { phaseName } from "../pratt/words.js";
import { fleets } from "./fleets.js";
import { honoursTable } from "./honours.js";
import { namedReport } from "./reports.js";

/** @import { GameRecord } from "../common/envelope.js" */
/** @import { Replay } from "../common/types.js" */
/** @import { History, RecordedChange } from "./views.js" */

/**
 * @param {GameRecord<History>} record
 * @returns {Replay}
 */
export function createReplay({ history, seats }) {
  const { changes } = history;
  let shown = fleetsAt(history, 0);
  return {
    last: changes.length,
    pace: 2000,
    caption: (step) => (step ? caption(changes[step - 1]) : t("The fleets meet.")),
    stepped: (_, to) => (shown = fleetsAt(history, to)),
    view(step) {
      const lines = changes[step - 1]?.reports.map((report) => h("li", namedReport(report)));
      return h(
        "div.tally",
        { "data-layout": "over" },
        fleets(() => shown),
        h(
          "section.log.card",
          h("h3.eyebrow", t("What the captains were told")),
          h("ul.reports", lines?.length ? lines : h("li.soft", t("Nothing."))),
        ),
        step === changes.length && honoursTable(history.honours, (seat) => nameOf(seats, seat)),
      );
    },
  };
}

/**
 * @param {History} history
 * @param {number} step
 */
function fleetsAt({ ships, rules, classes, changes }, step) {
  const past = changes.slice(0, step);
  const byName = new Map(ships.map((ship) => [ship.name, ship]));
  for (const change of past) {
    // A record of format 1 has only her card, and not the whole ship.
    for (const [name, ship] of Object.entries(change.ships)) {
      byName.set(name, { ...byName.get(name), ...ship });
    }
    for (const name of change.withdrawn ?? []) byName.delete(name);
  }
  return {
    ships: [...byName.values()],
    classes,
    rules,
    reports: past.flatMap((change) => change.reports),
  };
}

/** @param {RecordedChange} change */
function caption(change) {
  const phase = phaseName(change);
  return {
    entered: change.reports.length
      ? t("{phase}: a correction.", { phase })
      : t("{phase}: a change in the fleets.", { phase }),
    "phase-ended": t("{phase}: ended.", { phase }),
    "phase-reopened": t("{phase}: the phase before is reopened.", { phase }),
    ended: t("{phase}: the battle is ended.", { phase }),
  }[change.type];
}
