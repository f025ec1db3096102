/** The form that prints the battle: which parts, and on what paper. */

import { t } from "../../../common/messages.js";
import { h } from "../../../common/render.js";
import { recall, remember } from "../../../common/storage.js";
import { faultsOf } from "../faults.js";
import { fileNameOf } from "../file.js";
import { PrintJob } from "./print-job.js";

/** @import { Child } from "../../../common/render.js" */
/** @import { BattleSetup } from "../battle-setup.js" */
/** @typedef {{part: string, title: string, about: string, isUsual?: boolean}} Part */

const CHOSEN = "print-parts";
/** @type {Part[]} */
const OF_A_BATTLE = [
  { part: "plan", title: t("Floor plan"), about: t("Each start, measured from two walls") },
  {
    part: "briefings",
    title: t("Briefings"),
    about: t("Each side’s own, to be kept from the other"),
  },
  { part: "roster", title: t("Roster"), about: t("Who commands what") },
  { part: "cards", title: t("Ship cards"), about: t("Marked with side and captain") },
];
const RESERVE = {
  part: "reserve",
  title: t("The reserve’s cards"),
  about: t("For ships that may join later"),
  isUsual: false,
};
const ONLY_A_LIST = { part: "reserve", title: t("Ship cards"), about: t("One for each ship") };
const KIT = {
  part: "kit",
  title: t("The kit"),
  about: t("A crib, measuring sticks, turning arcs, arrows, markers and paper ships"),
};

export class PrintForm {
  #job = new PrintJob();
  #setup;

  /** @param {BattleSetup} setup */
  constructor(setup) {
    this.#setup = setup;
  }

  update() {
    this.#job.forget();
  }

  /** What the server is asked for. It throws if there is nothing to print. */
  order() {
    const { draft, floorFile: battle } = this.#setup;
    const parts = this.#offered()
      .filter(isChosen)
      .map(({ part }) => part);
    const [fault] = faultsOf(draft);
    if (fault) throw new Error(fault);
    if (parts.length === 0) throw new Error(t("Tick something to print."));
    const name = draft.ships.length ? fileNameOf(battle) : parts.includes("kit") ? "kit" : "cards";
    return { body: { battle, parts }, filename: `${name}.pdf` };
  }

  /** @param {Child} ruleBookField */
  view(ruleBookField) {
    return h(
      "section.card.stack",
      { "aria-label": t("What to print") },
      h("h2", t("What to print")),
      h("div.parts", this.#offered().map(partField)),
      ruleBookField,
      this.#job.view(() => this.order()),
    );
  }

  /** @returns {Part[]} */
  #offered() {
    const { ships, reserve } = this.#setup;
    if (ships.length === 0) return reserve.length ? [ONLY_A_LIST, KIT] : [KIT];
    return [...OF_A_BATTLE, ...(reserve.length ? [RESERVE] : []), KIT];
  }
}

/** A list's own cards are another choice than a battle's spare ones. @param {Part} offered */
const keyOf = (offered) => (offered === ONLY_A_LIST ? "list" : offered.part);

/** @param {Part} offered @returns {boolean} */
function isChosen(offered) {
  return recall(CHOSEN, "sessionStorage")?.[keyOf(offered)] ?? offered.isUsual ?? true;
}

/** @param {Part} offered */
function partField(offered) {
  const key = keyOf(offered);
  const box = h("input", {
    type: "checkbox",
    checked: isChosen(offered),
    onchange: ({ target }) =>
      remember(
        CHOSEN,
        { ...recall(CHOSEN, "sessionStorage"), [key]: target.checked },
        "sessionStorage",
      ),
  });
  return h(
    "label.tick",
    { key },
    box,
    h("span", h("b", offered.title), h("small.soft", offered.about)),
  );
}
