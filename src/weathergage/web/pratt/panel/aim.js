// Pointing an arrow or a torpedo without the floor: choose a ship, then adjust finely.

import { t } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { bearingTo } from "../geometry.js";
import { roundBearing, targetOf } from "../orders/arrows.js";
import { enemiesOf, pointedAt } from "../view.js";
import { captionedDial } from "./controls.js";

/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @import { Ship } from "../view.js" */

export class AimControl {
  /** Of two ships on one line, the one that was chosen stays chosen. @type {string | undefined} */
  #chosen;
  #editor;

  /** @param {OrderEditor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /**
   * @param {Ship} ship
   * @param {number} bearing
   * @param {{nudge: number, byHand?: boolean}} manner degrees a press; by hand, there is no ship to choose
   */
  view(ship, bearing, { nudge, byHand }) {
    return captionedDial({
      label: t("Bearing"),
      caption: byHand ? t("Aim") : t("Aim at"),
      before: !byHand && this.#targets(ship, bearing),
      value: bearing,
      min: -Infinity,
      max: Infinity,
      buttons: [
        ["back", t("Aim left")],
        ["next", t("Aim right")],
      ],
      nudge,
      typed: true,
      // To put "359" for "-1" would spoil "-15".
      normalise: (typed) => (typed < 0 ? roundBearing(typed) : typed),
      set: (bearing) => this.#editor.aim(roundBearing(bearing)),
    });
  }

  /** @param {Ship} ship @param {number} bearing */
  #targets(ship, bearing) {
    const { view } = this.#editor;
    const enemies = enemiesOf(view, ship);
    const bearings = new Map(
      [...enemies, ...view.contacts].map((each) => [
        each.name,
        roundBearing(bearingTo(ship, each)),
      ]),
    );
    const stillChosen = this.#chosen !== undefined && bearings.get(this.#chosen) === bearing;
    const target = targetOf(view, ship, bearing) ?? pointedAt(ship, bearing, view.contacts);
    /** @param {string} name */
    const choose = (name) => {
      this.#chosen = name;
      this.#editor.aim(bearings.get(name) ?? bearing);
    };
    return h(
      "select",
      {
        "aria-label": t("Target"),
        value: stillChosen ? this.#chosen : (target?.name ?? ""),
        onchange: ({ target }) => choose(target.value),
      },
      h("option", { value: "", disabled: true }, t("Open floor")),
      enemies.map(({ name }) => h("option", { key: name, value: name }, name)),
      view.contacts.map(({ name, turn }) =>
        h("option", { key: name, value: name }, t("{name}, as in turn {turn}", { name, turn })),
      ),
    );
  }
}
