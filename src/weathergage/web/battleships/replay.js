/** A finished game, shot by shot, with both fleets in view, or as a bot saw it. */

import { reviewButton } from "../coach/review.js";
import { t } from "../common/messages.js";
import { nameOfSide } from "../common/names.js";
import { h } from "../common/render.js";
import { text } from "../common/replay/shape.js";
import { Cursor } from "./cursor.js";
import { Falls } from "./falls.js";
import { checkHistory, checkView } from "./history.js";
import { waters } from "./waters.js";
import { report } from "./words.js";

/** @import { CreateReplay, Exchange, Replay } from "../common/types.js" */
/** @import { View } from "./views.js" */
/** @typedef {Omit<Parameters<typeof waters>[2], "title" | "side">} Seen */

/** @type {CreateReplay} */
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

  /** @type {(step: number, side: string, firer: string) => Seen} */
  const trueWaters = (step, side, firer) => ({
    shots: shots.slice(0, step).filter(({ by }) => by === firer),
    fleet: fleets[side],
    underFire: shots[step - 1]?.by === firer,
    bursts: falls.burstsBy(firer),
  });

  /** @type {Replay["view"]} */
  function view(step, { sent } = {}, notes) {
    const exchange = sent?.at(-1);
    /** @type {(place: "ocean" | "target", side: string, firer: string) => ReturnType<typeof h>} */
    const watersOf = (place, side, firer) =>
      waters(place, exchange?.envelope.view ?? history, {
        side,
        title: t("{name}’s waters", { name: nameOf(side) }),
        cursor: cursors[place],
        ...(exchange ? watersSent(exchange, side) : trueWaters(step, side, firer)),
      });
    const battle = h(
      "div.battle.even",
      watersOf("ocean", "blue", "red"),
      watersOf("target", "red", "blue"),
      h("div.tools", reviewButton(history, firers)),
    );
    return notes ? h("div.annotated", h("div.surface", battle), h("div.margin", notes)) : battle;
  }

  /** @param {number} step */
  function caption(step) {
    const shot = shots[step - 1];
    if (shot) return report(history, nameOf(shot.by), [shot]);
    const placed = fleets.blue && fleets.red;
    return placed ? t("The fleets are placed.") : t("The fleets were not both placed.");
  }

  /** @type {(from: number, to: number) => void} */
  function stepped(from, to) {
    falls.hurry();
    if (to === from + 1) falls.add(shots[from].by, [shots[from]]);
  }

  return { last: shots.length, pace: 700, view, caption, stepped, locate };
}

/** An exchange is shown with the first shot that came of it. @type {Required<Replay>["locate"]} */
function locate({ turn, envelope: { view } }, path) {
  checkView(path, view);
  if (view.phase === "placing") return { step: 0, title: t("Turn {turn}, placing", { turn }) };
  return { step: view.shots.length + view.incoming.length + 1, title: t("Turn {turn}", { turn }) };
}

/** One side's waters as a bot was told of them, with the squares that it then called. @type {(exchange: Exchange<View>, side: string) => Seen} */
function watersSent({ side: own, envelope: { view }, answer }, side) {
  if (side === own) return { shots: view.incoming, fleet: view.fleet, underFire: false };
  const called = Array.isArray(answer?.squares) ? answer.squares : [];
  const aimed = called
    .filter(text)
    .map((/** @type {string} */ square) => square.trim().toUpperCase());
  return { shots: view.shots, aimed, underFire: view.phase === "firing" };
}
