/** The steps that can be undone and redone. They are this tab's, and outlast a reload. */

import { LOCALE } from "../../../common/messages.js";
import { recall, remember } from "../../../common/storage.js";

/** @typedef {{state: string, change: string}} Step A state as text, and the change that lies between it and the present. */

const [STEPS, PRESENT] = ["battle-steps", "battle-present"];
const MOST_STEPS = 200;
/** Characters each way, of the five million or so that a tab may store. */
const MOST_STORED = 1_000_000;
/** And in memory, where a list of thousands of ships would otherwise be held many times over. */
const MOST_HELD = 30_000_000;

export class UndoHistory {
  /** @type {string | null} */
  present = recall(PRESENT, "sessionStorage");
  /** The nearest of each is last. */
  #steps = recallSteps();
  /** @type {unknown} */
  #stroke;

  /** @param {"undo" | "redo"} way */
  next(way) {
    return this.#steps[way].at(-1);
  }

  /**
   * @param {string} state
   * @param {string} [change] Without one, it is not a step of its own.
   * @param {unknown} [stroke] Changes in a row that share one, as in a drag, are one step.
   */
  record(state, change, stroke) {
    const { present } = this;
    if (state === present) return;
    if (present && change && (!stroke || stroke !== this.#stroke)) {
      const undo = nearest([...this.#steps.undo, { state: present, change }], MOST_HELD);
      this.#store({ undo, redo: [] });
    }
    this.#arrive(state, stroke);
  }

  /** @param {"undo" | "redo"} way */
  take(way) {
    const step = this.#steps[way].pop();
    if (!step || !this.present) return;
    this.#steps[way === "undo" ? "redo" : "undo"].push({ ...step, state: this.present });
    this.#store(this.#steps);
    this.#arrive(step.state);
  }

  /** @type {(state: string, stroke?: unknown) => void} */
  #arrive(state, stroke) {
    [this.present, this.#stroke] = [state, stroke];
    storeOrForget(PRESENT, state);
  }

  /** @param {{undo: Step[], redo: Step[]}} steps */
  #store(steps) {
    this.#steps = steps;
    const [undo, redo] = [steps.undo, steps.redo].map((each) => nearest(each, MOST_STORED));
    storeOrForget(STEPS, { undo, redo, language: LOCALE });
  }
}

/** Those named in another language lose their names. @returns {{undo: Step[], redo: Step[]}} */
function recallSteps() {
  const { undo = [], redo = [], language } = recall(STEPS, "sessionStorage") ?? {};
  /** @param {Step} step */
  const named = (step) => (language === LOCALE ? step : { ...step, change: "" });
  return { undo: undo.map(named), redo: redo.map(named) };
}

/** What was stored before would mislead the next page. @type {(key: string, value: unknown) => void} */
function storeOrForget(key, value) {
  if (!remember(key, value, "sessionStorage")) remember(key, null, "sessionStorage");
}

/** As many of the last as fit in so many characters. @type {(steps: Step[], room: number) => Step[]} */
function nearest(steps, room) {
  const tooFar = steps.findLastIndex(({ state }) => (room -= state.length) < 0);
  return steps.slice(tooFar + 1).slice(-MOST_STEPS);
}
