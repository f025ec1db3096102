/** Torpedoes: their launch, so that their moves are counted, and their hits. */

import { t, tn } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { isOnTheFloor, runningIn, torpedoesIn } from "../as-they-stood.js";
import { shipNamed } from "../view.js";
import { torpedoes } from "../words.js";
import { chips, ifOffered, list, shipOffers } from "./choosers.js";
import { Keypad } from "./keypad.js";

/** @import { Action } from "../../common/types.js" */
/** @import { FormContext } from "./entry-panel.js" */

const LAUNCHES_TO_A_ROW = 2;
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
    // Between two of the enemy's it would be a guess, and the honours would go by it.
    const [likely = UNCOUNTED, rival] = running.filter((each) => each.side !== side);
    const launch = ifOffered(this.#launch, offers) || (target && !rival ? likely.value : "");
    const whose = {
      offers,
      chosen: launch,
      choose: (/** @type {string} */ value) => (this.#launch = value),
    };
    const rows = Math.ceil(offers.length / LAUNCHES_TO_A_ROW);
    const named = running.find(({ value }) => value === launch)?.launch;
    const onclick = () => panel.enter({ type: "torpedo", target, launch: named });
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
          (rows > panel.rows + 1
            ? list(t("Whose torpedo"), whose)
            : chips(t("Whose torpedo"), rows, whose)),
      ),
      h(
        "button.primary",
        { type: "button", onclick, disabled: !target || !launch || !panel.dated },
        t("Enter torpedo hit"),
      ),
    );
  }
}

/** @param {FormContext} panel */
function launches({ context, view, period }) {
  return runningIn(context, period).map(({ launch, by, moves }) => ({
    launch,
    value: String(launch),
    label: tn("{ship}, {count} move left", "{ship}, {count} moves left", moves, { ship: by }),
    side: shipNamed(view, by)?.side,
  }));
}
