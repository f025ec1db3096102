/** The dialog in which ships are added to a fleet: built-in classes, saved designs, or a list. */

import { isDialogOpen, openDialog } from "../../common/dialogs.js";
import { icon } from "../../common/icons.js";
import { t, tn } from "../../common/messages.js";
import { attempt } from "../../common/notices.js";
import { h } from "../../common/render.js";
import { DesignOffers } from "../../design/offers.js";
import { ShipListField } from "../../lists/upload.js";
import { segmentsField } from "../setup/fields.js";
import { figure } from "../words.js";
import { ClassFilter } from "./filter.js";
import { withCards } from "./register.js";
import { inBrief, listingAside } from "./words.js";

/** @import { ListDraft } from "../../lists/draft.js" */
/** @import { Offer } from "./picks.js" */
/** @import { RuleChoice, ShipClass, ShipOrName } from "./register.js" */

/**
 * @typedef {object} Request
 * @property {string} title
 * @property {ShipClass[]} classes
 * @property {{ships: ShipOrName[], draft?: ListDraft}} list The last to be uploaded, for both fleets.
 * @property {RuleChoice} rules
 * @property {(offers: Offer[]) => void} add
 * @property {() => string} totals
 */

const SOURCES = [
  ["built-in", t("Built-in classes")],
  ["designs", t("Your designs")],
  ["list", t("Your ship list")],
];

export class AddShipsDialog {
  #source = "built-in";
  /** @type {Map<ShipOrName, Offer>} */
  #builtIn = new Map();
  /** @type {Offer[]} */
  #listed = [];
  #request;
  #filter;
  #upload;
  #designs;

  /** @param {Request} request */
  constructor(request) {
    this.#request = request;
    this.#filter = new ClassFilter(request.classes);
    this.#designs = new DesignOffers(request.rules);
    this.#upload = new ShipListField(
      (_, withEarlier) => this.#offerList(withEarlier),
      () => request.rules,
      request.list,
    );
  }

  async open() {
    await Promise.all([
      this.#rateClasses(),
      attempt(() => this.#offerList(this.#request.list.ships)),
    ]);
    // Its button can be pressed again while the cards are on their way.
    if (isDialogOpen()) return;
    const dialog = openDialog(this.#request.title, () => this.#view(() => dialog.close()));
  }

  /** A class is its own card under the server's book. */
  async #rateClasses() {
    const { classes, rules } = this.#request;
    const offers = classes.map((card) => ({ ship: card.name, card }));
    const rated = rules ? await withCards(offers, rules) : offers;
    this.#builtIn = new Map(rated.map((offer) => [offer.ship, offer]));
  }

  /** @param {ShipOrName[]} ships */
  async #offerList(ships) {
    const unrated = ships.map((ship) => ({ ship }));
    this.#listed = await withCards(unrated, this.#request.rules);
    this.#request.list.ships = ships;
  }

  /** @param {() => void} close */
  #view(close) {
    return [
      this.#sourceChooser(),
      h("div.add-ships.stack", { key: this.#source }, this.#pane()),
      h(
        "footer",
        h("p", { role: "status" }, this.#request.totals()),
        h("button.primary", { onclick: close }, t("Done")),
      ),
    ];
  }

  #sourceChooser() {
    const choose = (/** @type {string} */ source) => (this.#source = source);
    return segmentsField(t("Ships from"), "add-ships", SOURCES, this.#source, choose);
  }

  #pane() {
    if (this.#source === "designs") return this.#designs.view((offer) => this.#ownRow(offer));
    return this.#source === "list" ? this.#listPane() : this.#builtInPane();
  }

  #builtInPane() {
    const rows = this.#filter.listings.map((listing) => {
      const offer = /** @type {Offer} */ (this.#builtIn.get(listing.shipClass.name));
      return this.#row({ ...offer, name: listing.name }, listingAside(listing));
    });
    return [
      this.#filter.view(),
      h("ul.offers", rows.length ? rows : h("li.soft", t("No class matches."))),
    ];
  }

  #listPane() {
    const offers = this.#listed;
    const onclick = () => this.#request.add(offers);
    const attach = (/** @type {Element} */ row) => row.scrollIntoView({ block: "center" });
    const addAll = tn("Add all {count}", "Add all {count}", offers.length);
    const rows = offers.map((offer) => this.#ownRow(offer));
    return [
      this.#upload.view(),
      offers.length > 0 && [
        h("div.row", { attach }, h("button", { onclick }, addAll)),
        h("ul.offers", rows),
      ],
    ];
  }

  /** For a ship of the player's own, who has no navy or year. @param {Offer} offer */
  #ownRow(offer) {
    const { tons } = offer.card;
    return this.#row(offer, tn("{count} ton", "{count} tons", tons, { count: figure(tons) }));
  }

  /**
   * @param {Offer} offer
   * @param {string} about
   */
  #row(offer, about) {
    const { card, name = card.name } = offer;
    const label = t("Add {ship}", { ship: name });
    const onclick = () => this.#request.add([offer]);
    return h(
      "li",
      h("div", h("p", h("i", name), " ", h("span.soft", about)), h("p.soft", inBrief(card))),
      h("span.numeric", figure(card.points)),
      h("button.icon-only", { "aria-label": label, onclick }, icon("plus")),
    );
  }
}
