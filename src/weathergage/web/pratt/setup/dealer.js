/** Asking the server for a fresh battle, to look over and change. */

import { api } from "../../common/api.js";
import { openDialog } from "../../common/dialogs.js";
import { t } from "../../common/messages.js";
import { announce, wordsOf } from "../../common/notices.js";
import { h } from "../../common/render.js";
import { readNumber } from "../typed-numbers.js";

/** @import { Dialog } from "../../common/dialogs.js" */

export class Dealer {
  /** As they are typed. What is blank is left to the server. */
  #asked = { points: "", year: "" };
  #isDealing = false;
  /** @type {string | undefined} */
  #problem;
  /** @type {Dialog | undefined} */
  #dialog;
  #setup;

  /** @param {import("./battle-setup.js").BattleSetup} setup */
  constructor(setup) {
    this.#setup = setup;
  }

  open() {
    if (this.#dialog?.isOpen) return;
    const { hasOwn } = this.#setup;
    this.#problem = undefined;
    this.#dialog = openDialog(t("Deal a fresh battle"), () => this.#form(hasOwn));
  }

  /** @param {boolean} isReplacing */
  #form(isReplacing) {
    return h(
      "form.stack",
      { onsubmit: (event) => this.#deal(event) },
      h(
        "p",
        t(
          "Two fleets of one period, evenly matched. A destroyer is some 8,000 points, and a battleship 130,000.",
        ),
      ),
      h(
        "div.terms.dealing",
        this.#field(t("Points a side"), "points"),
        this.#field(t("Year"), "year"),
      ),
      isReplacing && h("p.soft", t("It replaces your own fleets. Undo brings them back.")),
      this.#problem && h("p.problem", { role: "alert" }, this.#problem),
      h("div.row.end", h("button.primary", { "aria-disabled": this.#isDealing }, t("Deal"))),
    );
  }

  /** @type {(caption: string, key: "points" | "year") => import("../../common/render.js").Child} */
  #field(caption, key) {
    const box = h("input", {
      inputmode: "numeric",
      autocomplete: "off",
      placeholder: t("Optional"),
      value: this.#asked[key],
      oninput: ({ target }) => (this.#asked[key] = target.value),
    });
    return h("label.field", h("span", caption), box);
  }

  /** A deal that comes after its dialog was closed is not wanted. @param {SubmitEvent} event */
  async #deal(event) {
    event.preventDefault();
    const dialog = this.#dialog;
    if (this.#isDealing) return;
    [this.#isDealing, this.#problem] = [true, undefined];
    try {
      const dealt = await api("/pratt/deal", { body: readAnswers(this.#asked) });
      if (!dialog?.isOpen) return;
      await this.#setup.takeDeal(dealt);
      dialog.close();
      announce(t("A fresh battle is dealt."));
    } catch (error) {
      this.#problem = wordsOf(error);
    } finally {
      this.#isDealing = false;
    }
  }
}

/** It throws if one is not a number. @param {Record<string, string>} asked */
function readAnswers(asked) {
  const given = Object.entries(asked).filter(([, typed]) => typed.trim());
  const entries = given.map(([key, typed]) => {
    const { value, problem } = readNumber(typed, true);
    if (problem) throw new Error(problem);
    return [key, value];
  });
  return Object.fromEntries(entries);
}
