/** The battle that a page has open: opening it, keeping it, and going back over its changes. */

import { isSameJson } from "../../../common/equal.js";
import { t } from "../../../common/messages.js";
import { recall, remember } from "../../../common/storage.js";
import { deploy } from "../deployment.js";
import { blankDraft, draftOf, isBlank, scaledFor, withoutCards } from "../draft.js";
import { CardCache } from "./cards.js";
import { UndoHistory } from "./history.js";
import { merged, readKept, withAside, writeKept } from "./store.js";

/** @import { Berth, Draft, Scenario } from "../draft.js" */
/** @import { Rules } from "../rules.js" */
/** @import { Aside, Kept } from "./store.js" */
/** @typedef {{name: string, rules: Rules, kept: Kept}} State All that a step restores. */

/** What stands for the player's own battle, among the scenarios' names. */
export const OWN = "own";
const SHOWN = "battle-shown";
const ELSEWHERE = t("changes in another tab");

/** What this tab showed last, or failing that any tab. @returns {{name: string, rules: Rules} | null} */
export function lastShown() {
  return recall(SHOWN, "sessionStorage") ?? recall(SHOWN);
}

export class OpenBattle {
  name = OWN;
  draft = blankDraft();
  kept = readKept();
  /** Whether the browser had room for the last change. */
  isKept = true;
  /** Goes up when another battle takes this one's place. */
  edition = 0;
  /** The ships by their names at the last change, which are what objectives call them. @type {Map<string, Berth>} */
  known = new Map();
  history = new UndoHistory();
  /** Hears of every change but those that come in a stream, as by dragging or typing. */
  onChange = () => {};
  /** The latest to be begun, which a slower one must not undo. @type {{name: string, isRestoring: boolean} | undefined} */
  #opening;
  #cards = new CardCache();

  /**
   * @param {Scenario[]} scenarios
   * @param {Rules} house The rules that they are laid out for.
   */
  constructor(scenarios, house) {
    this.scenarios = scenarios;
    this.rules = this.house = house;
  }

  get isOwn() {
    return this.name === OWN;
  }

  /** Whether the player has a battle of their own, which another would replace. */
  get hasOwn() {
    return !isBlank(this.kept.own);
  }

  /** The name of what was last chosen, even while its cards are on their way. */
  get chosen() {
    return this.#opening?.name ?? this.name;
  }

  /**
   * As the page opens. Nothing is written, whether or not it succeeds.
   * @param {string} name A scenario's, or `OWN`.
   */
  async resume(name) {
    if (!(await this.#show({ name, rules: this.rules, kept: readKept() }))) return;
    const before = JSON.parse(this.history.present ?? "null");
    this.history.record(this.#state, isSameJson(before?.kept, this.kept) ? undefined : ELSEWHERE);
    this.onChange();
  }

  /** @param {string} name */
  async open(name) {
    if (!(await this.#show({ name, rules: this.rules, kept: readKept() }))) return;
    this.edition++;
    this.history.record(this.#state, t("choosing a battle"));
    this.rememberShown();
    this.onChange();
  }

  /** Another tab may have changed what is kept. */
  async catchUp() {
    if (this.#opening || isSameJson(readKept(), this.kept)) return;
    const { name, rules } = this;
    if (!(await this.#show({ name, rules, kept: readKept() }))) return;
    this.history.record(this.#state, ELSEWHERE, ELSEWHERE);
    this.onChange();
    await this.catchUp();
  }

  /** @param {"undo" | "redo"} way @returns {Promise<string | undefined>} The change, if there was one. */
  async retrace(way) {
    const [step, seen] = [this.history.next(way), this.kept];
    if (!step || !(await this.#show(JSON.parse(step.state)))) return undefined;
    this.history.take(way);
    this.#write(seen);
    this.onChange();
    return step.change;
  }

  /**
   * One step, which puts another draft in this one's place. If its cards do not come, nothing changes.
   * @param {{name?: string, rules: Rules, change: string, aside?: Aside[]}} to
   * @param {() => Draft} draft At any scale.
   */
  async switchTo({ name = OWN, rules, change, aside }, draft) {
    if (!(await this.#lay({ name, isRestoring: false }, rules, draft))) return;
    this.edition++;
    this.#keepWith(aside ?? this.kept.aside, change);
    this.onChange();
  }

  /**
   * It changes places with the player's own battle.
   * @param {Aside} chosen
   * @param {Rules} [rules] If its own cannot rate its ships.
   */
  takeUp(chosen, rules = this.#rulesOf(chosen.battle.rules)) {
    const others = this.kept.aside.filter((each) => !isSameJson(each, chosen));
    const aside = withAside(others, "own", this.kept.own);
    const change = t("opening a battle that was set aside");
    return this.switchTo({ rules, change, aside }, () => structuredClone(chosen.battle));
  }

  /** When the book that it was kept with cannot rate its ships. @param {Rules} rules */
  openOwnUnder(rules) {
    const change = t("changing the rule book");
    return this.switchTo({ rules, change }, () => structuredClone(this.kept.own));
  }

  /** When no book can. */
  setOwnAside() {
    const aside = withAside(this.kept.aside, "own", this.kept.own);
    return this.switchTo({ rules: this.house, change: t("starting afresh"), aside }, blankDraft);
  }

  /** @param {Aside} unwanted */
  discard(unwanted) {
    const others = this.kept.aside.filter((each) => each !== unwanted);
    this.#keepWith(others, t("discarding a battle"));
  }

  /** After the draft has been changed. @param {string} change As Undo names it. */
  commit(change) {
    this.keep(change);
    this.onChange();
  }

  /**
   * The same, for a change that should not move the picture.
   * @param {string} change
   * @param {unknown} [stroke] Changes in a row that share one are undone together.
   */
  keep(change, stroke) {
    this.#keepWith(this.kept.aside, change, stroke);
  }

  /** @type {(aside: Aside[], change: string, stroke?: unknown) => void} */
  #keepWith(aside, change, stroke) {
    // What was being restored was read before this change, and would wipe it out.
    if (this.#opening?.isRestoring) this.#opening = undefined;
    const { name, draft, rules, kept } = this;
    const captains = Object.fromEntries(draft.ships.map(({ name, captain }) => [name, captain]));
    this.kept = this.isOwn
      ? { ...kept, aside, own: { ...withoutCards(draft), rules } }
      : { ...kept, aside, captains: { ...kept.captains, [name]: captains } };
    this.known = new Map(draft.ships.map((ship) => [ship.name, ship]));
    this.#write(kept);
    this.history.record(this.#state, change, stroke);
  }

  /** So that the page's other addresses open it too. */
  rememberShown() {
    const { name, rules } = this;
    remember(SHOWN, { name, rules }, "sessionStorage");
    remember(SHOWN, { name, rules });
  }

  /** @type {(ships: Draft["reserve"], rules?: Rules) => void} */
  noteCards(ships, rules = this.rules) {
    this.#cards.add(ships, rules.choice);
  }

  get #state() {
    const { name, rules, kept } = this;
    return JSON.stringify({ name, rules, kept });
  }

  /** @param {Kept} seen */
  #write(seen) {
    this.kept = merged(seen, this.kept, this.isOwn);
    this.isKept = writeKept(this.kept);
    this.rememberShown();
  }

  /** The server's book is whatever it is today. @param {Rules} [rules] */
  #rulesOf(rules = this.rules) {
    return rules.choice === undefined ? this.house : rules;
  }

  /** @param {State} state @returns {Promise<boolean>} False if something later took its place. */
  async #show({ name, rules, kept }) {
    const scenario = this.scenarios.find((each) => each.name === name);
    const opening = { name: scenario ? name : OWN, isRestoring: true };
    const book = this.#rulesOf(scenario ? rules : (kept.own.rules ?? rules));
    const isShown = await this.#lay(opening, book, () =>
      scenario ? this.#staged(scenario, kept, book) : structuredClone(kept.own),
    );
    if (isShown) this.kept = kept;
    return isShown;
  }

  /** With its captains, and the room if the book is the one that was made for it. @type {(scenario: Scenario, kept: Kept, rules: Rules) => Draft} */
  #staged(scenario, { captains, own }, rules) {
    const draft = draftOf(structuredClone(scenario), this.house);
    this.noteCards(draft.ships, this.house);
    if (own.terms.room && isSameJson(own.rules?.choice, rules.choice))
      draft.terms.room = own.terms.room;
    for (const ship of draft.ships)
      ship.captain = captains[scenario.name]?.[ship.name] ?? ship.captain;
    return draft;
  }

  /** @type {(opening: {name: string, isRestoring: boolean}, rules: Rules, latest: () => Draft) => Promise<boolean>} */
  async #lay(opening, rules, latest) {
    this.#opening = opening;
    this.noteCards([...this.draft.ships, ...this.draft.reserve]);
    try {
      const draft = scaledFor(await this.#cards.rate(latest, rules.choice), rules.book);
      if (opening !== this.#opening) return false;
      if (draft.ships.some(({ x }) => x === undefined)) deploy(draft, rules.book);
      [this.name, this.draft, this.rules] = [opening.name, draft, rules];
      this.known = new Map(draft.ships.map((ship) => [ship.name, ship]));
      return true;
    } finally {
      if (opening === this.#opening) this.#opening = undefined;
    }
  }
}
