/** Making a PDF, and hearing how it went. */

import { icon } from "../../../common/icons.js";
import { t } from "../../../common/messages.js";
import { wordsOf } from "../../../common/notices.js";
import { h } from "../../../common/render.js";
import { paperField, savePdf } from "../../../paper/print.js";

export class PrintJob {
  /** @type {{printing?: boolean, saved?: boolean, problems?: string[]}} */
  #job = {};

  /** What was said is no longer about what would be printed. */
  forget() {
    if (!this.#job.printing) this.#job = {};
  }

  /** @param {() => {body: object, filename: string}} order It throws if there is nothing to print. */
  view(order) {
    const { printing, saved, problems } = this.#job;
    const print = { "aria-disabled": !!printing, onclick: () => printing || this.#print(order) };
    return [
      paperField(),
      h("button.primary", print, icon("print"), t("Make the PDF")),
      h(
        "div.result",
        { "aria-live": "polite" },
        printing && h("p.soft", t("Laying out the pages…")),
        saved && h("p", t("It is in your downloads. Print it at 100%, or “Actual size”.")),
        problems?.map((problem) => h("p.problem", problem)),
      ),
    ];
  }

  /** @param {() => {body: object, filename: string}} order */
  async #print(order) {
    this.#job = { printing: true };
    try {
      const { body, filename } = order();
      this.#job = { saved: true, problems: await savePdf("/pratt/print", body, filename) };
    } catch (error) {
      this.#job = { problems: [wordsOf(error)] };
    }
  }
}
