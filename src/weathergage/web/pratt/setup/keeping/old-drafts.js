/** Taking over the drafts that Battle, Kit and Tally each used to keep. They are only ever read. */

import { isSameJson } from "../../../common/equal.js";
import { recall, remember } from "../../../common/storage.js";
import { spellingOf } from "../captains.js";
import { blankDraft, isBlank } from "../draft.js";
import { CLUB_BOOK } from "../rules.js";
import { readKept, withAside, writeKept } from "./store.js";

/** @import { Rules } from "../rules.js" */
/** @import { Origin, Written } from "./store.js" */

/** @type {[Origin, string][]} */
const DRAFTS = [
  ["battle", "own-battle"],
  ["tally", "tally-ships"],
  ["kit", "kit-ships"],
];
/** A digest of each as it was taken. A page of an earlier release may yet change it. */
const TAKEN = "drafts-taken";

/**
 * If the player has no battle yet, this page's draft becomes it. The rest are set aside.
 * @param {string} page
 * @param {Rules[]} books On offer. The first is the server's.
 */
export function importOldDrafts(page, books) {
  const taken = recall(TAKEN) ?? {};
  const fresh = DRAFTS.filter(([, key]) => recall(key) && taken[key] !== digestOf(recall(key)));
  if (fresh.length === 0) return;
  const kept = { ...readKept() };
  const ownFirst = fresh.toSorted(
    ([one], [other]) => Number(other === page) - Number(one === page),
  );
  for (const [from, key] of ownFirst) {
    const old = recall(key);
    const battle = from === "battle" ? fromBattlePage(old, books) : fromList(old, books);
    if (isBlank(kept.own)) kept.own = battle;
    else kept.aside = withAside(kept.aside, from, battle);
    taken[key] = digestOf(old);
  }
  if (writeKept(kept)) remember(TAKEN, taken);
}

/** The book that Kit and Tally were last used with. @param {Rules[]} books */
export function clubRules(books) {
  return current(recall(CLUB_BOOK), books) ?? books[0];
}

/** The first release kept no book, but only its scale. @type {(old: any, books: Rules[]) => Written} */
function fromBattlePage(old, books) {
  const ofItsScale = [books[0], clubRules(books), ...books].find(
    ({ book }) => book.scale.range_factor === old.rangeFactor,
  );
  return { ...blankDraft(), ...old, rules: current(old.rules, books) ?? ofItsScale ?? books[0] };
}

/** They have no places yet. @type {(entrants: any[], books: Rules[]) => Written} */
function fromList(entrants, books) {
  const rules = clubRules(books);
  const battle = { ...blankDraft(), rules };
  for (const { name, ship, side, captain } of entrants) {
    if (!side) battle.reserve.push(/** @type {any} */ ({ name, ship }));
    else {
      const start = { name, ship, side, captain: spellingOf(captain ?? "", battle.ships) ?? side };
      battle.ships.push(/** @type {any} */ (start));
    }
  }
  return battle;
}

/** A built-in book may have gained tables since. @type {(rules: Rules | null, books: Rules[]) => Rules | undefined} */
function current(rules, books) {
  if (!rules) return undefined;
  return books.find(({ choice }) => isSameJson(choice, rules.choice)) ?? rules;
}

/** FNV-1a. @param {unknown} value */
function digestOf(value) {
  let digest = 0x811c9dc5;
  for (const letter of JSON.stringify(value)) {
    digest = Math.imul(digest ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  }
  return digest;
}
