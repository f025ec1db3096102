/** Choosing what to print, and hearing how it went. */

import { icon } from "../common/icons.js";
import { rich, t } from "../common/messages.js";
import { wordsOf } from "../common/notices.js";
import { h } from "../common/render.js";
import { paperField, savePdf } from "../paper/print.js";
import { named } from "../pratt/ships/picks.js";

/** @import { Child } from "../common/render.js" */
/** @import { Fleets } from "../pratt/ships/picks.js" */

export class PrintForm {
  withKit = true;
  /** @type {{printing?: boolean, saved?: boolean, problems?: string[]}} */
  #job = {};
  #fleets;

  /** @param {Fleets} fleets */
  constructor(fleets) {
    this.#fleets = fleets;
  }

  /** @param {Child} ruleBookField */
  view(ruleBookField) {
    const { printing, saved, problems } = this.#job;
    const print = { disabled: printing, onclick: () => this.#print() };
    return h(
      "section.card.stack",
      { "aria-label": t("What to print") },
      h("img", {
        src: "/manual/pictures/kit.png",
        width: 1200,
        height: 700,
        alt: t("Printed pages: ship cards, the crib, measuring sticks and paper ships"),
      }),
      this.#kitField(),
      ruleBookField,
      paperField(),
      h("button.primary", print, icon("print"), t("Make the PDF")),
      h(
        "div.result",
        { "aria-live": "polite" },
        printing && h("p.soft", t("Laying out the pages…")),
        saved && h("p", t("It is in your downloads. Print it at 100%, or “Actual size”.")),
        problems?.map((problem) => h("p.problem", problem)),
      ),
    );
  }

  #kitField() {
    const words = rich(
      "{heading} a crib, measuring sticks, turning arcs, firing arrows, torpedo markers and paper ships.",
      { heading: h("b", t("With the kit:")) },
    );
    const box = h("input", {
      type: "checkbox",
      checked: this.withKit,
      onchange: ({ target }) => (this.withKit = target.checked),
    });
    return h("label.tick", box, h("span", words));
  }

  async #print() {
    this.#job = { printing: true };
    try {
      const { ships, rules } = this.#fleets;
      const job = { ships: named(ships), rules: rules.choice, kit: this.withKit };
      const filename = this.withKit ? "kit.pdf" : "cards.pdf";
      this.#job = { saved: true, problems: await savePdf("/pratt/print", job, filename) };
    } catch (error) {
      this.#job = { problems: [wordsOf(error)] };
    }
  }
}
