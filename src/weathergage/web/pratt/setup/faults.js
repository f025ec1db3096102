/** What the server would refuse in a draft, so that it can be shown as soon as it is so. */

import { t, tn } from "../../common/messages.js";
import { seatName, sideName } from "../../common/names.js";
import { onFloor } from "../geometry.js";
import { someOf } from "../words.js";
import { turncoatsAmong } from "./captains.js";
import { arrivalOf } from "./draft.js";
import { FEWEST_CORNERS, isAshore, tanglesIn, touchesFloor } from "./land/islands.js";

/** @import { Draft } from "./draft.js" */
/** @import { Island } from "./land/islands.js" */

/** @param {Draft} draft */
export function strandedIn({ terms, ships }) {
  return ships.filter((ship) => isAshore(terms.land ?? [], ship));
}

/** Whether a smaller floor has left any ship or island beyond it. @param {Draft} draft */
export function hasStrays({ terms: { floor, land = [] }, ships }) {
  const islands = land.filter(({ length }) => length >= FEWEST_CORNERS);
  return (
    ships.some((ship) => !onFloor(ship, floor)) ||
    islands.some((island) => !touchesFloor(island, floor))
  );
}

/** @param {Draft} draft */
export function captainFaults({ ships }) {
  return turncoatsAmong(ships).map((captain) =>
    t("{captain} cannot command ships on both sides.", { captain: seatName(captain) }),
  );
}

/**
 * Each as a sentence.
 * @param {Draft} draft
 * @param {Island} [unfinished] One that is still being drawn is not judged as a ring.
 */
export function faultsOf(draft, unfinished) {
  const { land = [], objectives = [], floor, last_turn } = draft.terms;
  const stranded = strandedIn(draft).map(({ name }) => name);
  const late = draft.ships.filter((ship) => arrivalOf(ship) > last_turn).map(({ name }) => name);
  const strays = draft.ships.filter((ship) => !onFloor(ship, floor)).map(({ name }) => name);
  const faults = [
    strays.length &&
      tn("{ships} is off the floor.", "{ships} are off the floor.", strays.length, {
        ships: someOf(strays),
      }),
    ...captainFaults(draft),
    ...land.map((island, index) => islandFault(island, index + 1, floor, island === unfinished)),
    stranded.length &&
      tn("{ships} starts on land.", "{ships} start on land.", stranded.length, {
        ships: someOf(stranded),
      }),
    late.length &&
      tn(
        "{ships} arrives after the last turn.",
        "{ships} arrive after the last turn.",
        late.length,
        {
          ships: someOf(late),
        },
      ),
    ...objectives.map(
      ({ side, ships }) =>
        !ships.length && t("{side} has an objective with no ships.", { side: sideName(side) }),
    ),
  ];
  return [...new Set(faults.filter((fault) => typeof fault === "string"))];
}

/** @type {(island: Island, number: number, floor: number[], isOpen: boolean) => string | undefined} */
function islandFault(island, number, floor, isOpen) {
  if (island.length < FEWEST_CORNERS) return undefined;
  if (tanglesIn(island, isOpen).length) {
    return t("The coast of island {number} crosses itself.", { number });
  }
  if (!touchesFloor(island, floor)) return t("Island {number} is off the floor.", { number });
}
