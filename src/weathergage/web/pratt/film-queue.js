// Films are played in the order in which their news came, and each piece of news waits for its own.

import { redraw } from "../common/render.js";

/** @import { Film } from "./film/film.js" */
/**
 * @typedef {object} Screen
 * @property {(film: Film) => Promise<unknown>} play
 * @property {() => void} stop
 */

/** Computers play faster than their films do, and a spectator must not fall ever further behind. */
const MOST_WAITING = 3;

export class FilmQueue {
  /** @type {Film["of"] | undefined} */
  playing;
  /** The first is being played. @type {{films: Film[], afterwards: () => void}[]} */
  #reels = [];
  #finished = Promise.resolve();
  #screen;
  #hold;

  /** @param {Screen} screen @param {() => () => void} hold taken while any film plays */
  constructor(screen, hold) {
    this.#screen = screen;
    this.#hold = hold;
  }

  /** @param {Film[]} films @param {() => void} [afterwards] called at once, if there is nothing to wait for */
  add(films, afterwards = () => {}) {
    this.#reels.push({ films: [...films], afterwards });
    const waiting = this.#reels.filter(({ films }) => films.length);
    for (const reel of waiting.slice(0, -MOST_WAITING)) reel.films = [];
    if (this.#reels.length === 1) this.#finished = this.#playAll();
  }

  /** Leave out every film, but none of the news. */
  skipAll() {
    for (const reel of this.#reels) reel.films = [];
    this.#screen.stop();
    return this.#finished;
  }

  /** Leave out both. */
  abandon() {
    for (const reel of this.#reels) reel.afterwards = () => {};
    this.skipAll();
  }

  async #playAll() {
    let release;
    for (let reel; (reel = this.#reels.at(0)); this.#reels.shift()) {
      for (let film; (film = reel.films.shift());) {
        release ??= this.#hold();
        this.playing = film.of;
        await this.#screen.play(film);
      }
      this.playing = undefined;
      reel.afterwards();
    }
    release?.();
    redraw();
  }
}
