/** Picking the ships of one side, or of the reserve, with the points totalled. */

import { openDialog } from "../../common/dialogs.js";
import { icon, iconButton, removeButton } from "../../common/icons.js";
import { t } from "../../common/messages.js";
import { sideName } from "../../common/names.js";
import { announce, attempt, complain } from "../../common/notices.js";
import { afterRedraw, find, h } from "../../common/render.js";
import { settledInput } from "../setup/fields.js";
import { figure } from "../words.js";
import { AddShipsDialog } from "./add-ships.js";
import { inspection } from "./inspect.js";
import { fleetOf, LONGEST_NAME, SIDES, withAdded } from "./picks.js";
import { describeStrength, inBrief } from "./words.js";

/** @import { Child } from "../../common/render.js" */
/** @import { BattleSetup } from "../setup/battle-setup.js" */
/** @import { ClubList } from "../setup/club-list.js" */
/** @import { Berth } from "../setup/draft.js" */
/** @import { Offer, Pick } from "./picks.js" */
/** @import { ShipClass } from "./register.js" */

/**
 * @typedef {object} Options
 * @property {string} title
 * @property {Pick[]} ships Those that are shown.
 * @property {boolean} [fixed] A fixed fleet can only be looked at.
 * @property {(pick: Pick) => Child} detail Controls of the page's own, in each ship's row.
 * @property {Child} tools And others under the fleet.
 */

export class FleetPicker {
  #setup;
  #classes;
  #list;

  /**
   * @param {BattleSetup} setup
   * @param {ShipClass[]} classes
   * @param {ClubList} list
   */
  constructor(setup, classes, list) {
    this.#setup = setup;
    this.#classes = classes;
    this.#list = list;
  }

  /**
   * @param {string | undefined} side Without one, it is the reserve.
   * @param {Options} options
   */
  view(side, options) {
    const { title, ships, fixed, tools } = options;
    const rows = ships.map((pick) => this.#row(pick, side, options));
    const onclick = () => attempt(() => this.#offerShips(side));
    const add = { type: "button", "aria-label": addLabel(side), onclick };
    return h(
      "section.fleet",
      { "data-side": side, "aria-label": title },
      h("header", h("h3", title), h("p.strength", describeStrength(ships))),
      rows.length > 0 && h("ul", rows),
      h("footer.row", !fixed && h("button", add, icon("plus"), t("Add ships")), tools),
    );
  }

  /**
   * Her name is no key: the row would be replaced under the click or Tab that ends a renaming.
   * @param {Pick} pick
   * @param {string | undefined} side
   * @param {Options} options
   */
  #row(pick, side, { ships, fixed, detail }) {
    const { name, card } = pick;
    const arrives = /** @type {Berth} */ (pick).arrives ?? 1;
    const about = [
      name !== card.name && t("{name} class", { name: card.name }),
      inBrief(card),
      arrives > 1 && t("due in turn {turn}", { turn: arrives }),
    ];
    return h(
      "li",
      h(
        "div.who",
        fixed ? h("i", name) : this.#nameBox(pick),
        h("p.soft", about.filter(Boolean).join(" · ")),
      ),
      h("span.numeric", figure(card.points)),
      iconButton("eye", t("Card of {ship}", { ship: name }), () => this.#inspect(pick)),
      !fixed && removeButton(removeLabel(pick), () => this.#remove(pick, ships, side)),
      h("div.detail", detail(pick)),
    );
  }

  /** @param {Pick} pick */
  #nameBox(pick) {
    const label = t("Name of {ship}", { ship: pick.name });
    return settledInput({ maxlength: LONGEST_NAME, "aria-label": label }, pick.name, (typed) =>
      this.#rename(pick, typed.trim()),
    );
  }

  /**
   * @param {Pick} pick
   * @param {string} name
   */
  #rename(pick, name) {
    const { ships, reserve } = this.#setup;
    if (!name || name === pick.name) return;
    if ([...ships, ...reserve].some((other) => other.name === name)) {
      return complain(t("There is already a ship called {name}.", { name }));
    }
    const change = t("renaming {ship}", { ship: pick.name });
    pick.name = name;
    this.#setup.setShips(ships, reserve, change);
  }

  /** @param {Pick} pick */
  #inspect(pick) {
    openDialog(t("Ship’s card"), () => inspection(pick, this.#setup.rules.book));
  }

  /** @param {string} [side] */
  #offerShips(side) {
    return new AddShipsDialog({
      title: addLabel(side),
      classes: this.#classes,
      list: this.#list,
      rules: this.#setup.rules.choice,
      add: (offers) => this.#take(offers, side),
      totals: () => (side ? this.#totals() : describeStrength(this.#setup.reserve)),
    }).open();
  }

  #totals() {
    return SIDES.map((side) => {
      const strength = describeStrength(fleetOf(this.#setup.ships, side));
      return t("{side}: {strength}", { side: sideName(side), strength });
    }).join("\n");
  }

  /**
   * A ship of the club's list is here already, and is moved. Adding them all leaves those with a side.
   * @param {Offer[]} offers
   * @param {string} [side]
   */
  #take(offers, side) {
    const setup = this.#setup;
    const here = offers.map(({ ship }) => this.#list.pickFor(ship));
    const movers = here
      .filter((pick) => pick !== undefined)
      .filter((pick) => offers.length === 1 || setup.reserve.includes(pick));
    if (movers.length) setup.setSide(movers, side);
    const fresh = offers.filter((_, at) => !here[at]);
    if (fresh.length === 0) return;
    const { ships, reserve } = setup;
    const added = withAdded([...ships, ...reserve], fresh, this.#classes, side).slice(
      -fresh.length,
    );
    const change = t("adding ships");
    if (side) setup.setShips([...ships, .../** @type {Berth[]} */ (added)], reserve, change);
    else setup.setShips(ships, [...reserve, ...added], change);
  }

  /**
   * The keyboard goes on to her neighbour.
   * @param {Pick} pick
   * @param {Pick[]} fleet
   * @param {string} [side]
   */
  #remove(pick, fleet, side) {
    const neighbour = fleet[fleet.indexOf(pick) + 1] ?? fleet.at(-2);
    const label = neighbour ? removeLabel(neighbour) : addLabel(side);
    this.#setup.remove([pick]);
    afterRedraw(() => find(`[aria-label="${CSS.escape(label)}"]`).focus({ preventScroll: true }));
    announce(t("{ship} removed.", { ship: pick.name }));
  }
}

/** @param {string} [side] */
function addLabel(side) {
  return side ? t("Add ships to {side}", { side: sideName(side) }) : t("Add ships");
}

/** @param {Pick} pick */
function removeLabel({ name }) {
  return t("Remove {ship}", { ship: name });
}
