// Every order of one phase of a finished battle, with its result.

import { t, tn } from "../../common/messages.js";
import { sum } from "../../common/numbers.js";
import { h } from "../../common/render.js";
import { missionInFull } from "../mission.js";
import { helmOf, moveOf } from "../orders/moves.js";
import { sealedOrders } from "../panel/briefing.js";
import { battleTitle, storedText } from "../stored-text.js";
import { orderFor } from "../view.js";
import { bore, figure, moveInBrief, phaseName, tenths } from "../words.js";
import { amongCaptains } from "./caption.js";
import { senseOf } from "./guesses.js";

/** @import { Occupant } from "../../common/envelope.js" */
/** @import { OwnShip, Ship } from "../view.js" */
/** @import { RecordedShell, Shot, Turn } from "../views.js" */
/** @import { Moment } from "./history.js" */

/** @param {Moment} moment @param {Occupant[]} seats */
export function ordersOf({ view, engaged, phase, played }, seats) {
  if (!phase) {
    return [
      h("h2", battleTitle(view.title)),
      h("p", storedText(view.briefing)),
      sealedOrders(view, null),
      missionInFull(view, null),
    ];
  }
  const { turn } = view;
  const linesFor = phase === "moving" ? moveLines : shotLines;
  const entries = view.ships.map((ship) => {
    const lines = played && engaged.has(ship.name) ? linesFor(played, ship) : [];
    const name = h("i.command", { "data-side": ship.side }, ship.name);
    return lines.length > 0 && h("li", { key: ship.name }, name, paragraphs(lines));
  });
  return [
    h("h2.eyebrow", phaseName({ turn, phase })),
    paragraphs(amongCaptains(view.happenings, seats)),
    h("ul", entries),
  ];
}

/** @param {string[]} lines */
const paragraphs = (lines) => lines.map((line) => h("p", line));

/** @type {(played: Turn, ship: Ship) => string[]} */
function moveLines({ move, torpedo_hits, aground = [], collisions = [] }, ship) {
  return [
    moveInBrief(moveOf(helmOf(/** @type {OwnShip} */ (ship), orderFor(move, ship)))),
    ...(aground.includes(ship.name) ? [t("She runs aground.")] : []),
    ...collisions.flatMap(({ ships, damage }) => {
      const hers = ships.indexOf(ship.name);
      const values = { ship: ships[1 - hers], damage: damage[hers] };
      return hers < 0 ? [] : t("She collides with {ship}, and takes {damage} damage.", values);
    }),
    ...torpedo_hits
      .filter(({ by }) => by === ship.name)
      .map(({ hit, damage }) =>
        t("Her torpedo hits {ship}: {damage} damage.", { ship: hit, damage }),
      ),
  ];
}

/** @type {typeof moveLines} */
const shotLines = ({ arrows }, ship) =>
  arrows
    .filter(({ by }) => by === ship.name)
    .map((shot) => [written(shot), truth(shot), ...blows(shot)].filter(Boolean).join(" "));

/** @param {Shot} shot */
const written = ({ shells, calibre, range }) =>
  t("{shells} × {bore} at {range}.", {
    shells: shells.length,
    bore: bore(calibre),
    range: figure(range),
  });

/** @param {Shot} shot */
function truth({ target, true_range, error }) {
  if (true_range == null || error == null) return undefined;
  const values = { ship: target, range: tenths(true_range), error: tenths(Math.abs(error)) };
  return {
    exact: t("{ship} lay at {range}, so the ladder’s middle was exact.", values),
    over: t("{ship} lay at {range}, so the ladder’s middle was {error} over.", values),
    short: t("{ship} lay at {range}, so the ladder’s middle was {error} short.", values),
  }[senseOf(error)];
}

/** One sentence for all the hits that were alike. @param {Shot} shot */
function blows({ shells }) {
  /** @type {Map<string, RecordedShell[]>} */
  const alike = new Map();
  for (const shell of shells.filter(({ hit }) => hit)) {
    const kind = JSON.stringify([shell.hit, shell.armour, shell.penetrated]);
    alike.set(kind, [...(alike.get(kind) ?? []), shell]);
  }
  if (!alike.size) return [t("No hits.")];
  const frailty =
    shells.some(({ on_warship }) => on_warship) && t("A merchant takes more than a warship would.");
  return [...[...alike.values()].map(blow), frailty];
}

/** @param {RecordedShell[]} hits */
function blow(hits) {
  const [{ hit: ship, armour, penetrated }] = hits;
  const values = { ship, damage: sum(hits, ({ damage = 0 }) => damage) };
  if (armour === "belt" && penetrated) {
    return tn(
      "{count} hit on {ship}’s belt, penetrating: {damage} damage.",
      "{count} hits on {ship}’s belt, penetrating: {damage} damage.",
      hits.length,
      values,
    );
  }
  if (armour === "belt") {
    return tn(
      "{count} hit on {ship}’s belt, not penetrating: {damage} damage.",
      "{count} hits on {ship}’s belt, not penetrating: {damage} damage.",
      hits.length,
      values,
    );
  }
  if (penetrated) {
    return tn(
      "{count} hit on {ship}’s deck, penetrating: {damage} damage.",
      "{count} hits on {ship}’s deck, penetrating: {damage} damage.",
      hits.length,
      values,
    );
  }
  return tn(
    "{count} hit on {ship}’s deck, not penetrating: {damage} damage.",
    "{count} hits on {ship}’s deck, not penetrating: {damage} damage.",
    hits.length,
    values,
  );
}
