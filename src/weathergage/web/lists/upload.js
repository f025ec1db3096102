/** Choosing, dropping or pasting a ship list, which is shown for checking before it is taken. */

import { pickFile } from "../common/files.js";
import { icon } from "../common/icons.js";
import { t, tn } from "../common/messages.js";
import { h } from "../common/render.js";
import { isFaulty, ListDraft } from "./draft.js";
import { FORMATS } from "./export.js";
import { pastedText } from "./paste.js";
import { ListReview } from "./review.js";

/** @import { Child } from "../common/render.js" */
/** @import { RuleChoice, ShipOrName } from "../pratt/ships/register.js" */
/** @import { Entry } from "./draft.js" */

/**
 * What a page's fields share, since they come and go.
 * @typedef {object} DraftHolder
 * @property {ListDraft} [draft] The latest list.
 * @property {(entries: Entry[]) => unknown} [receive] Is given its ships, whichever field takes them.
 */

const ACCEPTED = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods,.json";

export class ShipListField {
  /** @type {ListReview | undefined} */
  #review;
  #draggedOver = false;
  #take;
  #rules;
  #kept;

  /**
   * @param {(ships: ShipOrName[], withEarlier: ShipOrName[]) => unknown} take
   * @param {() => RuleChoice} rules
   * @param {DraftHolder} kept
   */
  constructor(take, rules, kept = {}) {
    this.#take = take;
    this.#rules = rules;
    this.#kept = kept;
  }

  /** @param {File | null | undefined} file */
  async read(file) {
    if (file) await this.#check((this.#kept.draft = new ListDraft(file, this.#rules)));
  }

  /** It is read afresh each time, since the rule book may have changed. @param {ListDraft} draft */
  async #check(draft) {
    draft.rules = this.#rules;
    await draft.read();
    if (draft !== this.#kept.draft || !draft.preview || this.#review?.isOpen) return;
    this.#review = new ListReview(draft, async (ships, withEarlier, entries) => {
      await this.#kept.receive?.(entries);
      await this.#take(ships, withEarlier);
    });
    this.#review.open();
  }

  /** @param {string} text */
  #readPasted(text) {
    // The mark says that it is Unicode.
    // Translators: It stands where a file's name would, in several sentences.
    return text.trim() && this.read(new File(["\ufeff", text], t("the pasted table")));
  }

  view() {
    return h(
      "div.ship-list",
      this.#zone(),
      h("div.verdict", { "aria-live": "polite" }, this.#verdict()),
    );
  }

  #zone() {
    const choose = async () => this.read(await pickFile(ACCEPTED));
    return h(
      "div.drop",
      {
        class: { over: this.#draggedOver },
        ondragover: (event) => {
          event.preventDefault();
          this.#draggedOver = true;
        },
        ondragleave: () => (this.#draggedOver = false),
        ondrop: (event) => {
          event.preventDefault();
          this.#draggedOver = false;
          const [file] = event.dataTransfer.files;
          return file ? this.read(file) : this.#readPasted(pastedText(event.dataTransfer));
        },
      },
      h("button", { type: "button", onclick: choose }, icon("upload"), t("Choose a ship list")),
      h("p.soft", t("or drop it here: CSV or a workbook, as your club keeps it.")),
      h("textarea", {
        rows: 1,
        "aria-label": t("Paste a table"),
        placeholder: t("Or paste a table here"),
        onpaste: (event) => {
          event.preventDefault();
          const text = pastedText(event.clipboardData);
          const [file] = event.clipboardData.files;
          return file && !text.includes("\n") ? this.read(file) : this.#readPasted(text);
        },
        // A phone's keyboard may paste as though it had typed.
        oninput: ({ target, data }) => {
          const text = target.value.trim();
          if (!text.includes("\n") || data?.length === 1) return;
          target.value = "";
          return this.#readPasted(text);
        },
      }),
      h(
        "p.soft.links",
        FORMATS.map(templateLink),
        h("a", { href: "/manual/ship-lists", target: "_blank" }, t("What is read")),
      ),
    );
  }

  #verdict() {
    const { draft } = this.#kept;
    if (!draft) return undefined;
    const { name: file, problem, preview, reading, taken } = draft;
    /** @type {(said: Child, label: string) => Child} */
    const withButton = (said, label) =>
      h(
        "div.row",
        said,
        h("button.small", { type: "button", onclick: () => this.#check(draft) }, label),
      );
    if (!preview && reading) return h("p.soft", t("Reading {file}…", { file }));
    if (!preview && !problem) {
      const said = t("Your corrections to {file} are kept.", { file });
      return withButton(h("p.soft", said), t("Check it again"));
    }
    if (!preview) {
      const said = t("{file}: {problem}", { file, problem: problem ?? "" });
      return draft.mayPass
        ? withButton(h("p.problem", said), t("Try again"))
        : h("p.problem", said);
    }
    if (taken.size === 0) {
      const said = t("Nothing has been taken from {file} yet.", { file });
      return withButton(h("p.soft", said), t("Check it again"));
    }
    const count = draft.takenShips.length;
    const left = draft.rows.filter(({ row }) => row.ship || isFaulty(row)).length;
    const read = tn("{count} ship read from {file}.", "{count} ships read from {file}.", count, {
      file,
    });
    const rest = tn("{count} row was left out.", "{count} rows were left out.", left);
    return [
      h("p.read", icon("check"), read),
      left > 0 && withButton(h("p.soft", rest), t("Correct the rest")),
    ];
  }
}

/** @param {string} format */
function templateLink(format) {
  const href = `/api/v1/pratt/lists/template?format=${format}`;
  return h("a", { href, download: true }, t("{format} template", { format: format.toUpperCase() }));
}
