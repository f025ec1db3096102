/** Where a referee makes entries. */

import { t } from "../../common/messages.js";
import { toast } from "../../common/notices.js";
import { afterRedraw, h } from "../../common/render.js";
import { runningTorpedoes } from "../fleets.js";
import { expectedPeriod, isKnown, when } from "../view.js";
import { AdjustForm } from "./adjust.js";
import { chooser } from "./choosers.js";
import { ShellsForm } from "./shells.js";
import { LaunchForm, TorpedoForm } from "./torpedoes.js";

/** @import { Child } from "../../common/render.js" */
/** @import { Action } from "../../common/types.js" */
/** @import { Context, Ship } from "../view.js" */
/** @import { View } from "../views.js" */

/**
 * What the panel gives each form.
 * @typedef {object} FormContext
 * @property {View} view
 * @property {Action[]} waiting
 * @property {boolean} late Whether the entry belongs to the phase that has just been ended.
 * @property {(ship: Ship) => boolean} onTheFloor
 * @property {(entry: Action) => void} enter
 */

/**
 * One entry in the making.
 * @typedef {object} Form
 * @property {boolean} begun
 * @property {(context: FormContext) => void} dropStaleChoices
 * @property {(context: FormContext) => Child} view
 */

/** @type {Record<string, {label: string, usualPhase?: string, Form: new () => Form}>} */
const KINDS = {
  shells: { label: t("Shells"), usualPhase: "shooting", Form: ShellsForm },
  launch: { label: t("Launch"), usualPhase: "moving", Form: LaunchForm },
  torpedo: { label: t("Torpedo"), usualPhase: "moving", Form: TorpedoForm },
  adjust: { label: t("Adjust"), Form: AdjustForm },
};

export class EntryPanel {
  #forms = Object.fromEntries(Object.entries(KINDS).map(([kind, { Form }]) => [kind, new Form()]));
  #late = false;
  #context;
  /** The period that the panel is set for. */
  #period;
  #kind;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#period = expectedPeriod(context);
    this.#kind = this.#usualKind();
  }

  /**
   * An entry that was begun when its phase was ended will still count in that phase.
   * @returns {boolean} Whether the phase has changed.
   */
  followPhase() {
    const [was, now] = [this.#period, expectedPeriod(this.#context)];
    this.#period = now;
    if (now !== was) {
      const { begun } = this.#forms[this.#kind];
      const { phase } = when(was);
      this.#late = begun && now > was && KINDS[this.#kind].usualPhase === phase;
      if (this.#late) toast(overtaken(phase));
      if (!begun) this.#kind = this.#usualKind();
    }
    this.#dropStaleChoices();
    return now !== was;
  }

  view() {
    const period = expectedPeriod(this.#context);
    const moving = when(period).phase === "moving";
    const kind = this.#kind;
    return h(
      "section.entry-panel.card.stack",
      { "aria-label": t("New entry") },
      chooser(t("Kind of entry"), "kinds", {
        offers: Object.entries(KINDS).map(([value, { label }]) => ({ value, label })),
        chosen: kind,
        choose: (value) => (this.#kind = value),
      }),
      moving &&
        kind === "shells" &&
        !this.#late &&
        h("p.problem", t("Ships are still moving: end that phase first.")),
      h("div", { key: kind, "data-kind": kind }, this.#forms[kind].view(this.#formContext())),
      period > 0 && this.#lateChoice(moving),
      runningTorpedoes(this.#context.envelope.view),
    );
  }

  /** @param {boolean} moving */
  #lateChoice(moving) {
    const onchange = () => {
      this.#late = !this.#late;
      this.#dropStaleChoices();
    };
    return h(
      "label.late",
      h("input", { type: "checkbox", checked: this.#late, onchange }),
      h(
        "span",
        moving ? t("Late: belongs to the last shooting") : t("Late: belongs to the last move"),
      ),
    );
  }

  /** @returns {FormContext} */
  #formContext() {
    return {
      view: this.#context.envelope.view,
      waiting: this.#context.waiting,
      late: this.#late,
      onTheFloor: (ship) => this.#late || ship.status === "afloat",
      enter: (entry) => this.#enter(entry),
    };
  }

  /**
   * The period goes in place of a step, so that an entry that is overtaken is still accepted.
   * The form is cleared at once: a second tap enters nothing, and the next entry need not wait.
   * @param {Action} entry
   */
  #enter(entry) {
    const period = expectedPeriod(this.#context) - Number(this.#late);
    this.#context.send({ ...entry, period, step: null });
    this.#late = false;
    this.#forms[this.#kind] = new KINDS[this.#kind].Form();
    this.#dropStaleChoices();
    returnKeyboardToTop();
  }

  #dropStaleChoices() {
    for (const form of Object.values(this.#forms)) form.dropStaleChoices(this.#formContext());
  }

  #usualKind() {
    const tubes = this.#context.envelope.view.ships.some((ship) => isKnown(ship) && ship.torpedoes);
    return when(this.#period).phase === "moving" && tubes ? "launch" : "shells";
  }
}

/** @param {string} phase */
function overtaken(phase) {
  return phase === "moving"
    ? t("The moving was ended. This entry will still count in it.")
    : t("The shooting was ended. This entry will still count in it.");
}

/** Not after a tap, which would scroll a phone or open its list of ships. */
function returnKeyboardToTop() {
  const form = document.querySelector("[data-kind]:has(:focus-visible)");
  afterRedraw(() => {
    const first = form?.querySelector(":is(input, select):enabled");
    if (first instanceof HTMLElement) first.focus();
  });
}
