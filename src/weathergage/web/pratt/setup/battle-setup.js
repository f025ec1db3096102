/** What is being set up, a scenario or the player's own battle, and every change that can be made to it. */

import { t } from "../../common/messages.js";
import { unitOf } from "../tape.js";
import { commissionNewcomers, floorSeats, isNamed, shareOut, spellingOf } from "./captains.js";
import { berthNewcomers, bringOntoFloor, deploy } from "./deployment.js";
import { battleOf, blankDraft, draftOf, knownTo, scaledFor } from "./draft.js";
import { enrol, sendTo, standDown } from "./enrolment.js";
import { OpenBattle } from "./keeping/open-battle.js";
import { withAside } from "./keeping/store.js";
import { following } from "./objectives.js";

/** @import { Offer, Pick, Posting } from "../ships/picks.js" */
/** @import { Battle, Berth, Checked, Draft, Terms } from "./draft.js" */
/** @import { Island } from "./land/islands.js" */
/** @import { Rules } from "./rules.js" */

export class BattleSetup extends OpenBattle {
  get ships() {
    return this.draft.ships;
  }

  get reserve() {
    return this.draft.reserve;
  }

  get unit() {
    return unitOf(this.rules.book);
  }

  /** Those that tell the server which battle to play online, and under what rules. */
  get settings() {
    const rules = this.rules.choice;
    if (this.isOwn) return { scenario: battleOf({ ...this.draft, reserve: [] }), rules };
    const captains = this.ships.map(({ name, captain }) => [name, captain]);
    return { scenario: this.name, captains: Object.fromEntries(captains), rules };
  }

  /** The battle as it is saved, with its rule book unless that is the standard one. @returns {Battle} */
  get file() {
    const rules = this.rules.choice ?? this.rules.written;
    return { ...battleOf(this.draft), ...(rules !== undefined && { rules }) };
  }

  /** The same for printing or a tally, where only a ship that is her own has no captain. */
  get floorFile() {
    const { file } = this;
    const seats = floorSeats(this.ships);
    const shared = new Set([...seats].flatMap(([name, seat]) => (name === seat ? [] : seat)));
    const ships = file.ships.map((start) => {
      const seat = seats.get(start.name) ?? "";
      return { ...start, captain: shared.has(seat) || isNamed(start) ? seat : undefined };
    });
    return { ...file, ships };
  }

  /** A scenario keeps its surprises from a player who only chooses it. @param {string} [side] */
  shownTo(side) {
    return this.isOwn ? this.ships : knownTo(this.ships, side);
  }

  /**
   * A file's distances are taken as they are written, under its own book or else the server's.
   * @param {Checked} checked
   * @param {Rules} [meant] For one that names no book, but was laid out for this.
   */
  async load(checked, meant) {
    const rules = meant ?? this.#rulesFor(checked);
    await this.switchTo({ rules, change: t("loading a battle") }, () => draftOf(checked, rules));
  }

  /**
   * A reworking of the open battle becomes the player's own. If that is another, it is set aside.
   * @param {Checked} checked
   * @param {string} change As Undo names it.
   */
  async replace(checked, change) {
    const rules = this.#rulesFor(checked);
    const draft = draftOf(checked, rules);
    const listed = new Map(
      [...this.ships, ...this.reserve].map((each) => [each.name, each.listed]),
    );
    for (const each of [...draft.ships, ...draft.reserve]) each.listed = listed.get(each.name);
    const aside = this.isOwn ? undefined : withAside(this.kept.aside, "own", this.kept.own);
    await this.switchTo({ rules, change, aside }, () => draft);
  }

  /** @param {Checked} dealt At the server's scale. */
  async takeDeal(dealt) {
    const draft = draftOf(dealt, this.house);
    this.noteCards(draft.ships, this.house);
    await this.#restage(draft, t("dealing a battle"));
  }

  /** @param {Rules} rules */
  async adopt(rules) {
    const change = t("changing the rule book");
    await this.switchTo({ name: this.name, rules, change }, () => this.draft);
  }

  /** Its history may not be true of a scenario once it is changed. Its orders are there to be rewritten. */
  async makeOwn() {
    const { briefing: _, favoured: __, ...terms } = this.draft.terms;
    await this.#restage({ ...this.draft, terms }, t("making a scenario your own"));
  }

  /** The room and its rule book stay. */
  clear() {
    const { room, floor } = this.draft.terms;
    this.draft = scaledFor(blankDraft(), this.rules.book);
    if (room) Object.assign(this.draft.terms, { room, floor });
    this.edition++;
    this.commit(t("starting afresh"));
  }

  /**
   * After any is added, renamed or removed.
   * @param {Berth[]} ships Among which newcomers have no captain or place yet.
   * @param {Pick[]} [reserve]
   * @param {string} [change]
   */
  setShips(ships, reserve = this.reserve, change = t("changing the ships")) {
    const { terms } = this.draft;
    const arePlaced = ships.length === this.ships.length && ships.every(({ x }) => x !== undefined);
    Object.assign(this.draft, { ships, reserve });
    terms.objectives &&= following(terms.objectives, ships, this.known);
    commissionNewcomers(ships);
    if (!arePlaced) berthNewcomers(this.draft, this.rules.book);
    this.commit(change);
  }

  /** @param {(Offer & Posting)[]} listed @returns {number} How many replaced ships of their names. */
  takeList(listed) {
    const { ships, reserve, replaced } = enrol(this.draft, listed);
    // Those that were replaced keep their places, however they came by them.
    if (replaced && this.ships.length) this.draft.byHand = true;
    this.setShips(ships, reserve, t("taking a ship list"));
    return replaced;
  }

  /** @param {Pick[]} gone */
  remove(gone) {
    const unwanted = new Set(gone);
    const stays = (/** @type {Pick} */ ship) => !unwanted.has(ship);
    this.setShips(this.ships.filter(stays), this.reserve.filter(stays), t("removing ships"));
  }

  /**
   * @param {Pick[]} movers
   * @param {string} [side] Without one, they go to the reserve.
   */
  setSide(movers, side) {
    const { ships, reserve } = side
      ? sendTo(this.draft, movers, side)
      : standDown(this.draft, movers);
    this.setShips(ships, reserve, t("changing sides"));
  }

  /**
   * @param {Berth[]} ships
   * @param {number} turn
   */
  setArrival(ships, turn) {
    for (const ship of ships) ship.arrives = turn;
    this.commit(t("changing the reinforcements"));
  }

  /**
   * @param {Pick} ship
   * @param {number} damage
   */
  setDamage(ship, damage) {
    ship.damage = damage;
    this.keep(t("the damage of {ship}", { ship: ship.name }));
  }

  /**
   * It is drawn round the ships, so they now stay where they are.
   * @param {Island[]} land
   * @param {unknown} [stroke]
   */
  setLand(land, stroke) {
    this.draft.terms.land = land;
    this.draft.byHand = true;
    this.keep(t("drawing land"), stroke);
  }

  /**
   * @param {string} words
   * @param {string} [side] Without one, they are for both.
   */
  brief(words, side) {
    const { terms } = this.draft;
    if (side) terms.briefings = { ...terms.briefings, [side]: words };
    else terms.briefing = words;
    this.keep(t("writing a briefing"), `briefing ${side}`);
  }

  /**
   * @param {Pick} ship
   * @param {string} typed
   */
  setCaptain(ship, typed) {
    const others = [...this.ships, ...this.reserve].filter((each) => each !== ship);
    ship.captain =
      spellingOf(typed, others) ?? (this.reserve.includes(ship) ? undefined : ship.side);
    this.commit(t("the captain of {ship}", { ship: ship.name }));
  }

  /**
   * @param {string} side
   * @param {number} captains
   * @param {boolean} [isRealFloor] There a ship with no captain is her own, so every seat needs a name.
   */
  shareOut(side, captains, isRealFloor = false) {
    shareOut(this.ships, side, captains);
    for (const ship of isRealFloor ? this.ships : []) {
      if (ship.captain === side) ship.captain = `${side} 1`;
    }
    this.commit(t("sharing out the ships"));
  }

  redeploy() {
    deploy(this.draft, this.rules.book);
    this.commit(t("deploying automatically"));
  }

  bringOntoFloor() {
    bringOntoFloor(this.draft, this.rules.book);
    this.commit(t("bringing everything onto the floor"));
  }

  /** @param {Partial<Terms>} change */
  amend(change) {
    Object.assign(this.draft.terms, change);
    // A floor that was measured must not grow for the next ship.
    if (change.floor) this.draft.byHand = true;
    this.commit(change.floor ? t("changing the floor") : t("changing the battle’s terms"));
  }

  /** @param {Checked} checked */
  #rulesFor({ battle, book }) {
    return book ? { choice: battle.rules, book } : this.house;
  }

  /** Other fleets for the player's own battle. The club's reserve stays, and its room. @type {(draft: Draft, change: string) => Promise<void>} */
  #restage(draft, change) {
    const { room } = this.draft.terms;
    return this.switchTo({ rules: this.rules, change }, () => ({
      ...draft,
      terms: { ...draft.terms, ...(room && { room }) },
      reserve: structuredClone(this.kept.own.reserve).map(({ station: _, ...ship }) => ship),
    }));
  }
}
