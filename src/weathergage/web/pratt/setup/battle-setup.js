// What is being set up: a scenario or the player's own battle, under one rule book.

import { recall, remember } from "../../common/storage.js";
import { commissionNewcomers } from "./captains.js";
import { berthNewcomers, deploy, keptOn } from "./deployment.js";
import { battleOf, blankDraft, draftOf, underRules } from "./draft.js";
import { OWN } from "./scenarios.js";

/** @import { Berth, Checked, Draft, Terms } from "./draft.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Scenario } from "./scenarios.js" */

const KEPT = "own-battle";

export class BattleSetup {
  name = OWN;
  draft = blankDraft();
  rules;
  #house;
  #scenarios;
  /** Counts the openings begun, so that a slow one cannot undo a later one. */
  #openings = 0;

  /** @param {Scenario[]} scenarios @param {Rules} house the rules that they are laid out for */
  constructor(scenarios, house) {
    this.#scenarios = scenarios;
    this.rules = this.#house = house;
  }

  get isOwn() {
    return this.name === OWN;
  }

  /** Whether the player has a battle of their own, which another would replace. */
  get hasOwn() {
    return Boolean(recall(KEPT)?.ships.length);
  }

  /** @param {string} name a scenario's, or `OWN` */
  async open(name) {
    const scenario = this.#scenarios.find((each) => each.name === name);
    const draft = scenario ? draftOf(scenario, this.#house) : (recall(KEPT) ?? blankDraft());
    await this.#lay(name, draft, this.rules);
  }

  /** A file's distances are taken as they are written. @param {Checked} checked */
  async load(checked) {
    await this.#lay(OWN, draftOf(checked, this.rules), this.rules);
  }

  /** @param {Rules} rules */
  async adopt(rules) {
    await this.#lay(this.name, this.draft, rules);
  }

  /** A briefing may not be true of a scenario once it is changed. */
  makeOwn() {
    const { briefing: _, favoured: __, ...terms } = this.draft.terms;
    this.name = OWN;
    this.draft = { ...this.draft, terms };
    this.keep();
  }

  clear() {
    this.draft = blankDraft();
    this.redeploy();
  }

  /** @param {Berth[]} ships among which newcomers have no captain or place yet */
  muster(ships) {
    this.draft.ships = ships;
    commissionNewcomers(ships);
    berthNewcomers(this.draft, this.rules.book);
    this.keep();
  }

  redeploy() {
    this.draft.rangeFactor = this.rules.book.scale.range_factor;
    deploy(this.draft, this.rules.book);
    this.keep();
  }

  /** @param {Partial<Terms>} change */
  amend(change) {
    const { terms, ships } = this.draft;
    Object.assign(terms, change);
    if (change.floor) for (const ship of ships) Object.assign(ship, keptOn(ship, change.floor));
    this.keep();
  }

  /** The player's own battle outlasts the page. Its cards are asked for afresh. */
  keep() {
    if (this.isOwn) remember(KEPT, { ...this.draft, ships: battleOf(this.draft).ships });
  }

  settings() {
    const rules = this.rules.choice;
    if (this.isOwn) return { scenario: battleOf(this.draft), rules };
    const captains = this.draft.ships.map(({ name, captain }) => [name, captain]);
    return { scenario: this.name, captains: Object.fromEntries(captains), rules };
  }

  /** @param {string} name @param {Draft} draft @param {Rules} rules */
  async #lay(name, draft, rules) {
    const opening = ++this.#openings;
    const ready = name !== OWN && rules === this.#house && draft !== this.draft;
    const laid = ready ? draft : await underRules(draft, rules);
    if (opening !== this.#openings) return;
    [this.name, this.draft, this.rules] = [name, laid, rules];
    this.keep();
  }
}
