/** One game's puzzle as the server last told it, and the moves that are on their way there. */

import { ApiError, serverNow } from "../common/api.js";
import { complain, wordsOf } from "../common/notices.js";
import { ensurePlayer } from "../common/player.js";
import { redraw } from "../common/render.js";
import { retry } from "../common/retry.js";

/** @import { AttemptView } from "./views.js" */

/** @template Board, Move */
export class Attempt {
  /** @type {AttemptView<Board> | undefined} */
  view;
  /** Why there is no view, if it is not on its way. @type {string | undefined} */
  problem;
  /** In order. The first has been sent. @type {Move[]} */
  waiting = [];
  /** Told once the view holds the answer to a move that was made here. */
  onAnswer = () => {};
  /** Counts requests, so that a slow look cannot undo what came after it. */
  #asked = 0;

  /** @param {"battleships" | "pratt"} game */
  constructor(game) {
    this.game = game;
  }

  get isFinished() {
    return this.view !== undefined && this.view.score !== null;
  }

  /** Whether a newer puzzle than this is to be had. */
  get isOld() {
    const { view } = this;
    return view !== undefined && (view.day !== view.today || serverNow() >= view.next_at);
  }

  /** @param {string} [day] Without it, the server chooses. */
  async load(day) {
    if (this.waiting.length > 0) return; // Their answers will bring the news.
    const asked = ++this.#asked;
    this.problem = undefined;
    try {
      const view = await retry(`/puzzles/${this.game}${day ? `/${day}` : ""}`);
      if (asked === this.#asked) this.view = view;
    } catch (error) {
      if (day)
        await this.load(); // That day has gone.
      else this.problem = wordsOf(error);
    }
    redraw();
  }

  /** Catch up with other tabs and devices, and with midnight. */
  refresh() {
    const { view } = this;
    return this.load(view && serverNow() < view.next_at ? view.day : undefined);
  }

  /** @param {Move} move */
  async play(move) {
    if (this.waiting.push(move) > 1) return;
    this.#asked++;
    try {
      while (this.view && !this.isFinished && this.waiting.length > 0) {
        const { day, moves } = this.view;
        const body = { ...this.waiting[0], number: moves + 1 };
        this.view = await sendAsPlayer(`/puzzles/${this.game}/${day}/moves`, body);
        this.waiting.shift();
        this.onAnswer();
        redraw();
      }
      this.waiting = [];
    } catch (error) {
      this.waiting = [];
      complain(error);
      await this.load(this.view?.day);
    }
  }
}

/**
 * A player is made for the first move, and not for looking.
 * @param {string} path
 * @param {object} body
 */
async function sendAsPlayer(path, body) {
  try {
    return await retry(path, { body });
  } catch (error) {
    if (!(error instanceof ApiError && error.problem.code === "player-needed")) throw error;
    await ensurePlayer();
    return retry(path, { body });
  }
}
