// One moment of a finished battle, in a line.

import { t, tn } from "../../common/messages.js";
import { sideName } from "../../common/names.js";
import * as encounters from "../encounters.js";
import { only, RESULTS, shipsThat } from "../happenings.js";
import { hasEscaped } from "../objectives.js";
import { captainLines } from "../report.js";
import { battleTitle } from "../stored-text.js";
import { shipNamed, sideOf, sidesIn } from "../view.js";

/** @import { Occupant } from "../../common/envelope.js" */
/** @import { Happening, View } from "../view.js" */
/** @import { Glimpse } from "./history.js" */

/** @type {Record<"torpedoed" | "wrecked" | "sailed", (count: number, values: {ships: string}) => string>} */
const FATES = {
  torpedoed: (count, values) =>
    tn("{ships} is torpedoed.", "{ships} are torpedoed.", count, values),
  wrecked: (count, values) => tn("{ships} is wrecked.", "{ships} are wrecked.", count, values),
  sailed: (count, values) => tn("{ships} sails away.", "{ships} sail away.", count, values),
};

/** @type {(moment: Glimpse, seats: Occupant[]) => string} */
export function captionOf({ view, phase, played }, seats) {
  const { turn } = view;
  if (!phase) return t("{title}: the start.", { title: battleTitle(view.title) });
  const untold = view.happenings.filter((happening) => !isTheResult(happening, seats));
  const rest = [...fatesIn(view), ...amongCaptains(untold, seats)];
  if (played && phase === "moving")
    return [t("Turn {turn}: the ships move.", { turn }), ...rest].join(" ");
  const hits = played ? hitsTaken(view) : [];
  if (played && !hits.length) return [missesIn(view), ...rest].join(" ");
  return t("Turn {turn}: {sentences}", { turn, sentences: [...hits, ...rest].join(" ") });
}

/** Resignations and time-outs, as they are told to one who had no seat. @type {(happenings: Happening[], seats: Occupant[]) => string[]} */
export const amongCaptains = (happenings, seats) =>
  captainLines({ seats, seat: null }, happenings).map(({ text }) => text);

/** The result follows the last caption, and names a side's only captain. @type {(happening: Happening, seats: Occupant[]) => boolean} */
function isTheResult(happening, seats) {
  if (happening.what !== "resigned") return false;
  const side = seats.find(({ seat }) => seat === happening.seat)?.side;
  return seats.filter((each) => each.side === side).length === 1;
}

/** One side cannot be sure that they all did. @param {View} view */
const missesIn = (view) =>
  sideOf(view)
    ? t("Turn {turn}: no shell is seen to hit.", { turn: view.turn })
    : t("Turn {turn}: every shell misses.", { turn: view.turn });

/** @param {View} view */
function fatesIn(view) {
  const results = only(view.happenings, ...RESULTS);
  const [aground, sailed] = [shipsThat(results, "aground"), [...shipsThat(results, "sailed")]];
  const wrecked = [...shipsThat(results, "wrecked")].filter((ship) => !aground.has(ship));
  const escaped = sailed.filter((ship) => hasEscaped(view, ship));
  return [
    ...encounters.arrivals(results),
    ...encounters.groundings(results),
    ...encounters.collisions(results),
    ...encounters.newsOf(shipsThat(results, "torpedo-hit"), FATES.torpedoed),
    ...encounters.newsOf(wrecked, FATES.wrecked),
    ...encounters.escapes(escaped),
    ...encounters.newsOf(
      sailed.filter((ship) => !escaped.includes(ship)),
      FATES.sailed,
    ),
    ...encounters.sightings(results),
    ...encounters.vanishings(results),
  ].map(({ text }) => text);
}

/** @param {View} view */
function hitsTaken(view) {
  const struck = view.tees.flatMap(({ hit }) => shipNamed(view, hit) ?? []);
  return sidesIn(view).flatMap((side) => {
    const own = struck.filter((ship) => ship.side === side);
    if (!own.length) return [];
    return new Set(own).size === 1
      ? tn("{ship} takes {count} hit.", "{ship} takes {count} hits.", own.length, {
          ship: own[0].name,
        })
      : tn("{side} takes {count} hit.", "{side} takes {count} hits.", own.length, {
          side: sideName(side),
        });
  });
}
