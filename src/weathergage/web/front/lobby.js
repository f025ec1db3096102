/** Who is about, and which games are listed. It is kept fresh while the page can be seen. No DOM. */

import { api } from "../common/api.js";
import { sum } from "../common/numbers.js";
import { redraw } from "../common/render.js";
import { settle } from "./steady.js";

/** @import { About, Wish } from "../strangers/seek.js" */
/** @import { Slot } from "./steady.js" */

/**
 * @typedef {object} Listing
 * @property {string} id
 * @property {string} game
 * @property {string} listed_as The name of its variant or scenario.
 * @property {number | null} time_limit
 * @property {boolean} rated
 * @property {boolean} yours
 * @property {{name: string, rating: number | null}[]} players
 * @property {string | null} computer Its level.
 */
/** @typedef {Wish & {count: number}} Sought */

/** Milliseconds. */
const [POLL, PATIENCE] = [5000, 15_000];

export class Lobby {
  /** @type {About | undefined} */
  about;
  /** Whoever wants an opponent, at a table or by a seek. @type {Slot<Listing | Sought>[]} */
  open = [];
  /** @type {Slot<Listing>[]} */
  playing = [];
  #timer = 0;
  #asked = 0;

  /** How many others are waiting to play a game. @param {string} game */
  countWaiting(game) {
    const open = this.open.filter(({ item, isGone }) => item.game === game && !isGone);
    return sum(open, ({ item }) => ("count" in item ? item.count : Number(!item.yours)));
  }

  /** Now, and every few seconds until the page is hidden. */
  async refresh() {
    clearTimeout(this.#timer);
    const turn = ++this.#asked;
    const lobby = await api("/lobby", { signal: AbortSignal.timeout(PATIENCE) }).catch(() => {});
    if (turn !== this.#asked) return;
    if (lobby) this.#adopt(lobby);
    this.#timer = setTimeout(() => document.hidden || this.refresh(), POLL);
  }

  /** @param {{open: Listing[], playing: Listing[], about: About, seeks: Sought[]}} lobby */
  #adopt({ open, playing, about, seeks }) {
    this.about = about;
    this.open = settle(this.open, byKey([...seeks, ...open]));
    this.playing = settle(this.playing, byKey(playing));
    redraw();
  }
}

/**
 * @template {Listing | Sought} Item
 * @param {Item[]} items
 */
function byKey(items) {
  /** @param {Listing | Sought} item */
  const keyOf = (item) => ("id" in item ? item.id : JSON.stringify([item.game, item.settings]));
  return new Map(items.map((item) => [keyOf(item), item]));
}
