/** Choosing the rule book. */

import { selectField } from "../../common/choices.js";
import { isSameJson } from "../../common/equal.js";
import { pickFile } from "../../common/files.js";
import { t } from "../../common/messages.js";
import { attempt } from "../../common/notices.js";
import { readClubBook } from "./rules.js";

/** @import { Rules } from "./rules.js" */

/** The option that asks for a file. No book has this name. */
const FROM_FILE = "";

export class RuleBookField {
  /** The option that is shown while its book is being tried. @type {string | undefined} */
  #trying;
  #owner;
  #books;

  /**
   * @param {{rules: Rules, adopt(rules: Rules): Promise<void>}} owner It may refuse a book, by throwing.
   * @param {Map<string, Rules>} books
   */
  constructor(owner, books) {
    this.#owner = owner;
    this.#books = new Map(books);
  }

  view() {
    const books = this.#offered();
    const names = [...books.keys()];
    const options = [...names.map((name) => [name, name]), [FROM_FILE, t("A club’s rule book…")]];
    const inUse = nameAmong(books, this.#owner.rules);
    return selectField(t("Rule book"), options, this.#trying ?? inUse, (name) =>
      this.#choose(name),
    );
  }

  /** A loaded battle may have brought a book of its own. */
  #offered() {
    const { rules } = this.#owner;
    if (nameAmong(this.#books, rules)) return this.#books;
    return new Map(this.#books).set(t("The battle’s own book"), rules);
  }

  /** @param {string} name */
  async #choose(name) {
    this.#books = this.#offered();
    this.#trying = name;
    const rules = this.#books.get(name);
    await attempt(() => (rules ? this.#owner.adopt(rules) : this.#adoptFile()));
    if (this.#trying === name) this.#trying = undefined;
  }

  async #adoptFile() {
    const file = await pickFile(".toml");
    if (!file) return;
    const rules = await readClubBook(file);
    await this.#owner.adopt(rules);
    this.#books.set(file.name, rules);
  }
}

/** @type {(books: Map<string, Rules>, rules: Rules) => string | undefined} */
function nameAmong(books, rules) {
  const named = [...books];
  const found =
    named.find(([, each]) => each === rules) ??
    named.find(([, { book }]) => isSameJson(book, rules.book));
  return found?.[0];
}
