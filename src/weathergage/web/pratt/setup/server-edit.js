/** Asking the server to alter the battle, and taking its answer if that is still wanted. */

import { api } from "../../common/api.js";
import { t } from "../../common/messages.js";
import { announce, wordsOf } from "../../common/notices.js";
import { h } from "../../common/render.js";

/** @import { Battle, Checked } from "./draft.js" */
/** @typedef {{file: Battle, replace(checked: Checked, change: string): unknown}} Owner */

export class ServerEdit {
  isBusy = false;
  /** @type {string | undefined} */
  problem;
  /** @type {{from: Battle, gave: string, notes: string[]} | undefined} */
  #last;
  #path;
  #change;
  #setup;

  /**
   * @param {string} path
   * @param {string} change As Undo names it.
   * @param {Owner} setup
   */
  constructor(path, change, setup) {
    this.#path = path;
    this.#change = change;
    this.#setup = setup;
  }

  /** The last answer and the battle that it was made from, until anything else changes. */
  get lastAnswer() {
    return this.#last && this.#last.gave === this.#written ? this.#last : undefined;
  }

  /**
   * @param {Battle} battle
   * @param {object} terms
   * @returns {Promise<boolean>} Whether the battle was replaced.
   */
  async ask(battle, terms) {
    if (this.isBusy) return false;
    [this.isBusy, this.problem] = [true, undefined];
    const [from, before] = [structuredClone(battle), this.#written];
    try {
      const { notes, ...checked } = await api(this.#path, { body: { battle, ...terms } });
      if (before !== this.#written) {
        this.problem = t("The battle was changed meanwhile, so it was left as it is. Try again.");
        return false;
      }
      await this.#setup.replace(checked, this.#change);
      this.#last = { from, gave: this.#written, notes };
      notes.forEach(announce);
      return true;
    } catch (error) {
      this.problem = wordsOf(error);
      return false;
    } finally {
      this.isBusy = false;
    }
  }

  view() {
    if (this.isBusy) return h("p.soft", { role: "status" }, t("Working it out…"));
    if (this.problem) return h("p.problem", { role: "alert" }, this.problem);
    const notes = this.lastAnswer?.notes ?? [];
    return (
      notes.length > 0 &&
      h(
        "ul.edit-notes",
        notes.map((note) => h("li", note)),
      )
    );
  }

  get #written() {
    return JSON.stringify(this.#setup.file);
  }
}
