// The words for what has just happened, and for a salvo in the log.

import { listed, t, tn } from "../common/messages.js";
import { nameOf } from "../common/names.js";
import { sum } from "../common/numbers.js";
import * as encounters from "./encounters.js";
import { latestPhases, only, shipsThat } from "./happenings.js";
import { hasEscaped } from "./objectives.js";
import { hasCover, shipNamed } from "./view.js";
import { bore, figure, fromTo, someOf } from "./words.js";

/** @import { Only, Phase, Result } from "./happenings.js" */
/** @import { Envelope, Happening, Salvo, View } from "./view.js" */
/**
 * @typedef {object} Line
 * @property {string} text
 * @property {number} version at which it happened
 * @property {"good" | "bad"} [tone]
 * @property {boolean} [grave] whether it must not be missed, as a friend's loss
 */
/** @typedef {Pick<Envelope, "seats" | "seat">} Reader */

/**
 * The last phase, and any change among the captains during it or since. A seat that gave no
 * shooting orders of its own may not have read of the move, and so is told that too.
 * @type {(envelope: Envelope) => Line[]}
 */
export function reportOf(envelope) {
  const { happenings } = envelope.view;
  const phases = latestPhases(happenings);
  const last = phases.at(-1);
  const wasAway = only(happenings, "timed-out").some(
    ({ seat, version }) => seat === envelope.seat && version === last?.version,
  );
  const told = last?.what === "measured" && last.asked && !wasAway ? [last] : phases;
  const untold = only(happenings, "moved", "measured").at(-1 - told.length);
  return [
    ...captainLines(envelope, happenings.slice(untold ? happenings.indexOf(untold) : 0)),
    ...told.flatMap((phase) => phaseLines(envelope, phase)),
  ];
}

/** As much of the report as is new. @type {(envelope: Envelope, fresh: Happening[]) => string} */
export function announcementOf(envelope, fresh) {
  const versions = new Set(fresh.map(({ version }) => version));
  const lines = reportOf(envelope).filter(({ version }) => versions.has(version));
  return lines.map(({ text }) => text).join(" ");
}

/** Resignations and time-outs. @type {(reader: Reader, happenings: Happening[]) => Line[]} */
export const captainLines = (reader, happenings) =>
  only(happenings, "resigned", "timed-out").map((happening) => {
    const { version, seat } = happening;
    if (happening.what === "resigned") {
      const inherits = happening.heir !== null && happening.heir === reader.seat;
      return { version, text: resignation(reader, happening), grave: inherits };
    }
    const line = { version, text: timeOut(reader, happening) };
    return seat === reader.seat ? { ...line, tone: "bad", grave: true } : line;
  });

/** The torpedo hits of the logged turns, oldest first. @type {(envelope: Envelope) => (Line & {turn: number})[]} */
export const torpedoLog = (envelope) =>
  only(envelope.view.happenings, "torpedo-hit").map(({ version, turn, by, ship }) => ({
    version,
    turn,
    text: by
      ? t("A torpedo from {by} hit {ship}.", { by, ship })
      : t("A torpedo hit {ship}.", { ship }),
    tone: toneOfHarm(envelope, ship),
  }));

/** Mishaps, arrivals and sightings, for as many turns as they are told. @type {(envelope: Envelope) => (Omit<Line, "version"> & {turn: number})[]} */
export function encounterLog(envelope) {
  const all = only(
    envelope.view.happenings,
    "aground",
    "collided",
    "arrived",
    "sighted",
    "lost-sight",
  );
  return [...new Set(all.map(({ turn }) => turn))].flatMap((turn) => {
    const results = all.filter((result) => result.turn === turn);
    return [...mishaps(envelope, results), ...comingsAndGoings(results)].map((line) => ({
      ...line,
      turn,
    }));
  });
}

/**
 * "2 hits on Repulse at 49 to 50, 3 shells over, 1 shell short".
 * @param {Salvo} salvo
 * @param {boolean} [mayBeBlind] whether it could have hit a ship that was not seen
 */
export function fallOf({ shells, hits, hit_at, over, short }, mayBeBlind = false) {
  const struck = Object.entries(hits);
  const wide = struck.reduce((left, [, count]) => left - count, shells - over - short);
  const parts = [
    ...struck.map(([ship, count]) =>
      struck.length === 1
        ? tn("{count} hit on {ship} at {ranges}", "{count} hits on {ship} at {ranges}", count, {
            ship,
            ranges: fromTo(hit_at),
          })
        : tn("{count} hit on {ship}", "{count} hits on {ship}", count, { ship }),
    ),
    over && tn("{count} shell over", "{count} shells over", over),
    short && tn("{count} shell short", "{count} shells short", short),
    wide && mayBeBlind && tn("{count} shell not spotted", "{count} shells not spotted", wide),
    wide &&
      !mayBeBlind &&
      tn(
        "{count} shell wide, or the enemy is out of range",
        "{count} shells wide, or the enemy is out of range",
        wide,
      ),
  ];
  return parts.filter(Boolean).join(", ") || t("too close to fire");
}

/** "52 down to 47". @param {Salvo} salvo */
export function writtenIn({ range, interval, shells }) {
  const foot = range - interval * Math.max(0, shells - 1);
  return foot < range
    ? t("{head} down to {foot}", { head: figure(range), foot: figure(foot) })
    : t("at {range}", { range: figure(range) });
}

/** What a gunnery officer would make of it. @param {Salvo} salvo @param {boolean} [mayBeBlind] */
export function correctionFor({ shells, hits, over, short }, mayBeBlind = false) {
  if (Object.keys(hits).length)
    return t("Allow for both moves, and close the interval if you are sure.");
  if (over && short) return t("A straddle: close up the interval.");
  if (over) return t("Come down, and allow for both moves.");
  if (short) return t("Go longer, and allow for both moves.");
  if (shells && mayBeBlind) return t("They were wide or out of range, or she was out of sight.");
  return shells ? t("If your aim was true, close the enemy.") : t("Go longer.");
}

/** @type {(reader: Reader, resigned: Only<"resigned">) => string} */
function resignation({ seats, seat }, resigned) {
  const fact =
    resigned.seat === seat
      ? t("You have resigned.")
      : t("{name} has resigned.", { name: nameOf(seats, resigned.seat) });
  if (!resigned.heir || !resigned.ships.length) return fact;
  const ships = someOf(resigned.ships);
  const handover =
    resigned.heir === seat
      ? t("You now command {ships}.", { ships })
      : t("{heir} now commands {ships}.", { heir: nameOf(seats, resigned.heir), ships });
  return `${fact} ${handover}`;
}

/** @type {(reader: Reader, timedOut: Only<"timed-out">) => string} */
function timeOut(reader, { seat, phase }) {
  if (seat === reader.seat) {
    return phase === "moving"
      ? t("Your time ran out before your orders were sent, so you held course and speed.")
      : t("Your time ran out before your orders were sent, so you held fire.");
  }
  const name = nameOf(reader.seats, seat);
  return phase === "moving"
    ? t("{name} ran out of time, and held course and speed.", { name })
    : t("{name} ran out of time, and held fire.", { name });
}

/** @type {(envelope: Envelope, phase: Phase) => Line[]} */
function phaseLines(envelope, { what, turn, version, results }) {
  /** @type {(ship: string, text: string) => Omit<Line, "version">} */
  const harm = (ship, text) => ({ text, tone: toneOfHarm(envelope, ship) });
  /** @type {typeof harm} */
  const loss = (ship, text) => ({ ...harm(ship, text), grave: isFriend(envelope, ship) });
  const [torpedoed, wrecked] = [shipsThat(results, "torpedo-hit"), shipsThat(results, "wrecked")];
  const aground = shipsThat(results, "aground");
  const sailed = [...shipsThat(results, "sailed")];
  const escaped = sailed.filter((ship) => hasEscaped(envelope.view, ship));
  return [
    ...(what === "measured" ? ownFire(envelope, turn) : []),
    ...mishaps(envelope, results),
    ...encounters.hitsFromNowhere(results).map(({ ships, text }) => harm(ships[0], text)),
    ...[...torpedoed].map((ship) => harm(ship, t("{ship} is torpedoed.", { ship }))),
    ...[...wrecked]
      .filter((ship) => !aground.has(ship))
      .map((ship) => loss(ship, t("{ship} is wrecked.", { ship }))),
    ...encounters
      .escapes(escaped)
      .map(({ ships, text }) => ({ text, tone: toneOfSuccess(envelope, ships[0]), grave: true })),
    ...sailed
      .filter((ship) => !escaped.includes(ship))
      .map((ship) => loss(ship, t("{ship} has sailed away.", { ship }))),
    ...comingsAndGoings(results),
    ...only(results, "damaged")
      .filter(({ ship }) => !aground.has(ship))
      .map((damaged) => {
        const { ship, damage } = damaged;
        const lost = wrecked.has(ship) ? [] : lossesIn(envelope.view, damaged);
        return harm(
          ship,
          lost.length
            ? t("{ship} takes {damage} damage, and loses {lost}.", {
                ship,
                damage,
                lost: listed(lost),
              })
            : t("{ship} takes {damage} damage.", { ship, damage }),
        );
      }),
  ].map((line) => ({ ...line, version }));
}

/** @type {(envelope: Envelope, results: Result[]) => Omit<Line, "version">[]} */
function mishaps(envelope, results) {
  const all = [...encounters.groundings(results), ...encounters.collisions(results)];
  return all.map(({ ships, text }) => {
    const friend = ships.find((ship) => isFriend(envelope, ship));
    return { text, tone: toneOfHarm(envelope, friend ?? ships[0]), grave: friend !== undefined };
  });
}

/** @type {(results: Result[]) => Omit<Line, "version">[]} */
const comingsAndGoings = (results) => [
  ...[...encounters.sightings(results), ...encounters.arrivals(results)].map(({ text }) => ({
    text,
    grave: true,
  })),
  ...encounters.vanishings(results).map(({ text }) => ({ text })),
];

/** A side sees all its own ships, so one that is not listed is an enemy. @type {(envelope: Envelope, name: string) => boolean} */
const isFriend = ({ view, side }, name) => shipNamed(view, name)?.side === side;

/** @type {(envelope: Envelope, sufferer: string) => Line["tone"]} */
function toneOfHarm(envelope, sufferer) {
  if (!envelope.side) return undefined;
  return isFriend(envelope, sufferer) ? "bad" : "good";
}

/** @type {(envelope: Envelope, ship: string) => Line["tone"]} */
function toneOfSuccess(envelope, ship) {
  if (!envelope.side) return undefined;
  return isFriend(envelope, ship) ? "good" : "bad";
}

/** @type {(envelope: Envelope, turn: number) => Omit<Line, "version">[]} */
function ownFire(envelope, turn) {
  const salvos = envelope.view.log.filter((salvo) => salvo.turn === turn);
  const struck = [...new Set(salvos.flatMap(({ hits }) => Object.keys(hits)))];
  const friendly = struck.some((name) => isFriend(envelope, name));
  const tone = friendly ? "bad" : struck.length ? "good" : undefined;
  const mayBeBlind = hasCover(envelope.view);
  if (salvos.length < 2) {
    return salvos.map((salvo) => ({
      text: t("You wrote {range}: {fall}.", {
        range: figure(salvo.range),
        fall: fallOf(salvo, mayBeBlind),
      }),
      tone,
    }));
  }
  const hits = sum(salvos.flatMap(({ hits }) => Object.values(hits)));
  const text = hits
    ? tn(
        "Your salvos made {count} hit on {ships}.",
        "Your salvos made {count} hits on {ships}.",
        hits,
        { ships: someOf(struck) },
      )
    : mayBeBlind
      ? tn(
          "Your {count} salvo was not seen to hit.",
          "Your {count} salvos were not seen to hit.",
          salvos.length,
        )
      : tn("Your {count} salvo made no hits.", "Your {count} salvos made no hits.", salvos.length);
  return [{ text, tone }];
}

/** @type {(view: View, damaged: Only<"damaged">) => string[]} */
function lossesIn(view, { ship, knots, guns, tubes }) {
  const listing = shipNamed(view, ship);
  const batteries = listing ? view.classes[listing.class].batteries : [];
  return [
    ...(knots ? [tn("{count} knot", "{count} knots", knots)] : []),
    ...batteries.flatMap(({ calibre }, battery) =>
      guns[battery]
        ? tn("{count} of her {bore} guns", "{count} of her {bore} guns", guns[battery], {
            bore: bore(calibre),
          })
        : [],
    ),
    ...(tubes ? [tn("{count} torpedo tube", "{count} torpedo tubes", tubes)] : []),
  ];
}
