// What has happened since a seat last looked at the floor, and the words for it.

import { counted, listed } from "../common/names.js";
import { afloat, shipNamed, shipsOf } from "./view.js";
import { bore, figure, fromTo, someOf } from "./words.js";

/** @import { SeatContext } from "../common/types.js" */
/** @import { Envelope, OwnShip, Salvo, Ship, Torpedo, View } from "./view.js" */
/**
 * @typedef {object} Glance enough of the floor to tell what has changed
 * @property {number} step
 * @property {View["phase"]} phase
 * @property {number | null} tees_turn
 * @property {Ship[]} ships
 * @property {Torpedo[]} torpedoes
 */
/** @typedef {Pick<Glance, "ships" | "torpedoes"> | null} Earlier */
/**
 * @typedef {object} News
 * @property {Glance | null} earlier the floor as the seat saw it in the phase before
 * @property {"moved" | "measured" | undefined} happened
 * @property {boolean} fresh whether the seat has yet to watch it
 */

/** Each seat keeps its own last glance, so one that is handed the device sees what it missed.
 * @type {(context: SeatContext, envelope: Envelope) => News} */
export function catchUp(context, { step, view }) {
  const { phase, tees_turn, ships, torpedoes } = view;
  /** @type {{now: Glance | null, earlier: Glance | null}} */
  const kept = context.recall("glances") ?? { now: null, earlier: null };
  const fresh = kept.now?.step !== step || kept.now.phase !== phase;
  const earlier = fresh ? kept.now : kept.earlier;
  if (fresh)
    context.remember("glances", { earlier, now: { step, phase, tees_turn, ships, torpedoes } });
  return { earlier, fresh, happened: earlier ? whatHappened(view, earlier) : undefined };
}

/** @type {(view: View, earlier: Glance) => News["happened"]} */
function whatHappened(view, earlier) {
  if (view.phase === "shooting") return "moved";
  const worthWatching = view.tees.length > 0 || earlier.phase === "shooting";
  if (view.tees_turn !== earlier.tees_turn && worthWatching) return "measured";
  // Under lookouts the end puts every enemy in her true place, which is not a move.
  const steamed = (/** @type {Ship} */ then) => {
    const { before } = shipNamed(view, then.name) ?? then;
    return then.damage !== undefined && before?.x === then.x && before.y === then.y && afloat(then);
  };
  return earlier.phase === "moving" && earlier.ships.some(steamed) ? "moved" : undefined;
}

/** The ships that were afloat at the last glance and are not now. @type {(view: View, earlier: Earlier, status: Ship["status"]) => Ship[]} */
export const newly = (view, earlier, status) =>
  view.ships.filter(
    (ship, index) => ship.status === status && earlier?.ships[index]?.status === "afloat",
  );

/** "2 hits on Repulse at 49 to 50, 3 shells over, 1 shell short". @param {Salvo} salvo */
export function fallOf({ shells, hits, hit_at, over, short }) {
  const struck = Object.entries(hits);
  const where = struck.length === 1 ? ` at ${fromTo(hit_at)}` : "";
  const wide = struck.reduce((left, [, count]) => left - count, shells - over - short);
  const parts = [
    ...struck.map(([name, count]) => `${counted(count, "hit")} on ${name}${where}`),
    over && `${counted(over, "shell")} over`,
    short && `${counted(short, "shell")} short`,
    wide && `${counted(wide, "shell")} wide, or the enemy is out of range`,
  ];
  return parts.filter(Boolean).join(", ") || "too close to fire";
}

/** "52 down to 47". @param {Salvo} salvo */
export function writtenIn({ range, interval, shells }) {
  const foot = range - interval * Math.max(0, shells - 1);
  return foot < range ? `${figure(range)} down to ${figure(foot)}` : `at ${figure(range)}`;
}

/** What a gunnery officer would make of it. @param {Salvo} salvo */
export function correctionFor({ shells, hits, over, short }) {
  if (Object.keys(hits).length)
    return "Allow for both moves, and close the interval if you are sure.";
  if (over && short) return "A straddle: close up the interval.";
  if (over) return "Come down, and allow for both moves.";
  if (short) return "Go longer, and allow for both moves.";
  return shells ? "If your aim was true, close the enemy." : "Go longer.";
}

/** @typedef {{text: string, tone?: "good" | "bad", grave?: boolean}} Line `grave` if it tells of a friend's loss */

/** @type {(envelope: Envelope, news: News) => Line[]} */
export function reportOf({ view, seat, side }, { earlier, happened }) {
  if (!happened) return [];
  /** @type {(ships: Ship[], words: string) => Line[]} */
  const losses = (ships, words) =>
    ships.map((ship) => ({
      text: `${ship.name} ${words}.`,
      tone: toneFor(ship.name),
      grave: ship.side === side,
    }));
  /** @type {(sufferer: string) => Line["tone"]} */
  const toneFor = (name) =>
    !side ? undefined : shipNamed(view, name)?.side === side ? "bad" : "good";
  const torpedoed = happened === "moved" ? view.torpedo_hits.map(({ hit }) => hit) : [];
  const damaged = shipsOf(view, seat)
    .filter(afloat)
    .flatMap((ship) => damageTo(view, ship, earlier));
  return [
    ...(happened === "measured" ? ownFire(view) : []),
    ...[...new Set(torpedoed)].map((name) => ({
      text: `${name} is torpedoed.`,
      tone: toneFor(name),
    })),
    ...losses(newly(view, earlier, "wrecked"), "is wrecked"),
    ...losses(newly(view, earlier, "sailed"), "has sailed away"),
    ...damaged,
  ];
}

/** @type {(view: View) => Line[]} */
function ownFire(view) {
  const salvos = view.log.filter(({ turn }) => turn === view.tees_turn);
  const struck = [...new Set(salvos.flatMap(({ hits }) => Object.keys(hits)))];
  const friendly = struck.some(
    (name) => shipNamed(view, name)?.side === shipNamed(view, salvos[0].by)?.side,
  );
  const tone = friendly ? "bad" : struck.length ? "good" : undefined;
  if (salvos.length < 2) {
    return salvos.map((salvo) => ({
      text: `You wrote ${figure(salvo.range)}: ${fallOf(salvo)}.`,
      tone,
    }));
  }
  const hits = salvos.flatMap(({ hits }) => Object.values(hits)).reduce((sum, n) => sum + n, 0);
  const result = hits ? `${counted(hits, "hit")} on ${someOf(struck)}` : "no hits";
  return [{ text: `Your ${salvos.length} salvos: ${result}.`, tone }];
}

/** @type {(view: View, ship: OwnShip, earlier: Glance | null) => Line[]} */
function damageTo(view, ship, earlier) {
  const was = /** @type {OwnShip | undefined} */ (earlier?.ships[view.ships.indexOf(ship)]);
  if (was?.damage === undefined || was.damage === ship.damage) return [];
  const guns = view.classes[ship.class].batteries.map(({ calibre }, battery) => {
    const lost = was.guns[battery] - ship.guns[battery];
    return lost ? `${lost} of her ${bore(calibre)} guns` : "";
  });
  const knots = was.top_speed - ship.top_speed;
  const lost = [knots ? counted(knots, "knot") : "", ...guns].filter(Boolean);
  const cost = lost.length ? `, and loses ${listed(lost)}` : "";
  return [
    { text: `${ship.name} takes ${figure(ship.damage - was.damage)} damage${cost}.`, tone: "bad" },
  ];
}
