// The dialog in which ships are added to a fleet: built-in classes, or those of an uploaded list.

import { openDialog } from "../../common/dialogs.js";
import { fill, h } from "../../common/dom.js";
import { icon } from "../../common/icons.js";
import { attempt } from "../../common/notices.js";
import { shipListField } from "../../lists/lists.js";
import { figure } from "../words.js";
import { cardsFor, inBrief } from "./register.js";
import { classFilter } from "./filter.js";

/** @import { Card } from "../view.js" */
/** @import { RuleChoice, ShipClass, ShipOrName } from "./register.js" */
/** @typedef {{ship: ShipOrName, card: Card, about: string}} Offer */
/**
 * @typedef {object} Customer
 * @property {string} title
 * @property {(offers: Offer[]) => void} take
 * @property {() => string} totals
 */

export class AddShipsDialog {
  /** Kept from one visit to the next, so that one list can supply both fleets. @type {ShipOrName[]} */
  #uploaded = [];
  #classes;
  #rules;

  /** @param {ShipClass[]} classes @param {() => RuleChoice} rules */
  constructor(classes, rules) {
    this.#classes = classes;
    this.#rules = rules;
  }

  /** Lasts until the dialog is closed. @param {Customer} customer */
  async open({ title, take, totals }) {
    const status = h("p", { role: "status" }, totals());
    /** @param {Offer[]} offers */
    const add = (offers) => {
      take(offers);
      fill(status, totals());
    };
    const panes = await Promise.all([this.#builtIn(add), this.#ownList(add)]);
    const done = h("button.primary", { onclick: () => dialog.close() }, "Done");
    const dialog = openDialog(
      title,
      paneChooser(["Built-in classes", "Your ship list"], panes),
      panes,
      h("footer", status, done),
    );
    dialog.classList.add("add-ships");
    await new Promise((resolve) => dialog.addEventListener("close", resolve));
  }

  /** @param {Customer["take"]} add */
  async #builtIn(add) {
    const classes = this.#classes;
    const rules = this.#rules();
    const names = classes.map(({ name }) => name);
    const cards = rules ? await cardsFor(names, rules) : classes;
    const rows = new Map(
      classes.map((each, index) => {
        const about = `${each.navy}, ${each.type}, ${each.year}`;
        return [each, offerRow({ ship: each.name, card: cards[index], about }, add)];
      }),
    );
    const list = h("ul.offers");
    const filters = classFilter(classes, (found) => {
      const shown = found.map((each) => rows.get(each));
      fill(list, found.length ? shown : h("li.soft", "No class matches."));
    });
    return h("div.pane.stack", filters, list);
  }

  /** @param {Customer["take"]} add */
  async #ownList(add) {
    const stock = h("div.stack");
    const restock = async () => {
      const ships = this.#uploaded;
      if (!ships.length) return;
      const cards = await cardsFor(ships, this.#rules());
      const offers = cards.map((card, index) => ({
        ship: ships[index],
        card,
        about: `${figure(card.tons)} tons`,
      }));
      const rows = offers.map((offer) => offerRow(offer, add));
      const all = h("button", { onclick: () => add(offers) }, `Add all ${figure(offers.length)}`);
      fill(stock, h("div.row", all), h("ul.offers", rows));
    };
    const field = shipListField(({ ships }) => {
      this.#uploaded = ships;
      attempt(restock);
    }, this.#rules);
    await attempt(restock);
    return h("div.pane.stack", { hidden: true }, field, stock);
  }
}

/** @type {(labels: string[], panes: HTMLElement[]) => HTMLElement} */
function paneChooser(labels, panes) {
  const choices = labels.map((label, chosen) => {
    const onchange = () => panes.forEach((pane, index) => (pane.hidden = index !== chosen));
    const radio = h("input", { type: "radio", name: "add-ships", checked: !chosen, onchange });
    return h("label", radio, label);
  });
  return h("div.segments", { role: "radiogroup", "aria-label": "Ships from" }, choices);
}

/** @type {(offer: Offer, add: Customer["take"]) => HTMLElement} */
function offerRow(offer, add) {
  const { card, about } = offer;
  return h(
    "li",
    h("div", h("p", h("i", card.name), " ", h("span.soft", about)), h("p.soft", inBrief(card))),
    h("span.numeric", figure(card.points)),
    h(
      "button.icon-only",
      { "aria-label": `Add ${card.name}`, onclick: () => add([offer]) },
      icon("plus"),
    ),
  );
}
