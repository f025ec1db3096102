/** Damage that the rules leave to the referee: a mine, a fire, a repair. */

import { t } from "../../common/messages.js";
import { complain } from "../../common/notices.js";
import { find, h } from "../../common/render.js";
import { readNumber } from "../../pratt/typed-numbers.js";
import { actsFor } from "../view.js";
import { chips, ifOffered, shipOffers } from "./choosers.js";

/** @import { Action } from "../../common/types.js" */
/** @import { FormContext } from "./entry-panel.js" */

export class AdjustForm {
  #target;
  #typed;

  /** @param {Action} [entry] One to be put right. */
  constructor(entry) {
    this.#target = entry?.target;
    this.#typed = { points: entry ? String(Math.abs(entry.damage)) : "", note: entry?.note ?? "" };
  }

  /** @param {FormContext} panel */
  view(panel) {
    // Even a wreck can be adjusted, which may refloat her.
    const offers = shipOffers(
      panel.view.ships,
      (ship) => ship.status !== "expected" && actsFor(panel.context, ship),
    );
    const target = ifOffered(this.#target, offers);
    const choose = (/** @type {string} */ name) => {
      panel.carryOn();
      this.#target = name;
    };
    const button = { type: "button", disabled: !target };
    // Two buttons rather than a sign, which a phone's number pad lacks.
    const adjust = (/** @type {number} */ sign) => {
      const { points, note } = this.#typed;
      const { value = 0 } = readNumber(points, true);
      const isSound = Number.isInteger(value) && value > 0;
      if (isSound) return panel.enter({ type: "adjust", target, damage: sign * value, note });
      complain(t("Give the points as a whole number, 1 or more."));
      find("#adjustment-points").focus();
    };
    return h(
      "div.form",
      h(
        "div.fields",
        chips(t("Ship"), panel.rows, { offers, chosen: target, choose }),
        this.#boxes(panel),
      ),
      h(
        "div.row",
        h("button.primary", { ...button, onclick: () => adjust(+1) }, t("Add damage")),
        h("button", { ...button, onclick: () => adjust(-1) }, t("Take off")),
      ),
    );
  }

  /** @param {FormContext} panel */
  #boxes(panel) {
    /** @type {(key: "points" | "note", attributes: object) => ReturnType<typeof h>} */
    const box = (key, attributes) =>
      h("input", {
        ...attributes,
        value: this.#typed[key],
        oninput: ({ target }) => {
          panel.carryOn();
          this.#typed[key] = target.value;
        },
      });
    const number = { inputmode: "numeric", autocomplete: "off", required: true };
    const points = box("points", { id: "adjustment-points", ...number });
    const note = box("note", { maxlength: 60, placeholder: t("Optional") });
    return h(
      "div.adjustment",
      h("label.field", h("span", t("Points")), points),
      h("label.field", h("span", t("Note")), note),
    );
  }
}
