/** What else a move can do to a ship: take her off the floor, run her aground, or into another. */

import { t } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { EDGES } from "../../pratt/objectives.js";
import { isOnTheFloor } from "../as-they-stood.js";
import { actsFor, shipNamed } from "../view.js";
import { chips, ifOffered, segments, shipOffers } from "./choosers.js";

/** @import { Action } from "../../common/types.js" */
/** @import { View } from "../views.js" */
/** @import { FormContext } from "./entry-panel.js" */

const EDGE_NAMES = { north: t("North"), east: t("East"), south: t("South"), west: t("West") };

export class IncidentForm {
  #chosen;

  /** @param {Action} [entry] One to be put right. */
  constructor({ type, target = "", by = "", edge = "" } = { type: "" }) {
    this.#chosen = { type, target, by, edge };
  }

  /** @param {FormContext} panel */
  view(panel) {
    const { view, period, rows } = panel;
    const ships = shipOffers(view.ships, (ship) => isOnTheFloor(ship, period));
    const target = ifOffered(this.#chosen.target, ships);
    const ship = shipNamed(view, target);
    const maySail = !ship || actsFor(panel.context, ship);
    const incidents = [
      { value: "sail", label: t("Sailed away"), disabled: !maySail },
      { value: "aground", label: t("Aground") },
      ...(view.collisions ? [{ value: "collision", label: t("Collision") }] : []),
    ];
    const type = ifOffered(this.#chosen.type, incidents);
    const { field, more } = this.#particulars(panel, type, target);
    const disabled = !panel.dated || ![type, target, ...Object.values(more)].every(Boolean);
    const onclick = () => panel.enter({ type, target, ...more });
    return h(
      "div.form",
      h(
        "div.fields",
        chips(t("Ship"), rows, {
          offers: ships,
          chosen: target,
          choose: (name) => {
            panel.begin();
            this.#chosen.target = name;
          },
        }),
        segments(t("What happened"), {
          offers: incidents,
          chosen: type,
          choose: (value) => (this.#chosen.type = value),
        }),
        field,
      ),
      h("button.primary", { type: "button", onclick, disabled }, t("Enter it")),
    );
  }

  /**
   * What more must be asked, and the answer so far.
   * @param {FormContext} panel
   * @param {string} type
   * @param {string} target
   */
  #particulars({ view, period, rows }, type, target) {
    if (type === "collision") {
      const offers = shipOffers(view.ships, (s) => isOnTheFloor(s, period) && s.name !== target);
      const by = ifOffered(this.#chosen.by, offers);
      const choose = (/** @type {string} */ name) => (this.#chosen.by = name);
      return { field: chips(t("With"), rows, { offers, chosen: by, choose }), more: { by } };
    }
    if (type !== "sail" || !edgeMayMatter(view, target)) return { more: {} };
    const { edge } = this.#chosen;
    const offers = EDGES.map((value) => ({ value, label: EDGE_NAMES[value] }));
    const choose = (/** @type {string} */ value) => (this.#chosen.edge = value);
    return {
      field: segments(t("By which edge"), { offers, chosen: edge, choose }),
      more: { edge },
    };
  }
}

/** A captain cannot know what the other side's objectives ask. @type {(view: View, name: string) => boolean} */
const edgeMayMatter = ({ refereed, objectives = [] }, name) =>
  !refereed || objectives.some(({ edge, ships }) => edge && ships.includes(name));
