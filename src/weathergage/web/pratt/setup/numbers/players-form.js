/** Asking how many have come, for whom the server grows or shrinks the battle. */

import { t } from "../../../common/messages.js";
import { h } from "../../../common/render.js";
import { ServerEdit } from "../server-edit.js";

/** @import { Owner } from "../server-edit.js" */

const [FEWEST, MOST] = [2, 24];

/** One a line, or separated by commas, without a list's bullets and numbers. @param {string} typed */
export function namesIn(typed) {
  return typed
    .split(/[\n\t,;]/)
    .map((name) => name.replace(/^\s*(?:[-–*•·]|\d{1,2}[.)])\s+/, "").trim())
    .filter(Boolean);
}

export class PlayersForm {
  /** Until it is typed, it is the battle's number of captains. @type {string | undefined} */
  #players;
  #names = "";
  #edit;
  #setup;

  /** @param {Owner} setup */
  constructor(setup) {
    this.#setup = setup;
    this.#edit = new ServerEdit("/pratt/battle/players", t("sharing out the ships"), setup);
  }

  view() {
    const players = h("input", {
      inputmode: "numeric",
      autocomplete: "off",
      value: this.#count,
      oninput: ({ target }) => (this.#players = target.value),
    });
    const names = h("textarea", {
      rows: 3,
      placeholder: t("Optional. One a line, or separated by commas"),
      value: this.#names,
      oninput: ({ target }) => (this.#names = target.value),
    });
    return h(
      "form.stack.players-form",
      { onsubmit: (event) => this.#resize(event), novalidate: true },
      h(
        "p.soft",
        t("Ships are added or stood down so that everyone has a command, and the odds stay close."),
      ),
      h(
        "div.answers",
        h("label.field", h("span", t("Players")), players),
        h("label.field", h("span", t("Who came")), names),
      ),
      h("div.row", h("button", { "aria-disabled": this.#edit.isBusy }, t("Share out the ships"))),
      this.#edit.view(),
    );
  }

  get #count() {
    const captains = new Set(this.#setup.file.ships.map(({ captain }) => captain));
    return this.#players ?? String(Math.max(FEWEST, namesIn(this.#names).length || captains.size));
  }

  /** @param {SubmitEvent} event */
  async #resize(event) {
    event.preventDefault();
    const [typed, players] = [this.#players, Number(this.#count)];
    if (!Number.isInteger(players) || players < FEWEST || players > MOST) {
      this.#edit.problem = t("Give a number of players from 2 to 24.");
      return;
    }
    // A second try starts where the first did, so that a wrong number loses nobody’s name.
    const battle = this.#edit.lastAnswer?.from ?? this.#setup.file;
    const isDone = await this.#edit.ask(battle, { players, names: namesIn(this.#names) });
    if (isDone && typed === this.#players && !this.#names.trim()) this.#players = undefined;
  }
}
