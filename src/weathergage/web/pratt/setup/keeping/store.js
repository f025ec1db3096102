/** What this browser keeps of a battle being set up. Every tab shares it. */

import { isSameJson } from "../../../common/equal.js";
import { recall, remember } from "../../../common/storage.js";
import { blankDraft, isBlank } from "../draft.js";

/** @import { Draft } from "../draft.js" */
/** @import { Rules } from "../rules.js" */
/** @typedef {Draft & {rules?: Rules}} Written A draft with its book, and without its cards. */
/** @typedef {"battle" | "kit" | "tally" | "tab" | "own"} Origin */
/** @typedef {{from: Origin, battle: Written}} Aside */
/**
 * @typedef {object} Kept
 * @property {Written} own The player's own battle.
 * @property {Aside[]} aside Others, which would have been lost.
 * @property {Record<string, Record<string, string>>} captains Of built-in scenarios, by ship.
 */

const KEY = "battle";

/** @returns {Kept} */
export function readKept() {
  return recall(KEY) ?? { own: blankDraft(), aside: [], captains: {} };
}

/** @param {Kept} kept @returns {boolean} Whether it will outlast the page. */
export function writeKept(kept) {
  return remember(KEY, kept);
}

/** @type {(aside: Aside[], from: Origin, battle: Written) => Aside[]} */
export function withAside(aside, from, battle) {
  const isNew = !isBlank(battle) && !aside.some((each) => isSameJson(each.battle, battle));
  return isNew ? [...aside, { from, battle }] : aside;
}

/**
 * A tab's change, together with any that another has made behind its back.
 * If both have a battle of their own, the other's is set aside.
 * @param {Kept} seen As this tab last knew it.
 * @param {Kept} mine
 * @param {boolean} isShowingOwn
 * @returns {Kept}
 */
export function merged(seen, mine, isShowingOwn) {
  const theirs = readKept();
  if (isSameJson(theirs, seen)) return mine;
  const own = isShowingOwn || !isSameJson(mine.own, seen.own) ? mine.own : theirs.own;
  const added = theirs.aside.filter((each) => !seen.aside.some((old) => isSameJson(old, each)));
  const isDisplaced = ![seen.own, own].some((each) => isSameJson(each, theirs.own));
  const aside = [...mine.aside, ...added];
  const renamed = Object.entries(theirs.captains).filter(([name]) =>
    isSameJson(mine.captains[name], seen.captains[name]),
  );
  return {
    own,
    aside: isDisplaced ? withAside(aside, "tab", theirs.own) : aside,
    captains: { ...mine.captains, ...Object.fromEntries(renamed) },
  };
}
