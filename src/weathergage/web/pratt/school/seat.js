// The pupil's seat. It gives the battle's page what the shell would, but keeps nothing for later.

import { sideName } from "../../common/names.js";
import { redraw } from "../../common/render.js";
import { Unseen } from "../../common/shell/unseen.js";

/** @import { Action, GamePage, SeatContext } from "../../common/types.js" */
/** @import { Envelope, History, View } from "../view.js" */
/** @import { Drill } from "./drill.js" */
/**
 * @typedef {object} Instructor
 * @property {() => boolean} isSpeaking No order is taken meanwhile.
 * @property {(history: History) => void} ended Once the last film has been seen.
 * @property {(error: unknown) => void} failed
 */

/** @implements {SeatContext<View>} */
export class PupilSeat {
  hotSeat = false;
  online = true;
  nameOf = sideName;
  nameOfSide = sideName;
  /** @type {Action[]} */
  waiting = [];
  /** @type {Map<string, unknown>} */
  #drafts = new Map(Object.entries({ briefed: true, viewpoints: { shooting: "chart" } }));
  /** Settles when the page has let go of every hold. @type {Promise<unknown>} */
  #playedOut = Promise.resolve();
  #unseen = new Unseen();
  #drill;
  #instructor;

  /**
   * @param {Drill} drill
   * @param {Envelope} envelope
   * @param {(context: SeatContext<View>) => GamePage} createPage
   * @param {Instructor} instructor
   */
  constructor(drill, envelope, createPage, instructor) {
    this.#drill = drill;
    this.#instructor = instructor;
    this.envelope = envelope;
    this.page = createPage(this);
    this.#receive(envelope);
  }

  get sent() {
    return this.waiting.some(({ step }) => step === this.envelope.step);
  }

  /** @param {Action} action */
  send = (action) => {
    if (this.waiting.length || this.#instructor.isSpeaking()) return;
    this.waiting = [{ step: this.envelope.step, ...action }];
    this.#playOn(this.waiting[0]).catch(this.#instructor.failed).finally(redraw);
  };

  hold = () => {
    let release = () => {};
    const released = new Promise((resolve) => (release = () => resolve(undefined)));
    this.#playedOut = Promise.all([this.#playedOut, released]);
    return release;
  };

  /** @type {SeatContext["request"]} */
  request = (path, body) => this.#drill.request(path, body);

  /** @type {SeatContext["recall"]} */
  recall = (key) => this.#drafts.get(key) ?? null;

  /** @type {SeatContext["remember"]} */
  remember = (key, value) => void this.#drafts.set(key, value);

  /** @param {Action} action */
  async #playOn(action) {
    await this.#drill.order(action);
    const envelope = await this.#drill.catchUp();
    this.waiting = [];
    this.#receive(envelope);
    if (!envelope.outcome) return;
    const [{ history }] = await Promise.all([this.#drill.request("/record"), this.#playedOut]);
    this.#instructor.ended(history);
  }

  /** @param {Envelope} envelope */
  #receive(envelope) {
    this.envelope = envelope;
    const fresh = this.#unseen.take(envelope);
    if (fresh) this.page.receive(fresh);
    redraw();
  }
}
