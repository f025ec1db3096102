// A captain's editor: the ships in hand and the orders being written for them. It has no DOM,
// and it keeps its papers over a reload.

import { orderFor } from "../view.js";
import { arrowsOf, carriedOver, isLaid } from "./arrows.js";
import { Command } from "./command.js";
import { followFire } from "./division-fire.js";
import { nameFor, withOrders, withPosting } from "./divisions.js";
import { helmOf, moveOf, withinLimits } from "./moves.js";
import { readPapers } from "./papers.js";
import { extendWake, keepStations } from "./stations.js";

/** @import { SeatContext } from "../../common/types.js" */
/** @import { Arrow, Envelope, OwnShip } from "../view.js" */
/** @import { Division, Organisation, StandingOrders } from "./divisions.js" */
/** @import { Helm, Steering } from "./moves.js" */

export class OrderEditor {
  /** Which of her arrows, or of her torpedoes, is being aimed. @type {number | undefined} */
  #picked;
  /** What the captain has written this phase, by ship. @type {Map<string, any>} */
  #drafts;
  /** What each division's followers make of their leader's orders. @type {Map<Division, any[]>} */
  #followed = new Map();
  #papers;
  #context;
  #onChange;

  /** @param {SeatContext} context @param {Envelope} envelope @param {() => void} onChange */
  constructor(context, envelope, onChange) {
    this.#papers = readPapers(context.recall("desk"));
    this.#drafts = new Map(this.#papers.drafts);
    this.#context = context;
    this.#onChange = onChange;
    this.envelope = envelope;
    this.command = new Command(envelope, this.#organisation);
    this.receive(envelope);
  }

  /** @param {Envelope} envelope */
  receive(envelope) {
    this.envelope = envelope;
    this.#organise();
    if (envelope.step === this.#papers.step) return;
    this.#papers.step = envelope.step;
    this.#drafts.clear();
    this.#picked = undefined;
    // Each phase begins with whole divisions in hand, as most orders are given to them.
    if (this.selected.length === 1)
      this.#papers.selected = namesOf(this.command.unitOf(this.selected[0]));
  }

  get view() {
    return this.envelope.view;
  }

  /** Whether orders are awaited from this editor. */
  get open() {
    return this.envelope.to_act.some((seat) => seat === this.envelope.seat);
  }

  /** Ships knowingly sent into the last shooting with no gun laid. */
  get heldFire() {
    return this.#papers.silent;
  }

  get ships() {
    return this.command.ships;
  }

  /** @returns {OwnShip[]} The ship in hand first. Of a whole division, that is its leader. */
  get selected() {
    const byName = new Map(this.ships.map((ship) => [ship.name, ship]));
    const named = this.#papers.selected.flatMap((name) => byName.get(name) ?? []);
    if (!named.length) return this.command.units.at(0) ?? [];
    const unit = this.command.unitOf(named[0]);
    return unit.every((ship) => named.includes(ship)) ? [...new Set([...unit, ...named])] : named;
  }

  get inHand() {
    return this.selected.at(0);
  }

  /** The division in hand, if the whole of one is. */
  get division() {
    const { selected } = this;
    const division = selected.length ? this.command.divisionOf(selected[0]) : undefined;
    return division?.ships.every((ship) => selected.includes(ship)) ? division : undefined;
  }

  /** The selected ships that the helm steers. The rest follow one of them, or are handed over. */
  get steered() {
    const { selected } = this;
    return selected.filter((ship) => {
      const leader = this.command.leaderOf(ship);
      return !this.command.isHandedOver(ship) && (ship === leader || !selected.includes(leader));
    });
  }

  /** The arrow in hand, and its place among the ship's. */
  get arrow() {
    const ship = this.view.phase === "shooting" ? this.inHand : undefined;
    const arrows = ship && !this.command.isHandedOver(ship) ? this.arrowsFor(ship) : [];
    const index = Math.min(this.#picked ?? 0, arrows.length - 1);
    return ship && index >= 0 ? { ship, arrows, index, arrow: arrows[index] } : undefined;
  }

  /** The torpedo being aimed, if the helm has been left for one. */
  get torpedo() {
    const ship = this.view.phase === "moving" ? this.inHand : undefined;
    const bearings = ship ? this.helmFor(ship).torpedoes : [];
    const index = this.#picked ?? Infinity;
    return ship && index < bearings.length ? { ship, bearings, index } : undefined;
  }

  /** Whether her orders for this phase come from her leader's. @param {OwnShip} ship */
  isFollowing(ship) {
    const draft = this.#drafts.get(ship.name);
    const hasOwn = this.view.phase === "moving" ? draft?.speed !== undefined : draft !== undefined;
    return this.command.leaderOf(ship) !== ship && !hasOwn;
  }

  /** @param {OwnShip} ship @returns {Helm} */
  helmFor(ship) {
    const { orders, rules } = this.view;
    if (orders) return helmOf(ship, orderFor(orders, ship));
    const helm = { ...helmOf(ship), ...this.#standingCourse(ship), ...this.#drafts.get(ship.name) };
    const speed = Math.min(helm.speed, this.command.bestSpeed(ship));
    const torpedoes = helm.torpedoes.slice(0, ship.torpedoes);
    return withinLimits({ ...helm, speed, torpedoes }, ship, rules);
  }

  /** @param {OwnShip} ship @returns {Arrow[]} */
  arrowsFor(ship) {
    const { view } = this;
    if (view.orders) return arrowsOf(view, ship, orderFor(view.orders, ship) ?? []);
    if (this.isFollowing(ship)) return this.#following(ship);
    return this.#drafts.get(ship.name) ?? arrowsOf(view, ship, carriedOver(view, ship));
  }

  /** @param {OwnShip[]} ships */
  select(ships) {
    this.#papers.selected = namesOf(ships);
    this.pick(undefined);
  }

  /** Add ships to the selection, or take them out of it. @param {OwnShip[]} ships */
  toggle(ships) {
    const others = this.selected.filter((ship) => !ships.includes(ship));
    const allIn = others.length + ships.length === this.selected.length;
    this.select(allIn ? others : [...new Set([...this.selected, ...ships])]);
  }

  /** @param {1 | -1} way */
  selectNext(way) {
    const [{ units }, { inHand }] = [this.command, this];
    const index = this.command.placeOf(inHand);
    if (inHand) this.select(units[(index + way + units.length) % units.length]);
  }

  /** @param {number | undefined} index */
  pick(index) {
    this.#picked = index;
    this.#changed();
  }

  /** Steer the selected ships. @param {(helm: Helm) => Partial<Steering>} change of each one's own */
  steer(change) {
    if (!this.open) return;
    const { steered, selected } = this;
    const helms = new Map(steered.map((ship) => [ship, this.helmFor(ship)]));
    for (const ship of selected) {
      const [helm, draft] = [helms.get(ship), this.#drafts.get(ship.name)];
      const changed = helm && change(helm);
      // A swerve that a hard turn has cut down comes back when the turn is eased.
      const own = helm && { ...helm, ...draft, speed: helm.speed, ...changed };
      this.#drafts.set(ship.name, own ?? { torpedoes: draft?.torpedoes ?? [] });
      const division = this.command.divisionOf(ship);
      if (changed?.speed === undefined || division?.ships[0] !== ship) continue;
      const speed = changed.speed < division.bestSpeed ? changed.speed : null;
      this.#organisation = withOrders(this.#organisation, division.name, { speed });
    }
    this.#changed();
  }

  /** @param {OwnShip} ship @param {number[]} torpedoes their bearings */
  launch(ship, torpedoes) {
    if (this.open) this.#drafts.set(ship.name, { ...this.#drafts.get(ship.name), torpedoes });
    this.#changed();
  }

  /** @param {[OwnShip, Arrow[]][]} ships each with all her arrows */
  lay(...ships) {
    if (this.open) for (const [ship, arrows] of ships) this.#drafts.set(ship.name, arrows);
    this.#changed();
  }

  /** Alter the arrow in hand. @param {Partial<Arrow>} change */
  amend(change) {
    if (!this.arrow) return;
    const { ship, arrows, index, arrow } = this.arrow;
    this.lay([ship, arrows.with(index, { ...arrow, ...change })]);
  }

  /** Point the arrow or torpedo in hand. @param {number} bearing */
  aim(bearing) {
    if (!this.torpedo) return this.amend({ bearing });
    const { ship, bearings, index } = this.torpedo;
    this.launch(ship, bearings.with(index, bearing));
  }

  /** Rub out the selected ships' own orders for this phase, so that they follow their leader. */
  rejoin() {
    const { selected } = this;
    for (const ship of selected.filter((each) => this.command.leaderOf(each) !== each)) {
      const torpedoes = this.#drafts.get(ship.name)?.torpedoes;
      if (torpedoes) this.#drafts.set(ship.name, { torpedoes });
      else this.#drafts.delete(ship.name);
    }
    this.select(this.command.unitOf(selected[0]));
  }

  /** Change the standing orders of the selected ships' divisions. @param {Partial<StandingOrders>} change */
  signal(change) {
    const divisions = new Set(this.selected.flatMap((ship) => this.command.divisionOf(ship) ?? []));
    for (const { name, ships, turning } of divisions) {
      this.#organisation = withOrders(this.#organisation, name, change);
      // After turning together, whoever is now in front leads.
      if (change.turning === "succession" && turning === "together")
        this.#organisation = withPosting(this.#organisation, ships, name);
    }
    this.pick(undefined);
  }

  /** Make one division of the selected ships. */
  formDivision() {
    const { selected } = this;
    const name = nameFor(selected, this.command.divisions, this.#organisation);
    this.#organisation = withPosting(this.#organisation, selected, name);
    this.#organise();
    this.rejoin();
  }

  /** Take the selected ships out of their divisions. */
  detach() {
    const { selected } = this;
    this.#organisation = withPosting(this.#organisation, selected, null);
    this.select(selected.slice(0, 1));
  }

  /** Whether the captain, in moving, asked for this turn's shooting to follow unaltered. True once. */
  takeOrderToFire() {
    const { phase, turn } = this.view;
    if (phase !== "shooting" || this.#papers.unaltered !== turn) return false;
    this.#papers.unaltered = undefined;
    return true;
  }

  /** @param {boolean} [wholeTurn] with a move, whether last turn's arrows are to follow it */
  async send(wholeTurn) {
    const { step } = this.envelope;
    const moving = this.view.phase === "moving";
    this.#organise();
    const own = this.command.orderable;
    /** @param {OwnShip} ship */
    const order = (ship) =>
      moving ? moveOf(this.helmFor(ship)) : this.arrowsFor(ship).filter(isLaid);
    const ships = Object.fromEntries(own.map((ship) => [ship.name, order(ship)]));
    this.#papers.unaltered = wholeTurn ? this.view.turn : undefined;
    if (moving)
      this.#context.remember(
        "wakes",
        this.command.divisions.map((each) => [each.name, this.#wake(each)]),
      );
    else this.#papers.silent = namesOf(own.filter((ship) => !this.arrowsFor(ship).some(isLaid)));
    this.#changed();
    const theirs = own.length < this.ships.length ? await this.#askDeputies() : {};
    const type = moving ? "move" : "shoot";
    return this.#context.act({ type, step, ships: { ...ships, ...theirs } });
  }

  /** Asked only as the orders go, since the ranges that they write would be a measure. */
  async #askDeputies() {
    const ships = Object.fromEntries(this.command.deputies);
    return (await this.#context.request("/deputies", { ships })).ships;
  }

  /** What her division's standing orders have her do. @param {OwnShip} ship @returns {Partial<Steering>} */
  #standingCourse(ship) {
    const division = this.command.divisionOf(ship);
    if (!division) return {};
    if (division.ships[0] === ship) return { speed: division.speed ?? division.bestSpeed };
    return this.#following(ship);
  }

  /** Her steering or her arrows, as they follow from her leader's. @param {OwnShip} ship */
  #following(ship) {
    const { view } = this;
    const division = /** @type {Division} */ (this.command.divisionOf(ship));
    const unit = this.command.unitOf(ship);
    const orders =
      this.#followed.get(division) ??
      (view.phase === "moving"
        ? keepStations(division, this.helmFor(unit[0]), this.#wake(division), view.rules)
        : followFire(view, division.firing, unit, this.arrowsFor(unit[0])));
    this.#followed.set(division, orders);
    return orders[unit.indexOf(ship) - 1];
  }

  /** @param {Division} division */
  #wake({ name, ships: [leader] }) {
    const wake = new Map(this.#context.recall("wakes")).get(name) ?? [];
    return extendWake(wake, leader, this.helmFor(leader), this.view.rules);
  }

  /** It lasts the whole battle, so it is read afresh: another tab may have changed it. @returns {Organisation} */
  get #organisation() {
    return this.#context.recall("divisions") ?? { postings: [], orders: [] };
  }

  set #organisation(organisation) {
    this.#context.remember("divisions", organisation);
  }

  #organise() {
    this.command = new Command(this.envelope, this.#organisation);
    this.#followed.clear();
  }

  #changed() {
    this.#organise();
    this.#context.remember("desk", { ...this.#papers, drafts: [...this.#drafts] });
    this.#onChange();
  }
}

/** @param {OwnShip[]} ships */
const namesOf = (ships) => ships.map(({ name }) => name);
