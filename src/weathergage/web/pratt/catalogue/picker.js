// Picking one fleet, or one for each side, with the points totalled.

import { fill, h, loadStyles } from "../../common/dom.js";
import { icon, iconButton } from "../../common/icons.js";
import { capitalised } from "../../common/names.js";
import { announce, attempt, complain } from "../../common/notices.js";
import { figure } from "../words.js";
import { inspect } from "./inspect.js";
import { freeName, LONGEST_NAME } from "./picks.js";
import { cardsFor, fullBeamUnder, inBrief, shipClasses, strengthOf } from "./register.js";
import { AddShipsDialog } from "./add-ships.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { Card } from "../view.js" */
/** @import { Pick } from "./picks.js" */
/** @import { RuleChoice, ShipClass, ShipOrName } from "./register.js" */
/**
 * @typedef {object} Options
 * @property {string[]} [sides] one fleet for each; without them, a single list
 * @property {(picks: any[]) => void} [onChange] after a ship is added, renamed or removed
 * @property {() => RuleChoice} [rules]
 * @property {(pick: any) => Child} [detail] a control of the page's own, in each ship's row
 * @property {(side: any) => Child} [tools] and others under each fleet
 */

/** @param {Options} [options] */
export async function fleetPicker(options = {}) {
  const styles = loadStyles("/static/pratt/catalogue/picker.css");
  const [classes] = await Promise.all([shipClasses(), styles]);
  return new FleetPicker(classes, options);
}

class FleetPicker {
  element = h("div.fleets");
  /** @type {Pick[]} */
  #picks = [];
  #fixed = false;
  #classes;
  #options;
  #addShipsDialog;

  /** @param {ShipClass[]} classes @param {Options} options */
  constructor(classes, options) {
    this.#classes = classes;
    this.#options = options;
    this.#addShipsDialog = new AddShipsDialog(classes, () => options.rules?.());
    this.#draw();
  }

  picks() {
    return this.#picks;
  }

  /** @param {Pick[]} picks @param {{fixed?: boolean}} [how] fixed fleets can only be looked at */
  show(picks, { fixed = false } = {}) {
    this.#picks = picks;
    this.#fixed = fixed;
    this.#draw();
  }

  /** @param {ShipOrName[]} ships @param {string} [side] */
  async add(ships, side) {
    const cards = await cardsFor(ships, this.#options.rules?.());
    const offers = cards.map((card, index) => ({ ship: ships[index], card }));
    this.#take(offers, side);
  }

  /** @param {Pick} pick */
  async #inspect(pick) {
    const fullBeam = await fullBeamUnder(this.#options.rules?.());
    if (!document.querySelector("dialog[open]")) inspect("Ship’s card", { ...pick, fullBeam });
  }

  /** @param {{ship: ShipOrName, card: Card}[]} offers @param {string} [side] */
  #take(offers, side) {
    const taken = new Set(this.#picks.map(({ name }) => name));
    const added = offers.map(({ ship, card }) => {
      const sisters = this.#classes.find(({ name }) => name === ship)?.sisters ?? [];
      const name = freeName([card.name, ...sisters], taken);
      taken.add(name);
      return { name, ship, card, side };
    });
    this.#change([...this.#picks, ...added]);
  }

  /** @param {Pick[]} picks */
  #change(picks) {
    this.#picks = picks;
    this.#options.onChange?.(picks);
    this.#draw();
  }

  #sides() {
    return this.#options.sides ?? [undefined];
  }

  /** @param {string} [side] */
  #fleetOf(side) {
    return this.#picks.filter((pick) => pick.side === side);
  }

  /** Whichever control had the keyboard gets it back, found again by its label. */
  #draw() {
    const focused = this.element.querySelector(":focus")?.ariaLabel;
    const fleets = this.#sides().map((side) => this.#fleet(side));
    fill(this.element, fleets);
    if (focused) this.#focus(focused);
  }

  /** @param {string} label */
  #focus(label) {
    const control = this.element.querySelector(`[aria-label="${CSS.escape(label)}"]`);
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  }

  /** @param {string} [side] */
  #fleet(side) {
    const fleet = this.#fleetOf(side);
    const title = side ? `${capitalised(side)} fleet` : "Your ships";
    const rows = fleet.map((pick) => this.#row(pick));
    const onclick = () => attempt(() => this.#addShips(side));
    return h(
      "section.fleet",
      { "data-side": side, "aria-label": title },
      h("header", h("h3", title), h("p.strength", strengthOf(fleet))),
      rows.length ? h("ul", rows) : h("p.empty.soft", "No ships yet."),
      h(
        "footer.row",
        !this.#fixed &&
          h(
            "button",
            { type: "button", "aria-label": addingTo(side), onclick },
            icon("plus"),
            "Add ships",
          ),
        this.#options.tools?.(side),
      ),
    );
  }

  /** @param {string} [side] */
  async #addShips(side) {
    /** @param {string} [each] */
    const total = (each) =>
      (each ? `${capitalised(each)}: ` : "") + strengthOf(this.#fleetOf(each));
    await this.#addShipsDialog.open({
      title: addingTo(side),
      take: (offers) => this.#take(offers, side),
      totals: () => this.#sides().map(total).join("\n"),
    });
    this.#focus(addingTo(side));
  }

  /** @param {Pick} pick */
  #row(pick) {
    const { name, card } = pick;
    const about = [name !== card.name && `${card.name} class`, inBrief(card)].filter(Boolean);
    return h(
      "li",
      h(
        "div.who",
        this.#fixed ? h("i", name) : this.#nameField(pick),
        h("p.soft", about.join(" · ")),
      ),
      h("span.numeric", figure(card.points)),
      h("div.detail", this.#options.detail?.(pick)),
      iconButton("eye", `Card of ${name}`, () => attempt(() => this.#inspect(pick))),
      !this.#fixed && iconButton("close", `Remove ${name}`, () => this.#remove(pick)),
    );
  }

  /** @param {Pick} pick */
  #nameField(pick) {
    const input = h("input", {
      value: pick.name,
      maxlength: LONGEST_NAME,
      "aria-label": `Name of ${pick.name}`,
    });
    input.onchange = () => {
      const name = input.value.trim();
      const namesake = this.#picks.some((other) => other !== pick && other.name === name);
      if (namesake) complain(`There is already a ship called ${name}.`);
      if (name && !namesake) pick.name = name;
      input.value = pick.name;
      // Relabelled in place: a redraw now would swallow the click or Tab that ended the typing.
      const row = input.closest("li");
      const controls = row?.querySelectorAll("[aria-label]") ?? [];
      this.#row(pick)
        .querySelectorAll("[aria-label]")
        .forEach(({ ariaLabel }, index) =>
          controls[index]?.setAttribute("aria-label", ariaLabel ?? ""),
        );
      this.#options.onChange?.(this.#picks);
    };
    return input;
  }

  /** @param {Pick} pick */
  #remove(pick) {
    const fleet = this.#fleetOf(pick.side);
    const neighbour = fleet[fleet.indexOf(pick) + 1] ?? fleet.at(-2);
    this.#change(this.#picks.filter((other) => other !== pick));
    this.#focus(neighbour ? `Remove ${neighbour.name}` : addingTo(pick.side));
    announce(`${pick.name} removed.`);
  }
}

/** @param {string} [side] */
const addingTo = (side) => (side ? `Add ships to ${capitalised(side)}` : "Add ships");
