/** Shooter, target, number of hits. Gun and armour are as they were when that pair last met. */

import { t, tn } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { reading, unitOf } from "../../pratt/tape.js";
import { bore } from "../../pratt/words.js";
import { gunsIn, isOnTheFloor } from "../as-they-stood.js";
import { entriesInForce } from "../entries.js";
import { penetrationRange } from "../penetration.js";
import { shipNamed } from "../view.js";
import { chips, ifOffered, list, segments, shipOffers } from "./choosers.js";
import { Keypad } from "./keypad.js";

/** @import { Action } from "../../common/types.js" */
/** @import { View } from "../views.js" */
/** @import { FormContext } from "./entry-panel.js" */
/** @typedef {{by: string, target: string, battery: number, armour: "belt" | "deck"}} Shot */

const FACES = [
  { value: "belt", label: t("Belt") },
  { value: "deck", label: t("Deck") },
];
const ANSWERS = [
  { value: "true", label: t("Yes") },
  { value: "false", label: t("No") },
];
const NO_GUN = { value: "none", label: "–", disabled: true };
const MOST_GUN_BUTTONS = 3;

export class ShellsForm {
  /** @type {Shot} */
  #chosen = { by: "", target: "", battery: 0, armour: "belt" };
  /** An answer holds only for the shot that it was given for. @type {{shot: string, within: boolean} | undefined} */
  #answer;
  #keypad = new Keypad();
  #correcting = false;

  /** @param {Action} [entry] One to be put right. */
  constructor(entry) {
    if (!entry) return;
    const { by, target, battery = 0, armour = "belt", within } = entry;
    this.#chosen = { by, target, battery, armour };
    if (within !== undefined) this.#answer = { shot: keyOf(this.#chosen), within };
    this.#correcting = true;
  }

  /** @param {FormContext} panel */
  view(panel) {
    const shot = this.#shot(panel);
    const { by, target, battery } = shot;
    const plate = plateStruck(panel.view, shot);
    const answer = this.#answer?.shot === keyOf(shot) ? this.#answer.within : undefined;
    const within = plate?.limit ? answer : true;
    const fields = [
      chips(panel.view.refereed ? t("Shooter") : t("Whose shots did you measure?"), panel.rows, {
        offers: shooters(panel),
        chosen: by,
        choose: (name) => this.#chooseShooter(panel, name),
      }),
      chips(t("Target"), panel.rows, {
        offers: targets(panel, by),
        chosen: target,
        choose: (name) => this.#chooseTarget(panel, name),
      }),
      h(
        "div.particulars",
        this.#gunField(panel, shot),
        segments(t("Armour"), {
          offers: FACES,
          chosen: shot.armour,
          choose: (face) => (this.#chosen.armour = face === "deck" ? face : "belt"),
        }),
        plate?.limit
          ? this.#question(panel.view, shot, plate.limit, answer)
          : h("p.no-question.soft", plate?.always),
      ),
    ];
    return this.#keypad.view(fields, {
      caption: panel.last ?? t("Hits: one tap enters them"),
      label: (count) => tn("{count} hit", "{count} hits", count),
      most: gunsOf(panel, by)[battery] ?? 0,
      ready: panel.dated && target !== "" && within !== undefined,
      enter: (count) => panel.enter({ type: "hits", ...shot, within, count }),
    });
  }

  /**
   * What has been chosen, so far as it is on offer in the entry's period.
   * @param {FormContext} panel
   * @returns {Shot}
   */
  #shot(panel) {
    const { battery, armour } = this.#chosen;
    const by = ifOffered(this.#chosen.by, shooters(panel));
    const target = ifOffered(this.#chosen.target, targets(panel, by));
    const guns = gunsOf(panel, by);
    const firing = guns[battery] ? battery : Math.max(0, guns.findIndex(Boolean));
    return { by, target, battery: firing, armour };
  }

  /**
   * @param {FormContext} panel
   * @param {string} by
   */
  #chooseShooter(panel, by) {
    panel.begin();
    this.#chosen.by = by;
    if (this.#correcting) return;
    this.#answer = undefined;
    const side = shipNamed(panel.view, by)?.side;
    const enemies = targets(panel, by).filter((offer) => !offer.disabled && offer.side !== side);
    const only = enemies.length === 1 ? enemies[0].value : "";
    this.#chooseTarget(panel, ifOffered(lastHits(panel, by)?.target, targets(panel, by)) || only);
  }

  /**
   * @param {FormContext} panel
   * @param {string} target
   */
  #chooseTarget(panel, target) {
    panel.carryOn();
    const { by } = this.#chosen;
    const last = this.#correcting ? this.#chosen : lastHits(panel, by, target);
    this.#chosen = { by, target, battery: last?.battery ?? 0, armour: last?.armour ?? "belt" };
  }

  /**
   * @param {FormContext} panel
   * @param {Shot} shot
   */
  #gunField(panel, { by, battery }) {
    const batteries = cardOf(panel.view, by)?.batteries ?? [];
    const guns = gunsOf(panel, by).flatMap((count, index) => {
      const { calibre, range } = batteries[index];
      return range ? { value: String(index), label: bore(calibre), disabled: !count } : [];
    });
    return (guns.length > MOST_GUN_BUTTONS ? list : segments)(t("Gun"), {
      offers: guns.length ? guns : [NO_GUN],
      chosen: String(battery),
      choose: (index) => (this.#chosen.battery = Number(index)),
    });
  }

  /**
   * @param {View} view
   * @param {Shot} shot
   * @param {number} limit
   * @param {boolean | undefined} answer
   */
  #question({ rules }, shot, limit, answer) {
    const unit = unitOf(rules);
    const length = reading(limit, unit);
    const caption =
      unit === "cm"
        ? t("Within {length} cm?", { length })
        : tn("Within {count} inch?", "Within {count} inches?", length);
    const choose = (/** @type {string} */ value) =>
      (this.#answer = { shot: keyOf(shot), within: value === "true" });
    return segments(caption, { offers: ANSWERS, chosen: String(answer), choose }, "question");
  }
}

/** @param {Shot} shot */
const keyOf = ({ by, target, battery, armour }) => JSON.stringify([by, target, battery, armour]);

/**
 * @param {View} view
 * @param {string} name
 */
function cardOf(view, name) {
  const ship = shipNamed(view, name);
  return ship && view.classes[ship.class];
}

/**
 * The limit of penetration if the range can matter, or else what always happens.
 * @param {View} view
 * @param {Shot} shot
 * @returns {{limit?: number, always?: string} | undefined}
 */
function plateStruck(view, { by, target, battery, armour }) {
  const [gun, card] = [cardOf(view, by)?.batteries[battery], cardOf(view, target)];
  if (!gun || !card) return undefined;
  const limit = penetrationRange(gun.calibre, card[armour], view.rules);
  if (limit === 0) return { always: t("Never penetrates") };
  return limit === null || limit >= gun.range ? { always: t("Always penetrates") } : { limit };
}

/** With no referee, nobody measures his own shots. @param {FormContext} panel */
function shooters(panel) {
  const { view, seat } = panel.context.envelope;
  return shipOffers(
    view.ships,
    (ship) =>
      isOnTheFloor(ship, panel.period) &&
      (view.refereed || ship.captain !== seat) &&
      gunsIn(panel.context, ship, panel.period).some(Boolean),
  );
}

/** @type {(panel: FormContext, by: string) => import("./choosers.js").Offer[]} */
const targets = ({ view, period }, by) =>
  shipOffers(view.ships, (ship) => isOnTheFloor(ship, period) && ship.name !== by);

/** @type {(panel: FormContext, name: string) => number[]} */
function gunsOf({ context, view, period }, name) {
  const ship = shipNamed(view, name);
  return ship ? gunsIn(context, ship, period) : [];
}

/**
 * @param {FormContext} panel
 * @param {string} by
 * @param {string} [on]
 */
function lastHits({ context }, by, on) {
  return entriesInForce(context, "hits").findLast(
    (entry) => entry.by === by && (on ?? entry.target) === entry.target,
  );
}
