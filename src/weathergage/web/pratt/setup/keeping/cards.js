/** The cards that this page has been sent, so that undoing seldom needs the server. */

import { withCards } from "../../ships/register.js";

/** @import { RuleChoice, ShipOrName } from "../../ships/register.js" */
/** @import { Card } from "../../view.js" */
/** @import { Draft } from "../draft.js" */

export class CardCache {
  /** By book and then by ship, both as JSON. @type {Map<string | undefined, Map<string, Card>>} */
  #books = new Map();

  /** @type {(ships: {ship: ShipOrName, card: Card}[], rules: RuleChoice) => void} */
  add(ships, rules) {
    const cards = this.#under(rules);
    for (const { ship, card } of ships) cards.set(JSON.stringify(ship), card);
  }

  /**
   * A draft with its cards. It is asked for again after each wait, since it may have been changed.
   * @param {() => Draft} latest
   * @param {RuleChoice} rules
   * @returns {Promise<Draft>}
   */
  async rate(latest, rules) {
    const cards = this.#under(rules);
    /** @type {<Ship extends {ship: ShipOrName}>(ship: Ship) => Ship & {card: Card}} */
    const withCard = (ship) => ({
      ...ship,
      card: /** @type {Card} */ (cards.get(JSON.stringify(ship.ship))),
    });
    for (;;) {
      const draft = latest();
      const [ships, reserve] = [draft.ships.map(withCard), draft.reserve.map(withCard)];
      const unrated = [ships, reserve].map((group) => group.filter(({ card }) => !card));
      if (unrated.flat().length === 0) return { ...draft, ships, reserve };
      this.add((await Promise.all(unrated.map((group) => withCards(group, rules)))).flat(), rules);
    }
  }

  /** @param {RuleChoice} rules */
  #under(rules) {
    const key = JSON.stringify(rules);
    const cards = this.#books.get(key) ?? new Map();
    this.#books.set(key, cards);
    return cards;
  }
}
