/** Where a referee makes entries. */

import { fill, h } from "../../common/dom.js";
import { announce, toast } from "../../common/notices.js";
import { play } from "../../common/sound.js";
import { runningTorpedoes } from "../fleets.js";
import { adjustForm } from "./adjust.js";
import { chooser } from "./choosers.js";
import { shellsForm } from "./shells.js";
import { launchForm, torpedoForm } from "./torpedoes.js";

/** @import { Envelope, Part, Ship, View } from "../view.js" */

/**
 * What the panel gives each form.
 * @typedef {object} Clerk
 * @property {View} view
 * @property {boolean} late Whether the entry belongs to the phase that has just been ended.
 * @property {(ship: Ship) => boolean} onTheFloor
 * @property {(entry: object) => Promise<boolean>} enter
 */

/** @typedef {{element: HTMLElement, draw: () => void, begun: () => boolean}} Form */

const FORMS = { Shells: shellsForm, Launch: launchForm, Torpedo: torpedoForm, Adjust: adjustForm };

/** @type {Record<string, string>} */
const USUAL_PHASE = { Shells: "shooting", Launch: "moving", Torpedo: "moving" };

/** @type {(context: import("../../common/types.js").SeatContext, first: Envelope) => Part} */
export function entryPanel(context, first) {
  const late = h("input", { type: "checkbox", onchange: draw });
  const lateWords = h("span");
  const lateChoice = h("label.late", late, lateWords);
  const tooSoon = h("p.problem", "Ships are still moving: end that phase first.");
  const unsent = h("p.unsent", { hidden: true });
  const running = runningTorpedoes();
  const holder = h("div");
  let sending = 0;

  /** @type {Clerk} */
  const clerk = {
    view: first.view,
    get late() {
      return late.checked;
    },
    onTheFloor: (ship) => late.checked || ship.status === "afloat",
    enter,
  };
  const forms = new Map(Object.entries(FORMS).map(([name, form]) => [name, form(clerk)]));
  const kind = chooser("Kind of entry", "segments", draw);
  kind.element.classList.add("kinds");
  kind.offer([...forms.keys()].map((name) => ({ value: name, label: name })));
  turnToPhase();

  const form = () => /** @type {Form} */ (forms.get(kind.value()));

  /** The period goes in place of a step, so that an entry that is overtaken is still accepted. */
  async function enter(/** @type {object} */ entry) {
    const period = clerk.view.period - Number(late.checked);
    late.checked = false;
    countUnsent(+1);
    const accepted = await context.act({ ...entry, period, step: null });
    countUnsent(-1);
    if (accepted) play("place");
    return accepted;
  }

  /** @param {number} change */
  function countUnsent(change) {
    sending += change;
    unsent.hidden = sending === 0;
    unsent.textContent = `Sending ${sending}… Keep this page open.`;
  }

  function turnToPhase() {
    const { phase, ships } = clerk.view;
    const tubes = ships.some((ship) => ship.torpedoes);
    kind.choose(phase === "moving" && tubes ? "Launch" : "Shells");
  }

  function draw() {
    const { period, phase } = clerk.view;
    lateChoice.hidden = period === 0;
    lateWords.textContent = `Late: belongs to the last ${phase === "moving" ? "shooting" : "move"}`;
    tooSoon.hidden = late.checked || phase !== "moving" || kind.value() !== "Shells";
    holder.dataset.kind = kind.value();
    if (holder.firstChild !== form().element) fill(holder, form().element);
    form().draw();
  }

  /** @param {Envelope} envelope */
  function update(envelope) {
    const before = clerk.view;
    clerk.view = envelope.view;
    if (clerk.view.period !== before.period) {
      const overtaken = form().begun() && USUAL_PHASE[kind.value()] === before.phase;
      late.checked = overtaken && clerk.view.period > before.period;
      if (late.checked) toast(`The ${before.phase} was ended. This entry will still count in it.`);
      if (!form().begun()) turnToPhase();
    }
    const fresh = clerk.view.entries?.slice(before.entries?.length) ?? [];
    for (const { referee, what, working, caution } of fresh) {
      if (referee === envelope.seat) announce([what, working, caution].filter(Boolean).join(". "));
    }
    running.update(envelope);
    draw();
  }

  const element = h("section.entry-panel.card.stack", { "aria-label": "New entry" }, [
    kind.element,
    tooSoon,
    holder,
    lateChoice,
    unsent,
    running.element,
  ]);
  return { element, update };
}
