// A finished battle, phase by phase, with nothing hidden.

import { h } from "../common/render.js";
import { prefersStill } from "../common/theme.js";
import { hurried } from "./film/film.js";
import { filmsOf } from "./film/films.js";
import { firstBearing } from "./orders/arrows.js";
import { captionOf } from "./review/caption.js";
import { checkHistory } from "./review/check.js";
import { momentsOf } from "./review/history.js";
import { ReplayPapers } from "./review/papers.js";
import { actionIn, pictureAt, tracksTo } from "./review/picture.js";
import { shipAt } from "./stage/chart.js";
import { Stage } from "./stage/stage.js";
import { shipNamed } from "./view.js";

/** @import { GameRecord } from "../common/envelope.js" */
/** @import { History } from "./view.js" */

const PACE = 2400;
const FILM_SECONDS = 2;

/** @type {import("../common/types.js").CreateReplay} */
export function createReplay(record) {
  checkHistory(record.history);
  return new BattleReplay(record);
}

class BattleReplay {
  pace = PACE;
  #step = 0;
  /** Where the eye has been turned by hand. @type {number | undefined} */
  #gaze;
  #stage = new Stage({
    tap: (point, reach) =>
      this.#follow(shipAt(this.#moments[this.#step].view.ships, point, reach)?.name),
    aim: (bearing, ship) => {
      this.#follow(ship?.name);
      if (!ship) this.#gaze = bearing;
    },
  });
  #followed;
  #moments;
  #papers;
  #seats;

  /** @param {GameRecord & {history: History}} record */
  constructor({ history, seats }) {
    this.#moments = momentsOf(history);
    this.#papers = new ReplayPapers(history, seats, (name) => this.#follow(name));
    this.#followed = history.ships[0].name;
    this.#seats = seats;
    this.last = this.#moments.length - 1;
  }

  /** @param {number} step */
  view(step) {
    return h(
      "div.battle.replayed",
      this.#stage.view(pictureAt(this.#moments, step, this.#followed, this.#gaze)),
      this.#papers.view(this.#moments[step], this.#followed),
    );
  }

  /** @param {number} step */
  caption(step) {
    return captionOf(this.#moments[step], this.#seats);
  }

  /** @param {number} from @param {number} to */
  stepped(from, to) {
    this.#step = to;
    this.#follow();
    if (to === from + 1 && !prefersStill()) this.#playOut();
  }

  destroy() {
    this.#stage.stop();
  }

  /** It also cuts a film short, and turns the eye back to her target. @param {string} [name] */
  #follow(name = this.#followed) {
    this.#followed = name;
    this.#gaze = undefined;
    this.#stage.stop();
  }

  #playOut() {
    const moment = this.#moments[this.#step];
    const { view } = moment;
    const ship = shipNamed(view, this.#followed);
    const gaze = ship && { name: ship.name, bearing: firstBearing(view, ship) };
    const [film] = filmsOf(view, view.happenings, { inHand: this.#followed, gaze });
    if (!film) return;
    const [tracks, action] = [tracksTo(this.#moments, this.#step - 1), actionIn(moment)];
    this.#stage.play(hurried(film, FILM_SECONDS), ({ scene, sight }) => ({
      scene: { ...scene, tracks },
      action,
      sight,
    }));
  }
}
