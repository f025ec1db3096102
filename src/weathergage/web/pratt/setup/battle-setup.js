/** What is being set up: a scenario or the player's own battle, under one rule book. */

import { recall, remember } from "../../common/storage.js";
import { commissionNewcomers, shareOut } from "./captains.js";
import { berthNewcomers, deploy, keptOn } from "./deployment.js";
import { battleOf, blankDraft, draftOf, underRules } from "./draft.js";

/** @import { Berth, Checked, Draft, Scenario, Terms } from "./draft.js" */
/** @import { Rules } from "./rules.js" */

/** What stands for the player's own battle, among the scenarios' names. */
export const OWN = "own";
const KEPT = "own-battle";

export class BattleSetup {
  name = OWN;
  draft = blankDraft();
  /** Hears of every change but a ship's being moved by hand. */
  onChange = () => {};
  /** The latest to be begun, which a slower one must not undo. @type {{name: string} | undefined} */
  #opening;
  #house;

  /**
   * @param {Scenario[]} scenarios
   * @param {Rules} house The rules that they are laid out for.
   */
  constructor(scenarios, house) {
    this.scenarios = scenarios;
    this.rules = this.#house = house;
  }

  get ships() {
    return this.draft.ships;
  }

  get isOwn() {
    return this.name === OWN;
  }

  /** Whether the player has a battle of their own, which another would replace. */
  get hasOwn() {
    return Boolean(recall(KEPT)?.ships.length);
  }

  /** The name of what was last chosen, even while its cards are on their way. */
  get chosen() {
    return this.#opening?.name ?? this.name;
  }

  /** Those that tell the server which battle it is, and under what rules. */
  get settings() {
    const rules = this.rules.choice;
    if (this.isOwn) return { scenario: battleOf(this.draft), rules };
    const captains = this.ships.map(({ name, captain }) => [name, captain]);
    return { scenario: this.name, captains: Object.fromEntries(captains), rules };
  }

  /** @param {string} name A scenario's, or `OWN`. */
  async open(name) {
    const scenario = this.scenarios.find((each) => each.name === name);
    const draft = scenario ? draftOf(scenario, this.#house) : (recall(KEPT) ?? blankDraft());
    const hasCards = scenario && this.rules === this.#house;
    await this.#switchTo(name, this.rules, hasCards ? draft : underRules(draft, this.rules));
  }

  /** A file's distances are taken as they are written. @param {Checked} checked */
  async load(checked) {
    await this.#switchTo(OWN, this.rules, underRules(draftOf(checked, this.rules), this.rules));
  }

  /** @param {Rules} rules */
  async adopt(rules) {
    await this.#switchTo(this.name, rules, underRules(this.draft, rules));
  }

  /** A briefing may not be true of a scenario once it is changed. */
  makeOwn() {
    const { briefing: _, favoured: __, ...terms } = this.draft.terms;
    this.name = OWN;
    this.draft = { ...this.draft, terms };
    this.#commit();
  }

  clear() {
    this.draft = blankDraft();
    this.redeploy();
  }

  /** @param {Berth[]} ships Among which newcomers have no captain or place yet. */
  setShips(ships) {
    this.draft.ships = ships;
    commissionNewcomers(ships);
    berthNewcomers(this.draft, this.rules.book);
    this.#commit();
  }

  /**
   * @param {Berth} ship
   * @param {string} captain
   */
  setCaptain(ship, captain) {
    ship.captain = captain;
    this.#commit();
  }

  /**
   * @param {string} side
   * @param {number} captains
   */
  shareOut(side, captains) {
    shareOut(this.ships, side, captains);
    this.#commit();
  }

  redeploy() {
    this.draft.rangeFactor = this.rules.book.scale.range_factor;
    deploy(this.draft, this.rules.book);
    this.#commit();
  }

  /** @param {Partial<Terms>} change */
  amend(change) {
    const { terms, ships } = this.draft;
    Object.assign(terms, change);
    if (change.floor) for (const ship of ships) Object.assign(ship, keptOn(ship, change.floor));
    this.#commit();
  }

  /** The player's own battle outlasts the page. Its cards are asked for afresh. */
  keep() {
    if (this.isOwn) remember(KEPT, { ...this.draft, ships: battleOf(this.draft).ships });
  }

  #commit() {
    this.keep();
    this.onChange();
  }

  /**
   * @param {string} name
   * @param {Rules} rules
   * @param {Draft | Promise<Draft>} coming If it fails, nothing changes.
   */
  async #switchTo(name, rules, coming) {
    const opening = (this.#opening = { name });
    try {
      const draft = await coming;
      if (opening !== this.#opening) return;
      [this.name, this.draft, this.rules] = [name, draft, rules];
      this.#commit();
    } finally {
      if (opening === this.#opening) this.#opening = undefined;
    }
  }
}
