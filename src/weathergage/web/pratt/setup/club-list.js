/** The club's ship list, on its way into the battle, and what came of it. */

import { t, tn } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { ListDraft } from "../../lists/draft.js";
import { ShipListField } from "../../lists/upload.js";
import { withCards } from "../ships/register.js";
import { someShips } from "../words.js";
import { unlisted } from "./enrolment.js";

/** @import { Entry } from "../../lists/draft.js" */
/** @import { Pick } from "../ships/picks.js" */
/** @import { ShipOrName } from "../ships/register.js" */
/** @import { BattleSetup } from "./battle-setup.js" */

export class ClubList {
  /** Those taken from the latest list. @type {ShipOrName[]} */
  ships = [];
  /** @type {ListDraft | undefined} */
  draft;
  /** Of a list that was a new version of another. @type {{draft?: ListDraft, edition: number, before: string | null, replaced: number, names: string[]} | undefined} */
  #update;
  #setup;
  #field;

  /** @param {BattleSetup} setup */
  constructor(setup) {
    const rules = () => setup.rules.choice;
    this.#setup = setup;
    this.draft = ListDraft.resume(rules);
    this.#field = new ShipListField((_, withEarlier) => (this.ships = withEarlier), rules, this);
  }

  /** Each goes to the side that her row names, or else to the reserve. @param {Entry[]} entries */
  async receive(entries) {
    const setup = this.#setup;
    const { draft } = this;
    const listed = await withCards(entries, setup.rules.choice);
    const earlier = this.#update?.draft === draft ? (this.#update?.replaced ?? 0) : 0;
    const before = setup.history.present;
    const replaced = earlier + setup.takeList(listed);
    const names = [...(draft?.takenShips ?? []), ...entries].map(({ name }) => name);
    this.#update = replaced
      ? { draft, edition: setup.edition, before, replaced, names }
      : undefined;
  }

  /** The one that a ship of the list became, if she is still here. @param {ShipOrName} ship */
  pickFor(ship) {
    if (typeof ship === "string" || !this.ships.includes(ship)) return undefined;
    const { ships, reserve } = this.#setup;
    return [...ships, ...reserve].find(({ listed }) => listed?.name === ship.name);
  }

  view() {
    return [this.#field.view(), this.#updateView()];
  }

  /** Nothing goes unasked, since a row may only have had a fault, or the list may be a second one. */
  #updateView() {
    const update = this.#update;
    if (!update || update.edition !== this.#setup.edition) return undefined;
    const isUndone =
      this.#setup.history.next("redo") && this.#setup.history.present === update.before;
    if (isUndone) return undefined;
    const missing = unlisted(this.#setup.draft, update.names);
    return h(
      "div.notice.stack",
      { role: "status" },
      h(
        "p",
        tn(
          "{count} ship was already here. She has the list’s figures now, and keeps her place.",
          "{count} ships were already here. They have the list’s figures now, and keep their places.",
          update.replaced,
        ),
      ),
      missing.length > 0 && this.#missingView(missing),
    );
  }

  /** @param {Pick[]} missing */
  #missingView(missing) {
    const { length } = missing;
    const ships = someShips(missing);
    /** @param {Pick[]} gone */
    const settle = (gone) => () => {
      if (gone.length) this.#setup.remove(gone);
      this.#update = undefined;
    };
    return [
      h(
        "p",
        tn(
          "{ships} was not among the ships read, and is still here.",
          "{ships} were not among the ships read, and are still here.",
          length,
          { ships },
        ),
      ),
      h(
        "div.row",
        h(
          "button.small",
          { onclick: settle(missing) },
          tn("Remove {count} ship", "Remove {count} ships", length),
        ),
        h("button.small", { onclick: settle([]) }, t("Keep them all")),
      ),
    ];
  }
}
