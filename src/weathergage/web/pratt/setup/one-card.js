/** Printing one ship's card, which has nothing to do with the battle being set up. */

import { t } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { inspection } from "../ships/inspect.js";
import { withCards } from "../ships/register.js";
import { PrintJob } from "./purposes/print-job.js";
import { RuleBookField } from "./rule-book-field.js";

/** @import { Card } from "../view.js" */
/** @import { Rules } from "./rules.js" */

export class OneCard {
  /** @type {Card | undefined} */
  #card;
  #job = new PrintJob();
  #name;
  #ruleBook;

  /**
   * @param {string} name A built-in ship's.
   * @param {Map<string, Rules>} books
   */
  constructor(name, books) {
    this.#name = name;
    this.rules = [...books.values()][0];
    this.#ruleBook = new RuleBookField(this, books);
  }

  /** @param {Rules} rules */
  async adopt(rules) {
    const [{ card }] = await withCards([{ ship: this.#name }], rules.choice);
    [this.#card, this.rules] = [card, rules];
  }

  view() {
    const [name, card] = [this.#name, this.#card];
    const order = () => ({
      body: { ships: [{ name, ship: name }], rules: this.rules.choice },
      filename: "card.pdf",
    });
    return [
      h(
        "header",
        h("p.eyebrow", t("Printed kit")),
        h("h1", t("The card of {ship}", { ship: name })),
      ),
      h(
        "div",
        { id: "one-card" },
        h(
          "section.card.stack.purpose",
          { "aria-label": t("What to print") },
          this.#ruleBook.view(),
          this.#job.view(order),
          h("a", { href: "/kit" }, t("Print a whole list, or a battle")),
        ),
        card && h("div.stack", inspection({ card, name }, this.rules.book)),
      ),
    ];
  }
}
