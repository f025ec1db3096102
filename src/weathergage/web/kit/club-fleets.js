/** A club's ships and its rule book, kept from one visit to the next. */

import { t } from "../common/messages.js";
import { attempt } from "../common/notices.js";
import { recall, remember } from "../common/storage.js";
import { withCards } from "../pratt/ships/register.js";
import { isSameBook, ruleBooks } from "../pratt/setup/rules.js";

/** @import { Pick } from "../pratt/ships/picks.js" */
/** @import { Rules } from "../pratt/setup/rules.js" */
/** @typedef {Omit<Pick, "card">} Entrant */

const BOOK = "club-rules";

export class ClubFleets {
  /** @type {Pick[]} */
  ships = [];
  #key;

  /**
   * @param {string} key Under which the ships are remembered.
   * @param {Map<string, Rules>} books On offer, of which the first is used.
   */
  constructor(key, books) {
    this.#key = key;
    this.books = books;
    this.rules = [...books.values()][0];
  }

  /** As they were left. Their cards are asked for afresh. @param {string} key */
  static async open(key) {
    const fleets = new ClubFleets(key, lastUsedFirst(await ruleBooks()));
    await attempt(() => fleets.replace(recall(key) ?? []));
    return fleets;
  }

  /** As they are remembered, and as a tally takes them. @returns {Entrant[]} */
  get entrants() {
    return this.ships.map(({ card: _, captain, ...entrant }) => ({
      ...entrant,
      captain: captain?.trim() || undefined,
    }));
  }

  /** @param {Pick[]} ships */
  setShips(ships) {
    this.ships = ships;
    remember(this.#key, this.entrants);
  }

  /**
   * @param {Pick} ship
   * @param {string} captain As it is being typed, spaces and all.
   */
  setCaptain(ship, captain) {
    ship.captain = captain;
    this.setShips(this.ships);
  }

  /** @param {Entrant[]} entrants */
  async replace(entrants) {
    this.setShips(await withCards(entrants, this.rules.choice));
  }

  /** Nothing changes if the book cannot rate one of the ships. @param {Rules} rules */
  async adopt(rules) {
    this.setShips(await withCards(this.ships, rules.choice));
    this.rules = rules;
    remember(BOOK, rules);
  }
}

/** @param {Map<string, Rules>} books */
function lastUsedFirst(books) {
  /** @type {Rules | null} */
  const last = recall(BOOK);
  if (last?.choice === undefined) return books;
  const same = [...books].find(([, { book }]) => isSameBook(book, last.book));
  return new Map([same ?? [t("Your club’s book"), last], ...books]);
}
