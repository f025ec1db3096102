/** Torpedoes: their launch, so that their moves are counted, and their hits. */

import { t, tn } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { isKnown } from "../view.js";
import { torpedoes } from "../words.js";
import { chooser, ifOffered, shipOffers, withKeypad } from "./choosers.js";

/** @import { Ship } from "../view.js" */
/** @import { View } from "../views.js" */
/** @import { FormContext } from "./entry-panel.js" */

const UNCOUNTED = { value: "uncounted", label: t("Another") };

export class LaunchForm {
  by = "";

  get begun() {
    return this.by !== "";
  }

  /** @param {FormContext} context */
  dropStaleChoices(context) {
    this.by = ifOffered(this.by, launchers(context));
  }

  /** @param {FormContext} context */
  view(context) {
    const { by } = this;
    const choice = { offers: launchers(context), chosen: by };
    return withKeypad(
      chooser(t("Launched by"), "chips", { ...choice, choose: (name) => (this.by = name) }),
      {
        caption: t("Torpedoes: one tap enters them"),
        label: torpedoes,
        most: torpedoesLeft(context.view.ships.find(({ name }) => name === by)),
        enter: (count) => context.enter({ type: "launch", by, count }),
      },
    );
  }
}

export class TorpedoForm {
  target = "";
  launch = "";

  get begun() {
    return this.target !== "";
  }

  /**
   * @param {FormContext} context
   * @param {string} name
   */
  chooseTarget({ view }, name) {
    const likeliest = view.torpedoes.find(({ by }) => sideOf(view, by) !== sideOf(view, name));
    this.target = name;
    this.launch = String(likeliest?.launch ?? UNCOUNTED.value);
  }

  /** @param {FormContext} context */
  dropStaleChoices({ view, onTheFloor }) {
    this.target = ifOffered(this.target, shipOffers(view.ships, onTheFloor));
    this.launch = ifOffered(this.launch, launches(view));
  }

  /** @param {FormContext} context */
  view(context) {
    const { view, onTheFloor, enter } = context;
    const { target } = this;
    const onclick = () =>
      enter({ type: "torpedo", target, launch: Number(this.launch) || undefined });
    return h(
      "div.stack",
      chooser(t("Ship struck"), "chips", {
        offers: shipOffers(view.ships, onTheFloor),
        chosen: target,
        choose: (name) => this.chooseTarget(context, name),
      }),
      view.torpedoes.length > 0 &&
        chooser(t("Whose torpedo"), "chips", {
          offers: launches(view),
          chosen: this.launch,
          choose: (launch) => (this.launch = launch),
        }),
      h("button.primary", { type: "button", onclick, disabled: !target }, t("Enter torpedo hit")),
    );
  }
}

/** @param {Ship} [ship] */
const torpedoesLeft = (ship) => (ship && isKnown(ship) ? ship.torpedoes : 0);

/** @type {(view: View, name: string) => string | undefined} */
const sideOf = (view, name) => view.ships.find((ship) => ship.name === name)?.side;

/** @param {FormContext} context */
function launchers({ view, onTheFloor }) {
  return shipOffers(view.ships, (ship) => onTheFloor(ship) && torpedoesLeft(ship) > 0);
}

/** @param {View} view */
function launches(view) {
  const running = view.torpedoes.map(({ launch, by, moves_left }) => ({
    value: String(launch),
    label: tn("{ship}, {count} move left", "{ship}, {count} moves left", moves_left, { ship: by }),
    side: sideOf(view, by),
  }));
  return [...running, UNCOUNTED];
}
