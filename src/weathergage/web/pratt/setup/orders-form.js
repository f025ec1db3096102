/** Writing one side's briefing and objectives at a time, and saying who wins otherwise. */

import { selectField } from "../../common/choices.js";
import { icon, removeButton } from "../../common/icons.js";
import { t, tn } from "../../common/messages.js";
import { sideName } from "../../common/names.js";
import { afterRedraw, find, h } from "../../common/render.js";
import { SIDES } from "../ships/picks.js";
import { briefingField, segmentsField } from "./fields.js";
import { candidatesFor, MOST_OBJECTIVES, naming, newObjective } from "./objectives.js";
import { shipChecklist } from "./ship-checklist.js";

/** @import { BattleSetup } from "./battle-setup.js" */
/** @import { Objective } from "./objectives.js" */

const GOALS = [
  ["sink", t("Sink enemy ships")],
  ["escape", t("Get ships away")],
];
const EDGES = [
  ["any", t("Any edge")],
  ["north", t("North edge")],
  ["east", t("East edge")],
  ["south", t("South edge")],
  ["west", t("West edge")],
];

export class OrdersForm {
  /** The side that was asked for, in the battle that it was asked for in. @type {{side: string, edition: number} | undefined} */
  #asked;
  #setup;

  /** @param {BattleSetup} setup */
  constructor(setup) {
    this.#setup = setup;
  }

  /** @param {string} ownSide The other's orders stay out of sight until they are asked for. */
  view(ownSide) {
    const { terms } = this.#setup.draft;
    const { edition } = this.#setup;
    const side = this.#asked?.edition === edition ? this.#asked.side : ownSide;
    const sides = SIDES.map((each) => [each, t("Orders for {side}", { side: sideName(each) })]);
    const choose = (/** @type {string} */ side) => (this.#asked = { side, edition });
    return h(
      "div.stack",
      segmentsField(t("Whose orders"), "orders", sides, side, choose),
      h(
        "div.stack",
        { key: side },
        briefingField(
          t("Briefing for {side}", { side: sideName(side) }),
          terms.briefings?.[side] ?? "",
          (words) => this.#setup.brief(words, side),
        ),
        this.#objectives.map((each, index) => each.side === side && this.#objective(each, index)),
        h("div.row", this.#addButton(side)),
      ),
      this.#otherwiseField(),
      h(
        "p.soft.hint",
        t("A side wins as soon as it meets one of its objectives, and is told only its own."),
      ),
    );
  }

  get #objectives() {
    return this.#setup.draft.terms.objectives ?? [];
  }

  /** @type {(objective: Objective, index: number) => import("../../common/render.js").Child} */
  #objective(objective, index) {
    const { ships } = this.#setup;
    const { side, goal, count, edge } = objective;
    /** @param {Objective} changed */
    const put = (changed) =>
      this.#setup.amend({ objectives: this.#objectives.with(index, changed) });
    const number = this.#objectives.slice(0, index + 1).filter((each) => each.side === side).length;
    return h(
      "div.stack.objective",
      { role: "group", "aria-label": t("Objective {number}", { number }) },
      h(
        "div.terms",
        selectField(t("Goal"), GOALS, goal, (goal) => put(newObjective(side, goal, ships))),
        selectField(t("How many"), countsFor(objective), String(count), (count) =>
          put(naming({ ...objective, count: Number(count) }, objective.ships)),
        ),
        goal === "escape" &&
          selectField(t("Way out"), EDGES, edge, (edge) => put({ ...objective, edge })),
        removeButton(t("Remove objective {number}", { number }), () => this.#remove(index)),
      ),
      shipChecklist(t("Which ships"), candidatesFor(objective, ships), objective.ships, (names) =>
        put(naming(objective, names)),
      ),
      !objective.ships.length && h("p.problem.hint", t("Choose at least one ship.")),
    );
  }

  /** @param {number} index */
  #remove(index) {
    this.#setup.amend({ objectives: this.#objectives.toSpliced(index, 1) });
    afterRedraw(() => find("#add-objective").focus({ preventScroll: true }));
  }

  /** A side with merchants is most likely there to get them away. @param {string} side */
  #addButton(side) {
    const { ships } = this.#setup;
    const hasConvoy = ships.some((ship) => ship.side === side && ship.card.merchant);
    const added = newObjective(side, hasConvoy ? "escape" : "sink", ships);
    const onclick = () => {
      this.#setup.amend({ objectives: [...this.#objectives, added] });
      afterRedraw(() => find(".objective:not(:has(~ .objective)) select").focus());
    };
    const { length } = this.#objectives;
    // The key makes it a new button each time, so that the spot it is pushed from is shielded.
    const button = {
      id: "add-objective",
      key: length,
      disabled: length >= MOST_OBJECTIVES,
      onclick,
    };
    return h("button", button, icon("plus"), t("Add an objective"));
  }

  #otherwiseField() {
    const winners = [
      ["", t("It goes on points")],
      ...SIDES.map((side) => [side, t("{name} wins", { name: sideName(side) })]),
    ];
    const { otherwise } = this.#setup.draft.terms;
    return selectField(t("If time runs out or contact is broken"), winners, otherwise, (side) =>
      this.#setup.amend({ otherwise: side || undefined }),
    );
  }
}

/** @param {Objective} objective */
function countsFor({ ships }) {
  const fewer = ships.slice(1).map((_, index) => index + 1);
  return [
    ["", t("All of them")],
    ...fewer.map((count) => [String(count), tn("Any {count}", "Any {count}", count)]),
  ];
}
