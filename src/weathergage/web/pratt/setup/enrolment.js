/** Which ships are in a battle and which in reserve, as a club's list or its organiser has it. */

import { folded, freeName } from "../ships/picks.js";
import { isNamed, spellingOf } from "./captains.js";

/** @import { Offer, Pick, Posting } from "../ships/picks.js" */
/** @import { Berth, Draft } from "./draft.js" */

/**
 * A ship of the same name is replaced, and keeps her place, her side and her captain. Only a side
 * or a captain that she lacks, or that the list has changed since it was last read, is the list's.
 * @param {Draft} draft
 * @param {(Offer & Posting)[]} listed
 * @returns {{ships: Berth[], reserve: Pick[], replaced: number}} Newcomers have no places yet.
 */
export function enrol(draft, listed) {
  const [ships, reserve] = [new Set(/** @type {Pick[]} */ (draft.ships)), new Set(draft.reserve)];
  const held = byListedName([...reserve, ...ships]);
  const taken = new Set([...ships, ...reserve].map(({ name }) => name));
  let replaced = 0;
  for (const { name, ship, card, side, captain } of listed) {
    const old = held.get(folded(name));
    /** @type {Pick} */
    const pick = old ?? { name: freeName([name], taken), ship, card };
    taken.add(pick.name);
    const isNews = (/** @type {"side" | "captain"} */ key, /** @type {string | undefined} */ now) =>
      pick.listed && folded(pick.listed[key] ?? "") !== folded(now ?? "");
    if (old) replaced++;
    else reserve.add(pick);
    if (side && (!pick.side || isNews("side", side)) && !(ships.has(pick) && pick.side === side)) {
      for (const group of [reserve, ships]) group.delete(pick);
      delete pick.station;
      const kept = (pick.side ?? side) === side && pick.captain;
      ships.add(
        Object.assign(pick, { side, captain: kept || side, x: undefined, division: undefined }),
      );
    }
    if (captain && (!isNamed(pick) || isNews("captain", captain))) {
      pick.captain = spellingOf(captain, [...ships, ...reserve]);
    }
    Object.assign(pick, { ship, card, listed: { name, side, captain } });
  }
  return { ships: /** @type {Berth[]} */ ([...ships]), reserve: [...reserve], replaced };
}

/**
 * One who changes sides leaves her captain and her division behind.
 * @type {(draft: Draft, movers: Pick[], side: string) => {ships: Berth[], reserve: Pick[]}}
 */
export function sendTo({ ships, reserve, byHand }, movers, side) {
  for (const ship of movers.filter((each) => each.side !== side)) {
    if (ship.side) Object.assign(ship, { captain: undefined, division: undefined });
    Object.assign(ship, { side }, !byHand && { x: undefined });
  }
  const [staying, joined] = transfer(movers, reserve, ships);
  return { ships: /** @type {Berth[]} */ (joined), reserve: staying };
}

/** Each remembers her side and her captain. @type {(draft: Draft, movers: Pick[]) => {ships: Berth[], reserve: Pick[]}} */
export function standDown({ ships, reserve }, movers) {
  const [staying, joined] = transfer(movers, ships, reserve);
  return { ships: /** @type {Berth[]} */ (staying), reserve: joined };
}

/** Both groups afterwards. Those that move have no places. @type {(movers: Pick[], from: Pick[], to: Pick[]) => Pick[][]} */
function transfer(movers, from, to) {
  const moving = new Set(movers);
  const taken = new Set(to.map(({ name }) => name));
  const moved = from
    .filter((each) => moving.has(each))
    .map(({ name: wanted, ship, card, side, captain, damage, listed }) => {
      const name = freeName([wanted], taken);
      taken.add(name);
      return { name, ship, card, side, captain, damage, listed };
    });
  return [from.filter((each) => !moving.has(each)), [...to, ...moved]];
}

/**
 * The club's own ships that a list does not name.
 * @param {Draft} draft
 * @param {string[]} names
 */
export function unlisted({ ships, reserve }, names) {
  const named = new Set(names.map(folded));
  return [...ships, ...reserve].filter(
    ({ name, ship, listed }) =>
      typeof ship !== "string" && !named.has(folded(listed?.name ?? name)),
  );
}

/** One who has been renamed here is still known by what her list calls her. @param {Pick[]} picks */
function byListedName(picks) {
  return new Map(picks.map((pick) => [folded(pick.listed?.name ?? pick.name), pick]));
}
