// A division's fire follows its leader's arrows. No range here is measured to an enemy: each
// comes from the one that the captain guessed, and from the division's own fall of shot.

import { along, bearingTo, distance, least, turnBetween } from "../geometry.js";
import { enemiesOf, facedBy, lastSalvos } from "../view.js";
import { arrowsOf, batteryOf, bowOf, fallAt, middleOf, targetOf, roundBearing } from "./arrows.js";

/** @import { Arrow, OwnShip, Ship, View } from "../view.js" */
/** @import { Division } from "./divisions.js" */
/** @typedef {{bearing: number, middle: number}} Aim `middle` is the range of the ladder's */

/** Degrees. An arrow within this of a ship, or of last turn's arrow, is meant for the same one. */
const SAME_TARGET = 15;
/** Rather than fire so many of her lengths out of her way, a ship shares a target. */
const OUT_OF_HER_WAY = 3;

/**
 * The arrows of each follower. Each of her batteries follows the leader's of the same rank.
 * @param {View} view
 * @param {Division["firing"]} firing
 * @param {OwnShip[]} ships the leader first
 * @param {Arrow[]} leads the leader's arrows
 * @returns {Arrow[][]}
 */
export function followFire(view, firing, [leader, ...followers], leads) {
  const aims = leads.map((lead) => {
    if (lead.range === null) return [];
    return (firing === "pairs" ? pairOff : concentrate)(view, leader, lead, followers);
  });
  return followers.map((ship, index) =>
    arrowsOf(view, ship, []).map((blank) => {
      const rank = Math.max(
        0,
        leads.findIndex(({ battery }) => battery === blank.battery),
      );
      const aim = aims[rank]?.[index];
      return aim ? ladderOn(view, ship, { ...blank, interval: leads[rank].interval }, aim) : blank;
    }),
  );
}

/** All fire at the spot that the leader has guessed. @type {(view: View, leader: OwnShip, lead: Arrow, followers: OwnShip[]) => Aim[]} */
function concentrate(view, leader, lead, followers) {
  const spot = fallAt(leader, lead.bearing, middleOf(lead));
  const target = meantFor(view, leader, lead.bearing);
  return followers.map((ship) => ({
    bearing: target ? asLaid(leader, lead, target, ship, target) : bearingTo(ship, spot),
    middle: distance(bowOf(ship), spot),
  }));
}

/**
 * Each fires at her opposite number, at the leader's range. She then adds what the last salvos
 * showed her own target to lie beyond the leader's.
 * @type {(view: View, leader: OwnShip, lead: Arrow, followers: OwnShip[]) => Aim[]}
 */
function pairOff(view, leader, lead, followers) {
  const first = meantFor(view, leader, lead.bearing);
  if (!first) return followers.map(() => ({ bearing: lead.bearing, middle: middleOf(lead) }));
  const enemies = enemiesOf(view, leader);
  const taken = new Set([first]);
  const leaders = spotRange(view, leader, lead.battery, lead.bearing);
  const concentrated = concentrate(view, leader, lead, followers);
  return followers.map((ship, index) => {
    const opposite = along(first, bearingTo(leader, ship), distance(leader, ship));
    /** @param {Ship} enemy */
    const misfit = (enemy) =>
      distance(opposite, enemy) + (taken.has(enemy) ? OUT_OF_HER_WAY * ship.length : 0);
    const target = least(enemies, misfit) ?? first;
    if (target === first) return concentrated[index];
    taken.add(target);
    const bearing = asLaid(leader, lead, first, ship, target);
    const own = spotRange(view, ship, lead.battery, bearing);
    const beyond = own && leaders ? own - leaders : 0;
    // A correction never takes her out of action, or she would have no salvo to correct from.
    const reach = batteryOf(view, leader, lead.battery).range;
    return { bearing, middle: Math.min(middleOf(lead) + beyond, reach) };
  });
}

/** @type {(view: View, ship: Ship, bearing: number) => Ship | undefined} */
function meantFor(view, ship, bearing) {
  const enemy = targetOf(view, ship, bearing) ?? facedBy(view, ship, bearing);
  const off = enemy && Math.abs(turnBetween(bearing, bearingTo(ship, enemy)));
  return (off ?? Infinity) <= SAME_TARGET ? enemy : undefined;
}

/** No arrow is laid better than the leader's. @type {(leader: Ship, lead: Arrow, hers: Ship, ship: Ship, target: Ship) => number} */
const asLaid = (leader, lead, hers, ship, target) =>
  bearingTo(ship, target) + turnBetween(bearingTo(leader, hers), lead.bearing);

/**
 * The range that last turn's ladder on much the same bearing points to: between its overs and
 * its shorts or, if all fell one way, half a ladder beyond it.
 * @type {(view: View, ship: Ship, battery: number, bearing: number) => number | undefined}
 */
function spotRange(view, ship, battery, bearing) {
  const salvo = lastSalvos(view, ship, battery).find(
    (each) => Math.abs(turnBetween(each.bearing, bearing)) <= SAME_TARGET,
  );
  if (!salvo?.shells) return undefined;
  const { shells, hits, over, interval } = salvo;
  // The referee makes no call on a ship that is out of reach.
  const short = Object.values(hits).reduce((rest, count) => rest - count, shells - over);
  const oneWay = over === shells || short === shells;
  const rung = oneWay ? 2 * Math.max(interval, view.rules.shooting.interval) : interval;
  return middleOf(salvo) + (rung * (short - over)) / 2;
}

/** She holds her fire if even the foot of the ladder is out of her reach. @type {(view: View, ship: OwnShip, arrow: Arrow, aim: Aim) => Arrow} */
function ladderOn(view, ship, arrow, { bearing, middle }) {
  const reach = batteryOf(view, ship, arrow.battery).range;
  const half = (arrow.interval * (arrow.shells - 1)) / 2;
  const head = Math.min(reach, Math.round((middle + half) * 10) / 10);
  const fires = middle - half <= reach && head > 0;
  return { ...arrow, bearing: roundBearing(bearing), range: fires ? head : null };
}
