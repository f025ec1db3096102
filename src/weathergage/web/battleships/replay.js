/** A finished game, shot by shot, with both fleets in view. */

import { reviewButton } from "../coach/review.js";
import { t } from "../common/messages.js";
import { nameOfSide } from "../common/names.js";
import { h } from "../common/render.js";
import { Cursor } from "./cursor.js";
import { Falls } from "./falls.js";
import { checkHistory } from "./history.js";
import { waters } from "./waters.js";
import { report } from "./words.js";

/** @type {import("../common/types.js").CreateReplay} */
export function createReplay(record) {
  const history = checkHistory(record.history);
  const { fleets, shots } = history;
  const falls = new Falls();
  const cursors = { ocean: new Cursor(), target: new Cursor() };
  const nameOf = (/** @type {string} */ side) => nameOfSide(record.seats, side);
  const firers = ["blue", "red"].map((side) => ({
    name: nameOf(side),
    shots: shots.filter(({ by }) => by === side),
  }));

  /** @param {number} step */
  function view(step) {
    /** @type {(place: "ocean" | "target", side: string, firer: string) => ReturnType<typeof h>} */
    const watersOf = (place, side, firer) =>
      waters(place, history, {
        side,
        title: t("{name}’s waters", { name: nameOf(side) }),
        shots: shots.slice(0, step).filter(({ by }) => by === firer),
        fleet: fleets[side],
        underFire: shots[step - 1]?.by === firer,
        bursts: falls.burstsBy(firer),
        cursor: cursors[place],
      });
    return h(
      "div.battle.even",
      watersOf("ocean", "blue", "red"),
      watersOf("target", "red", "blue"),
      h("div.tools", reviewButton(history, firers)),
    );
  }

  /** @param {number} step */
  function caption(step) {
    const shot = shots[step - 1];
    if (shot) return report(nameOf(shot.by), [shot]);
    const placed = fleets.blue && fleets.red;
    return placed ? t("The fleets are placed.") : t("The fleets were not both placed.");
  }

  /** @type {(from: number, to: number) => void} */
  function stepped(from, to) {
    falls.hurry();
    if (to === from + 1) falls.add(shots[from].by, [shots[from]]);
  }

  return { last: shots.length, pace: 700, view, caption, stepped };
}
