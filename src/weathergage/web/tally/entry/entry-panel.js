/** Where entries are made. */

import { t } from "../../common/messages.js";
import { toast } from "../../common/notices.js";
import { afterRedraw, find, h } from "../../common/render.js";
import { allEntries, entryNamed, labelled } from "../entries.js";
import { runningTorpedoes } from "../fleets.js";
import { periodOf, periodsOnOffer, presentPeriod, sendFor, usualPeriod, when } from "../periods.js";
import { isKnown } from "../view.js";
import { describeAction } from "../words.js";
import { AdjustForm } from "./adjust.js";
import { rowsFor, segments } from "./choosers.js";
import { IncidentForm } from "./incidents.js";
import { periodField } from "./period-field.js";
import { ShellsForm } from "./shells.js";
import { LaunchForm, TorpedoForm } from "./torpedoes.js";

/** @import { Child } from "../../common/render.js" */
/** @import { Action } from "../../common/types.js" */
/** @import { Phase } from "../periods.js" */
/** @import { Context } from "../view.js" */
/** @import { View } from "../views.js" */

/**
 * What the panel gives each form.
 * @typedef {object} FormContext
 * @property {Context} context
 * @property {View} view
 * @property {number} period Ships are offered as they stood in it.
 * @property {boolean} dated Whether it is known which period the entry is for.
 * @property {number} rows Of buttons, for a choice of ships.
 * @property {string} [last] The entry just made, until another is begun. The log may be out of sight.
 * @property {() => void} begin An entry is begun, afresh, and so belongs to the present phase.
 * @property {() => void} carryOn The same, unless one has been begun already.
 * @property {(entry: Action) => void} enter
 */

/** @typedef {{view: (panel: FormContext) => Child}} Form One entry in the making. */

/** @type {Record<string, {label: string, types: string[], phase?: Phase, Form: new (entry?: Action) => Form}>} */
const KINDS = {
  shells: { label: t("Shells"), types: ["hits"], phase: "shooting", Form: ShellsForm },
  launch: { label: t("Launch"), types: ["launch"], phase: "moving", Form: LaunchForm },
  torpedo: { label: t("Torpedo"), types: ["torpedo"], phase: "moving", Form: TorpedoForm },
  adjust: { label: t("Adjust"), types: ["adjust"], Form: AdjustForm },
  other: {
    label: t("Other"),
    types: ["sail", "aground", "collision"],
    phase: "moving",
    Form: IncidentForm,
  },
};

const WHO_MEASURES = t(
  "Measure another captain’s shots, and enter the hits. Whoever measures yours enters those. Enter your own launches.",
);

/** The form that makes such an entry, if any does. @param {{type: string}} entry */
export const kindOf = ({ type }) =>
  Object.keys(KINDS).find((kind) => KINDS[kind].types.includes(type));

/**
 * @typedef {object} Draft
 * @property {string} kind
 * @property {Form} form
 * @property {number} [begunIn] The period that it was at the first tap.
 * @property {number} [chosen] A period that was asked for.
 * @property {Action} [corrects]
 * @property {() => void} [replaced] Called once that has been.
 * @property {Action} [follows] The entry that was made just before.
 */

export class EntryPanel {
  #context;
  /** The period that the panel last heard of. */
  #present;
  /** It follows the fleets only when the kind is changed by hand, or the keys would move unasked. */
  #rows;
  /** @type {Draft} */
  #draft;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#present = presentPeriod(context);
    this.#rows = rowsFor(context.envelope.view.ships.length);
    this.#draft = draftOf(this.#usualKind());
  }

  /**
   * The panel turns to a new phase, unless an entry has been begun: that stays in its own.
   * @returns {boolean} Whether the phase has changed.
   */
  followPhase() {
    const [was, now] = [this.#present, presentPeriod(this.#context)];
    if (now === was) return false;
    this.#present = now;
    const { begunIn, chosen } = this.#draft;
    if ((begunIn ?? chosen) === undefined) this.#draft = draftOf(this.#usualKind());
    else if (now > was && this.#period() === was) toast(overtaken(when(was).phase));
    return true;
  }

  /**
   * Fill the form with an entry that was undone or refused.
   * @param {Action} entry
   * @param {() => void} [replaced]
   */
  correct(entry, replaced) {
    this.#draft = { ...draftOf(kindOf(entry) ?? this.#draft.kind, entry), replaced };
    afterRedraw(() => find(".entry-panel").scrollIntoView({ block: "start" }));
  }

  view() {
    const context = this.#context;
    const { view } = context.envelope;
    const { kind, form, corrects } = this.#draft;
    const kinds = {
      offers: Object.entries(KINDS).map(([value, { label }]) => ({ value, label })),
      chosen: kind,
      choose: (/** @type {string} */ value) => {
        this.#rows = rowsFor(view.ships.length);
        this.#draft = draftOf(value);
      },
    };
    return h(
      "section.entry-panel.card",
      { "aria-label": t("New entry"), style: { "--rows": String(this.#rows) } },
      segments(t("Kind of entry"), kinds, "kinds"),
      periodField({
        periods: periodsOnOffer(KINDS[kind].phase, context),
        present: presentPeriod(context),
        chosen: this.#period(),
        choose: (period) => (this.#draft.chosen = period),
      }),
      h("div", { key: kind, "data-kind": kind }, form.view(this.#formContext())),
      corrects &&
        h(
          "div.correcting",
          h("p", t("In place of: {entry}", { entry: describeAction(corrects, context) })),
          h("button.small", { onclick: () => (this.#draft = draftOf(kind)) }, t("Cancel")),
        ),
      !view.refereed && h("p.soft.who-measures", WHO_MEASURES),
      runningTorpedoes(view),
    );
  }

  /** The one that the entry is for, unless that must be asked. */
  #period() {
    const { kind, chosen, begunIn } = this.#draft;
    const { phase } = KINDS[kind];
    const offered = periodsOnOffer(phase, this.#context);
    const present = presentPeriod(this.#context);
    const candidates = [
      chosen,
      usualPeriod(phase, begunIn ?? present),
      usualPeriod(phase, present),
    ];
    return candidates.find((period) => period !== undefined && offered.includes(period));
  }

  /** @returns {FormContext} */
  #formContext() {
    const [context, draft, period] = [this.#context, this.#draft, this.#period()];
    const present = presentPeriod(context);
    const last = draft.begunIn === undefined ? draft.follows : undefined;
    const stands = last && !entryNamed(allEntries(context), last.label)?.undone;
    return {
      context,
      view: context.envelope.view,
      period: period ?? periodOf(when(present).turn, "moving"),
      dated: period !== undefined,
      rows: this.#rows,
      last: stands ? t("Last: {entry}", { entry: describeAction(last, context) }) : undefined,
      begin: () => (draft.begunIn = present),
      carryOn: () => (draft.begunIn ??= present),
      enter: (entry) => period !== undefined && this.#enter(entry, period),
    };
  }

  /**
   * The form is cleared at once: a second tap enters nothing, and the next entry need not wait.
   * @param {Action} entry
   * @param {number} period
   */
  #enter(entry, period) {
    const { kind, replaced } = this.#draft;
    const sent = labelled(entry);
    sendFor(this.#context, sent, period, KINDS[kind].phase);
    replaced?.();
    this.#present = presentPeriod(this.#context);
    this.#draft = { ...draftOf(kind), follows: sent };
    returnKeyboardToTop();
  }

  #usualKind() {
    const tubes = this.#context.envelope.view.ships.some((ship) => isKnown(ship) && ship.torpedoes);
    return when(this.#present).phase === "moving" && tubes ? "launch" : "shells";
  }
}

/** @type {(kind: string, corrects?: Action) => Draft} */
function draftOf(kind, corrects) {
  const { Form, phase } = KINDS[kind];
  const period = corrects?.period;
  // Earlier releases filed an entry in either phase of its turn.
  const chosen = phase && period !== undefined ? periodOf(when(period).turn, phase) : period;
  return { kind, form: new Form(corrects), chosen, corrects };
}

/** @param {Phase} phase */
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
