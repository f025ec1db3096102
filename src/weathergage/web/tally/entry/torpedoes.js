/** Torpedoes: their launch, so that their moves are counted, and their hits. */

import { t, tn } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { isOnTheFloor, runningIn, torpedoesIn } from "../as-they-stood.js";
import { shipNamed } from "../view.js";
import { torpedoes } from "../words.js";
import { chips, ifOffered, shipOffers } from "./choosers.js";
import { Keypad } from "./keypad.js";

/** @import { Action } from "../../common/types.js" */
/** @import { FormContext } from "./entry-panel.js" */

const UNCOUNTED = { value: "uncounted", label: t("Another") };

export class LaunchForm {
  #keypad = new Keypad();
  #by;

  /** @param {Action} [entry] One to be put right. */
  constructor(entry) {
    this.#by = entry?.by;
  }

  /** @param {FormContext} panel */
  view(panel) {
    const { context, view, period } = panel;
    const offers = shipOffers(
      view.ships,
      (ship) => isOnTheFloor(ship, period) && torpedoesIn(context, ship, period) > 0,
    );
    const by = ifOffered(this.#by, offers);
    const ship = shipNamed(view, by);
    const choose = (/** @type {string} */ name) => {
      panel.begin();
      this.#by = name;
    };
    return this.#keypad.view(chips(t("Launched by"), panel.rows, { offers, chosen: by, choose }), {
      caption: panel.last ?? t("Torpedoes: one tap enters them"),
      label: torpedoes,
      most: ship ? torpedoesIn(context, ship, period) : 0,
      ready: panel.dated,
      enter: (count) => panel.enter({ type: "launch", by, count }),
    });
  }
}

export class TorpedoForm {
  #target;
  /** @type {string | undefined} */
  #launch;

  /** @param {Action} [entry] One to be put right. */
  constructor(entry) {
    this.#target = entry?.target;
    if (entry) this.#launch = String(entry.launch ?? UNCOUNTED.value);
  }

  /** @param {FormContext} panel */
  view(panel) {
    const ships = shipOffers(panel.view.ships, (ship) => isOnTheFloor(ship, panel.period));
    const target = ifOffered(this.#target, ships);
    const running = launches(panel);
    const offers = [...running, UNCOUNTED];
    const side = shipNamed(panel.view, target)?.side;
    const likeliest = running.find((each) => each.side !== side) ?? UNCOUNTED;
    const launch = ifOffered(this.#launch, offers) || (target && likeliest.value);
    const onclick = () =>
      panel.enter({ type: "torpedo", target, launch: Number(launch) || undefined });
    return h(
      "div.form",
      h(
        "div.fields",
        chips(t("Ship struck"), panel.rows, {
          offers: ships,
          chosen: target,
          choose: (name) => {
            panel.begin();
            this.#target = name;
          },
        }),
        running.length > 0 &&
          chips(t("Whose torpedo"), Math.min(panel.rows + 1, Math.ceil(offers.length / 2)), {
            offers,
            chosen: launch,
            choose: (value) => (this.#launch = value),
          }),
      ),
      h(
        "button.primary",
        { type: "button", onclick, disabled: !target || !panel.dated },
        t("Enter torpedo hit"),
      ),
    );
  }
}

/** @param {FormContext} panel */
function launches({ context, view, period }) {
  return runningIn(context, period).map(({ launch, by, moves }) => ({
    value: String(launch),
    label: tn("{ship}, {count} move left", "{ship}, {count} moves left", moves, { ship: by }),
    side: shipNamed(view, by)?.side,
  }));
}
