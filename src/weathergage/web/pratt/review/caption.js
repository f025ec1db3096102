// One moment of a finished battle, in a line.

import { t, tn, translated } from "../../common/messages.js";
import { sideName } from "../../common/names.js";
import { only } from "../happenings.js";
import { captainLines } from "../report.js";
import { shipNamed, sidesIn } from "../view.js";
import { someOf } from "../words.js";

/** @import { Occupant } from "../../common/envelope.js" */
/** @import { Happening, View } from "../view.js" */
/** @import { Moment } from "./history.js" */

/** @type {Record<"torpedo-hit" | "wrecked" | "sailed", (count: number, ships: string) => string>} */
const FATES = {
  "torpedo-hit": (count, ships) =>
    tn("{ships} is torpedoed.", "{ships} are torpedoed.", count, { ships }),
  wrecked: (count, ships) => tn("{ships} is wrecked.", "{ships} are wrecked.", count, { ships }),
  sailed: (count, ships) => tn("{ships} sails away.", "{ships} sail away.", count, { ships }),
};

/** @type {(moment: Moment, seats: Occupant[]) => string} */
export function captionOf({ view, phase, played }, seats) {
  const { turn } = view;
  if (!phase) return t("{title}: the start.", { title: translated(view.title) });
  const untold = view.happenings.filter((happening) => !isTheResult(happening, seats));
  const rest = [...fatesIn(view), ...amongCaptains(untold, seats)];
  if (played && phase === "moving")
    return [t("Turn {turn}: the ships move.", { turn }), ...rest].join(" ");
  const hits = played ? hitsTaken(view) : [];
  if (played && !hits.length)
    return [t("Turn {turn}: every shell misses.", { turn }), ...rest].join(" ");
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

/** @param {View} view */
function fatesIn({ happenings }) {
  const fates = /** @type {(keyof typeof FATES)[]} */ (Object.keys(FATES));
  return fates.flatMap((fate) => {
    const names = [...new Set(only(happenings, fate).map(({ ship }) => ship))];
    return names.length ? FATES[fate](names.length, someOf(names)) : [];
  });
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
