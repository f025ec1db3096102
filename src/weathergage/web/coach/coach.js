/** The coach at the table: a heat map and hints, in a game against the computer. */

import { ApiError } from "../common/api.js";
import { t } from "../common/messages.js";
import { announce, attempt, toast } from "../common/notices.js";
import { h, redraw } from "../common/render.js";
import { estimateWords, heatMap, hint, hintWords } from "./advice.js";

/** @import { Advice } from "./advice.js" */

/** A position is known here by the number of shots that this seat has fired. */
export class Coach {
  /**
   * The last stays until the next comes, so that the heat map does not blink.
   * @type {Advice & {position: number} | undefined}
   */
  #advice;
  /** @type {number | undefined} */
  #askedAbout;
  /** @type {number | undefined} */
  #hintWantedFor;
  /** What has been said of estimates, so that it is said once. @type {Set<string>} */
  #warnings = new Set();
  #context;

  /** @param {import("../battleships/types.js").Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** Ask about the present position, if anything on the page needs it. */
  async consult() {
    const position = this.#position;
    const wanted = this.#isOnDuty && (this.#showsHeat || this.#wantsHint);
    if (!wanted || this.#askedAbout === position) return;
    this.#askedAbout = position;
    /** @type {Advice | undefined} */
    const advice = await attempt(() => this.#context.request("/coach").catch(unlessOver));
    if (this.#askedAbout !== position) return;
    this.#advice = advice && { ...advice, position };
    if (!advice) this.#askedAbout = this.#hintWantedFor = undefined;
    this.#speak();
    redraw();
  }

  buttons() {
    /** @type {(label: string, pressed: boolean, onclick: () => void) => ReturnType<typeof h>} */
    const toggle = (label, pressed, onclick) =>
      h("button.small", { "aria-pressed": pressed, onclick }, label);
    return (
      this.#isOnDuty && [
        toggle(t("Heat map"), this.#showsHeat, () => this.#toggleHeat()),
        toggle(t("Hint"), this.#wantsHint, () => this.#toggleHint()),
      ]
    );
  }

  /** For the grid that this seat fires at. @returns {import("../battleships/grid.js").Scene} */
  overlay() {
    const square = this.#hint?.hint?.square;
    const heated = this.#isOnDuty && this.#showsHeat && this.#advice;
    return { ...(heated ? heatMap(heated) : {}), highlight: square ? [square] : [] };
  }

  note() {
    return this.#hint && h("p.coach-note", hint(this.#hint));
  }

  get #isOnDuty() {
    const { seat, seats, view } = this.#context.envelope;
    const againstComputer = seats.every((who) => who.seat === seat || who.kind === "computer");
    return seat !== null && againstComputer && view.phase === "firing";
  }

  get #position() {
    return this.#context.envelope.view.shots.length;
  }

  get #showsHeat() {
    return this.#context.recall("heat map") === true;
  }

  get #wantsHint() {
    return this.#isOnDuty && this.#hintWantedFor === this.#position;
  }

  /** The advice, if a hint is wanted and has come. */
  get #hint() {
    return this.#wantsHint && this.#advice?.position === this.#position ? this.#advice : undefined;
  }

  #toggleHeat() {
    this.#context.remember("heat map", !this.#showsHeat);
    this.consult();
  }

  #toggleHint() {
    this.#hintWantedFor = this.#wantsHint ? undefined : this.#position;
    this.#speak();
    this.consult();
  }

  #speak() {
    if (this.#hint) announce(hintWords(this.#hint).join(" "));
    if (!this.#advice || this.#advice.exact) return;
    const warning = estimateWords(this.#advice);
    if (!this.#warnings.has(warning)) toast(warning);
    this.#warnings.add(warning);
  }
}

/** The computer's winning shot may overtake a question. @param {unknown} error */
function unlessOver(error) {
  if (!(error instanceof ApiError && error.status === 409)) throw error;
}
