// One attempt at a lesson: a real game, in which the school holds the target's seat too.

import { randomKey } from "../../common/api.js";
import { retry } from "../../common/retry.js";
import { settingsFor, Target } from "./exercise.js";

/** @import { Envelope } from "../view.js" */
/** @import { Lesson } from "./lessons.js" */

const ORDERS_FOR = { moving: "move", shooting: "shoot" };

export class Drill {
  #lesson;
  #game;
  #target;

  /** @param {Lesson} lesson */
  static async setUp(lesson) {
    const { scenario, rules } = settingsFor(lesson.exercise);
    const titled = { ...scenario, title: lesson.name, briefing: lesson.teaching.join(" ") };
    const body = { game: "pratt", opponent: "hot-seat", settings: { scenario: titled, rules } };
    // If an answer is lost, this leaves a spare game that nobody holds a seat in.
    return new Drill(lesson, await retry("/games", { body }));
  }

  /** @param {Lesson} lesson @param {{id: string, tokens: Record<string, string>}} game */
  constructor(lesson, game) {
    this.#lesson = lesson;
    this.#game = game;
    this.#target = new Target(lesson.exercise);
  }

  /** Play on until the pupil is wanted, or it is over. @returns {Promise<Envelope>} */
  async catchUp() {
    /** @type {Envelope} */
    const envelope = await this.request("");
    const { view, to_act } = envelope;
    if (view.phase === "over") return envelope;
    const type = ORDERS_FOR[view.phase];
    const wanted = this.#lesson.phases.includes(view.phase);
    if (!wanted) await this.order({ type, ships: {} });
    if (to_act.includes("red")) await this.order({ type, ships: this.#target.orders(view) }, "red");
    return wanted ? envelope : this.catchUp();
  }

  /** @param {object} action @returns {Promise<Envelope>} */
  order(action, seat = "blue") {
    return this.request("/actions", action, seat);
  }

  /** Sent until it is answered, and acted on once. @param {string} path under this game's @param {object} [body] */
  request(path, body, seat = "blue") {
    const { id, tokens } = this.#game;
    return retry(`/games/${id}${path}`, { body, token: tokens[seat], key: body && randomKey() });
  }
}
