/** The whole page for one battle, with one of its three purposes to the fore. */

import { t } from "../../common/messages.js";
import { attempt } from "../../common/notices.js";
import { find, h } from "../../common/render.js";
import { exportButtons } from "../../lists/export.js";
import { Dealer } from "./dealer.js";
import { segmentsField } from "./fields.js";
import { Fleets } from "./fleets.js";
import { SetupFloor } from "./floor.js";
import { Folds } from "./folds.js";
import { balanceView } from "./numbers/balance.js";
import { PlayersForm } from "./numbers/players-form.js";
import { PrintForm } from "./purposes/printing.js";
import { ONLINE, PRINT, purposeAt, PURPOSES } from "./purposes/purposes.js";
import { SailingForm } from "./purposes/sailing.js";
import { TallyForm } from "./purposes/tallying.js";
import { RoomForm } from "./room/room-form.js";
import { RuleBookField } from "./rule-book-field.js";
import { scenarioChooser } from "./scenarios.js";
import { askForBook, isRefusal, shelfView } from "./shelf.js";
import { reworkButton, sourceButtons } from "./sources.js";
import { roomWarning } from "./terms.js";
import { undoButtons } from "./undoing.js";

/** @import { Child } from "../../common/render.js" */
/** @import { ShipClass } from "../ships/register.js" */
/** @import { BattleSetup } from "./battle-setup.js" */
/** @import { Purpose } from "./purposes/purposes.js" */
/** @import { Rules } from "./rules.js" */

/** As in battle.css. */
const ONE_COLUMN = "(width < 62rem)";

export class SetupPage {
  /** Somebody who only wants cards is not shown two empty fleets, until this. */
  #wantsSides = false;
  #folds = new Folds();
  #setup;
  #books;
  #purpose;
  #parts;
  #forms;

  /**
   * @param {BattleSetup} setup One that is open.
   * @param {Purpose} purpose
   * @param {{books: Map<string, Rules>, classes: ShipClass[], levels: string[]}} offers
   */
  constructor(setup, purpose, { books, classes, levels }) {
    this.#setup = setup;
    this.#books = books;
    this.#purpose = purpose;
    this.#parts = {
      floor: new SetupFloor(setup),
      fleets: new Fleets(setup, classes),
      ruleBook: new RuleBookField(setup, books),
      dealer: new Dealer(setup),
      room: new RoomForm(setup),
      players: new PlayersForm(setup),
    };
    this.#forms = {
      battle: new SailingForm(setup, levels),
      kit: new PrintForm(setup),
      tally: new TallyForm(setup),
    };
    setup.onChange = () => this.#update();
    this.#update();
  }

  /** On coming back from a game. */
  reset() {
    this.#forms.battle.reset();
    this.#forms.tally.reset();
  }

  view() {
    const setup = this.#setup;
    const form = this.#forms[this.#purpose.page];
    const choose = (/** @type {string} */ name) => attempt(() => this.#open(name));
    return [
      heading(this.#purpose, sourceButtons(setup, this.#parts.dealer)),
      h("div.toolbar", this.#purposeChooser(), undoButtons(setup)),
      !setup.isKept &&
        h(
          "p.problem",
          { role: "alert" },
          t("This browser cannot keep the battle. Save it before you leave the page."),
        ),
      shelfView(setup, this.#books),
      h(
        "div",
        { id: "setup" },
        scenarioChooser(setup.scenarios, setup.chosen, choose, this.#side),
        h("div.stack.sections", this.#sections()),
        h(
          "div.purpose",
          { key: this.#purpose.page },
          this.#purpose !== ONLINE && roomWarning(setup),
          form.view(this.#parts.ruleBook.view()),
        ),
      ),
    ];
  }

  /** The one that the player takes. The organiser of a real floor has none, and sees everything. */
  get #side() {
    return this.#purpose === ONLINE ? this.#forms.battle.side : undefined;
  }

  #update() {
    history.replaceState(null, "", `/${this.#purpose.page}?scenario=${this.#setup.name}`);
    this.#parts.floor.showEveryShip();
    for (const form of Object.values(this.#forms)) form.update();
  }

  /** @param {string} name */
  async #open(name) {
    try {
      await this.#setup.open(name);
    } catch (error) {
      if (!isRefusal(error) || this.#setup.scenarios.some((each) => each.name === name))
        throw error;
      askForBook(error, this.#books, (rules) => this.#setup.openOwnUnder(rules));
    }
  }

  #purposeChooser() {
    const options = PURPOSES.map(({ page, label }) => [page, label]);
    /** @param {string} page */
    const choose = (page) => {
      this.#purpose = purposeAt(`/${page}`);
      this.#setup.rememberShown();
      this.#update();
    };
    // Not an `onclick`, whose redraw would put the radios back before their change was heard.
    const attach = (/** @type {Element} */ group) => group.addEventListener("click", showPurpose);
    const strip = segmentsField(
      t("What it is for"),
      "purpose",
      options,
      this.#purpose.page,
      choose,
    );
    return h("div.purposes", { attach }, strip);
  }

  /** A scenario begins with its story, and a club's own evening with its ships. */
  #sections() {
    const { isOwn, ships, reserve, draft } = this.#setup;
    const isOnline = this.#purpose === ONLINE;
    const hasSides = this.#purpose !== PRINT || ships.length > 0 || this.#wantsSides;
    const hasFloor = isOnline || ships.length > 0 || draft.terms.land?.length;
    const hasList = isOwn && (!isOnline || reserve.length > 0 || this.#parts.fleets.list.draft);
    const floor = hasFloor && this.#parts.floor.view(this.#side);
    const fleets = hasSides && this.#fleetsView();
    const list = hasList && this.#listView(!hasSides);
    const evening = (isOwn || !isOnline) && this.#eveningView();
    return isOnline || !isOwn ? [floor, fleets, list, evening] : [fleets, list, evening, floor];
  }

  #fleetsView() {
    const setup = this.#setup;
    const { fleets } = this.#parts;
    return h(
      "section.stack",
      { key: "fleets", id: "fleets", "aria-labelledby": "fleets-title" },
      h(
        "header.heading",
        h("h2", { id: "fleets-title" }, t("Fleets and captains")),
        reworkButton(setup),
      ),
      fleets.sidesView(this.#side),
      h("div.heading", this.#exports(), fleets.damageSwitch()),
    );
  }

  /** @param {boolean} isAlone */
  #listView(isAlone) {
    const { fleets } = this.#parts;
    const onclick = () => (this.#wantsSides = true);
    const sides = this.#setup.reserve.length ? t("Give them sides") : t("Pick two fleets");
    return h(
      "section.stack",
      { key: "list", id: "list", "aria-labelledby": "list-title" },
      h("h2", { id: "list-title" }, t("Your club’s ships")),
      fleets.list.view(),
      fleets.reserveView(isAlone),
      isAlone && h("div.heading", this.#exports(), h("button", { onclick }, sides)),
    );
  }

  #exports() {
    const ships = [...this.#setup.shownTo(this.#side), ...this.#setup.reserve];
    return ships.length > 0 && exportButtons(ships);
  }

  #eveningView() {
    const { ships } = this.#setup;
    const { room, players } = this.#parts;
    const folds = this.#folds;
    return h(
      "section.card.folds",
      { key: "evening", id: "evening", "aria-label": t("The room and the players") },
      folds.view(t("Your room, models and tape"), () => h("div", room.view())),
      ships.length > 0 && [
        folds.view(t("How many have come"), () => h("div", players.view())),
        folds.view(t("How the sides balance"), () => h("div", balanceView(ships))),
      ],
    );
  }
}

/**
 * @param {Purpose} purpose
 * @param {Child} [buttons]
 */
export function heading({ title, lede, manual }, buttons) {
  return [
    h("header.heading", h("div", h("p.eyebrow", t("Pratt’s wargame")), h("h1", title)), buttons),
    manual && h("p.lede.soft", lede, " ", h("a", { href: `/manual/${manual[0]}` }, manual[1])),
  ];
}

/** On a phone it is at the foot of a long page. */
function showPurpose() {
  if (!matchMedia(ONE_COLUMN).matches) return;
  // After the change that follows this click has been drawn.
  requestAnimationFrame(() => find(".purpose").scrollIntoView());
}
