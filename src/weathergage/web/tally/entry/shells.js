/** Shooter, target, number of hits. All the rest is as it was when that pair last met. */

import { t, tn } from "../../common/messages.js";
import { find, h } from "../../common/render.js";
import { bore } from "../../pratt/words.js";
import { isKnown } from "../view.js";
import { chooser, ifOffered, isValid, shipOffers, withKeypad } from "./choosers.js";

/** @import { Ship } from "../view.js" */
/** @import { FormContext } from "./entry-panel.js" */

const FACES = [
  { value: "belt", label: t("Belt") },
  { value: "deck", label: t("Deck") },
];
const NO_GUN = { value: "none", label: "–", disabled: true };

export class ShellsForm {
  by = "";
  target = "";
  battery = 0;
  range = "";
  armour = "belt";

  get begun() {
    return this.by !== "";
  }

  /**
   * @param {FormContext} context
   * @param {string} name
   */
  chooseShooter(context, name) {
    this.by = name;
    const side = this.#shooter(context)?.side;
    const enemies = context.view.ships.filter(
      (ship) => ship.side !== side && context.onTheFloor(ship),
    );
    const likeliest =
      lastHits(context, name)?.target ?? (enemies.length === 1 ? enemies[0].name : "");
    this.chooseTarget(context, ifOffered(likeliest, this.#targets(context)));
  }

  /**
   * @param {FormContext} context
   * @param {string} name
   */
  chooseTarget(context, name) {
    const last = lastHits(context, this.by, name);
    this.target = name;
    this.battery = last?.battery ?? 0;
    this.range = String(last?.range ?? "");
    this.armour = last?.armour ?? "belt";
    this.dropStaleChoices(context);
  }

  /** @param {FormContext} context */
  dropStaleChoices(context) {
    this.by = ifOffered(this.by, shooters(context));
    this.target = ifOffered(this.target, this.#targets(context));
    const guns = gunsOf(context, this.#shooter(context));
    if (!guns[this.battery]) this.battery = Math.max(0, guns.findIndex(Boolean));
  }

  /** @param {FormContext} context */
  view(context) {
    const fields = [
      chooser(t("Shooter"), "chips", {
        offers: shooters(context),
        chosen: this.by,
        choose: (name) => this.chooseShooter(context, name),
      }),
      chooser(t("Target"), "chips", {
        offers: this.#targets(context),
        chosen: this.target,
        choose: (name) => this.chooseTarget(context, name),
      }),
      this.#particulars(context),
    ];
    return withKeypad(fields, {
      caption: t("Hits: one tap enters them"),
      label: (count) => tn("{count} hit", "{count} hits", count),
      most: (this.target && gunsOf(context, this.#shooter(context))[this.battery]) || 0,
      enter: (count) => isValid("#shell-range") && context.enter(this.entry(count)),
    });
  }

  /** @param {number} count */
  entry(count) {
    const { by, battery, target, range, armour } = this;
    return { type: "hits", by, battery, target, range: Number(range), armour, count };
  }

  /** @param {FormContext} context */
  #particulars(context) {
    const shooter = this.#shooter(context);
    const batteries = shooter ? context.view.classes[shooter.class].batteries : [];
    const guns = gunsOf(context, shooter).map((count, battery) => ({
      value: String(battery),
      label: bore(batteries[battery].calibre),
      disabled: !count,
    }));
    return h(
      "div.particulars",
      chooser(t("Gun"), "segments", {
        offers: shooter ? guns : [NO_GUN],
        chosen: String(this.battery),
        choose: (battery) => (this.battery = Number(battery)),
      }),
      this.#rangeField(batteries[this.battery]?.range),
      chooser(t("Armour"), "segments", {
        offers: FACES,
        chosen: this.armour,
        choose: (face) => (this.armour = face),
      }),
    );
  }

  /** @param {number} [max] */
  #rangeField(max) {
    const input = h("input", {
      id: "shell-range",
      type: "number",
      inputmode: "decimal",
      step: "any",
      min: 0.1,
      max,
      required: true,
      value: this.range,
      oninput: ({ target }) => (this.range = target.value),
      onfocus: ({ target }) => target.select(),
      onkeydown: (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        find(".keypad button").focus();
      },
    });
    return h("label.field", h("span", t("Range")), input);
  }

  /** @param {FormContext} context */
  #shooter({ view }) {
    return view.ships.find(({ name }) => name === this.by);
  }

  /** @param {FormContext} context */
  #targets({ view, onTheFloor }) {
    return shipOffers(view.ships, (ship) => onTheFloor(ship) && ship.name !== this.by);
  }
}

/** @param {FormContext} context */
function shooters(context) {
  const { view, onTheFloor } = context;
  return shipOffers(view.ships, (ship) => onTheFloor(ship) && gunsOf(context, ship).some(Boolean));
}

/**
 * The guns that each battery can fire. A late entry is from guns that may since have gone.
 * @param {FormContext} context
 * @param {Ship} [ship]
 */
function gunsOf({ view, late }, ship) {
  if (!ship || !isKnown(ship)) return [];
  return view.classes[ship.class].batteries.map(({ mounts, range }, battery) => {
    const whole = mounts.reduce((sum, guns) => sum + guns, 0);
    return range && (late ? whole : ship.guns[battery]);
  });
}

/**
 * Her last entry, sent or not.
 * @param {FormContext} context
 * @param {string} by
 * @param {string} [on]
 */
function lastHits({ view, waiting }, by, on) {
  const standing = view.entries?.filter(({ status }) => status !== "undone") ?? [];
  return [...standing, ...waiting].findLast(
    (entry) => entry.type === "hits" && entry.by === by && (on ?? entry.target) === entry.target,
  );
}
