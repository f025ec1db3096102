/** Whatever the rules leave to the referee: a mine, a collision, a repair, a ship that has gone. */

import { t } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { chooser, isValid, shipOffers } from "./choosers.js";

/** @import { FormContext } from "./entry-panel.js" */

export class AdjustForm {
  target = "";
  points = "";
  note = "";

  get begun() {
    return this.target !== "";
  }

  /** Any ship can be adjusted, even a wreck. */
  dropStaleChoices() {}

  /** @param {FormContext} context */
  view({ view, enter }) {
    const { target, points, note } = this;
    const button = { type: "button", disabled: !target };
    // Two buttons rather than a sign, which a phone's number pad lacks.
    const adjust = (/** @type {number} */ sign) =>
      isValid("#adjustment-points") &&
      enter({ type: "adjust", target, damage: sign * Number(points), note });
    return h(
      "div.stack",
      chooser(t("Ship"), "chips", {
        offers: shipOffers(view.ships, () => true),
        chosen: target,
        choose: (name) => (this.target = name),
      }),
      this.#fields(),
      h(
        "div.row",
        h("button.primary", { ...button, onclick: () => adjust(+1) }, t("Add damage")),
        h("button", { ...button, onclick: () => adjust(-1) }, t("Take off")),
        h(
          "button",
          { ...button, onclick: () => enter({ type: "sail", target }) },
          t("Sailed away"),
        ),
      ),
    );
  }

  #fields() {
    const points = h("input", {
      id: "adjustment-points",
      type: "number",
      inputmode: "numeric",
      min: 1,
      required: true,
      value: this.points,
      oninput: ({ target }) => (this.points = target.value),
    });
    const note = h("input", {
      maxlength: 60,
      placeholder: t("Optional"),
      value: this.note,
      oninput: ({ target }) => (this.note = target.value),
    });
    return h(
      "div.adjustment",
      h("label.field", h("span", t("Points")), points),
      h("label.field", h("span", t("Note")), note),
    );
  }
}
