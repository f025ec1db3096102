// A finished battle, phase by phase: with nothing hidden, or as one side or one bot saw it.

import { h } from "../common/render.js";
import { prefersStill } from "../common/theme.js";
import { hurried } from "./film/film.js";
import { filmsOf } from "./film/films.js";
import { firstBearing } from "./orders/arrows.js";
import { captionOf } from "./review/caption.js";
import { checkHistory } from "./review/check.js";
import { glimpseIn, locateAmong } from "./review/envelopes.js";
import { momentsOf } from "./review/history.js";
import { ReplayPapers } from "./review/papers.js";
import { actionIn, pictureAfter, tracksTo } from "./review/picture.js";
import { momentsSeenBy } from "./review/sides.js";
import { SIDES } from "./ships/picks.js";
import { shipAt } from "./stage/chart.js";
import { Stage } from "./stage/stage.js";
import { isOnTheFloor, shipNamed, sideOf } from "./view.js";

/** @import { GameRecord } from "../common/envelope.js" */
/** @import { Child } from "../common/render.js" */
/** @import { RecordedExchange, Sight } from "../common/types.js" */
/** @import { Glimpse } from "./review/history.js" */
/** @import { History, View } from "./view.js" */

const PACE = 2400;
const FILM_SECONDS = 2;

/** @type {import("../common/types.js").CreateReplay} */
export function createReplay(record) {
  checkHistory(record.history);
  return new BattleReplay(record);
}

class BattleReplay {
  pace = PACE;
  /** @type {View} */
  #shown;
  /** Where the eye has been turned by hand. @type {number | undefined} */
  #gaze;
  #stage = new Stage({
    tap: (point, reach) => this.#follow(shipAt(this.#shown.ships, point, reach)?.name),
    aim: (bearing, ship) => {
      this.#follow(ship?.name);
      if (!ship) this.#gaze = bearing;
    },
  });
  #followed;
  #truth;
  #sides;
  #papers;
  #seats;

  /** @param {GameRecord & {history: History}} record */
  constructor({ history, seats }) {
    const truth = (this.#truth = momentsOf(history));
    this.pictured = SIDES.filter((side) => history.pictures?.[side]?.length);
    this.#sides = new Map(this.pictured.map((side) => [side, momentsSeenBy(side, history, truth)]));
    this.#papers = new ReplayPapers(history, seats, (name) => this.#follow(name));
    this.#followed = history.ships[0].name;
    this.#shown = truth[0].view;
    this.#seats = seats;
    this.last = truth.length - 1;
  }

  /** @param {number} step @param {Sight} [sight] @param {Child} [notes] */
  view(step, sight, notes) {
    const { moments, now } = this.#seenUpTo(step, sight);
    const picture = pictureAfter(moments, this.#watched(now.view), this.#gaze);
    const sent = sight?.sent?.at(-1)?.envelope.view;
    this.#shown = now.view;
    return h(
      "div.battle.replayed",
      // The chart holds still as the picture is switched, so that the two can be compared.
      this.#stage.view({ ...picture, action: actionIn(this.#truth[step]) }),
      this.#papers.view(this.#truth[step], this.#followed, notes, sent),
    );
  }

  /** @param {number} step @param {Sight} [sight] */
  caption(step, sight) {
    return captionOf(this.#seenUpTo(step, sight).now, this.#seats);
  }

  /** @param {number} from @param {number} to @param {Sight} [sight] */
  stepped(from, to, sight) {
    this.#follow();
    if (to === from + 1 && !prefersStill()) this.#playOut(to, sight);
  }

  /** @type {(exchange: RecordedExchange, path: string) => ReturnType<typeof locateAmong>} */
  locate = (exchange, path) => locateAmong(this.#truth, exchange, path);

  destroy() {
    this.#stage.stop();
  }

  /** @param {number} step @param {Sight} [sight] */
  #seenUpTo(step, { side = "", sent } = {}) {
    /** @type {Glimpse[]} */
    const moments =
      sent?.map(({ envelope }) => glimpseIn(envelope.view)) ??
      (this.#sides.get(side) ?? this.#truth).slice(0, step + 1);
    return { moments, now: moments[moments.length - 1] };
  }

  /** One side's picture is seen from a ship of its own. @param {View} view */
  #watched(view) {
    const own = view.ships.filter((ship) => ship.side === sideOf(view) && isOnTheFloor(ship));
    const isHers = !own.length || own.some(({ name }) => name === this.#followed);
    return isHers ? this.#followed : own[0].name;
  }

  /** It also cuts a film short, and turns the eye back to her target. @param {string} [name] */
  #follow(name = this.#followed) {
    this.#followed = name;
    this.#gaze = undefined;
    this.#stage.stop();
  }

  /** @param {number} step @param {Sight} [sight] */
  #playOut(step, sight) {
    const { moments, now } = this.#seenUpTo(step, sight);
    const { view } = now;
    const inHand = this.#watched(view);
    const ship = shipNamed(view, inHand);
    const gaze = ship && { name: ship.name, bearing: firstBearing(view, ship) };
    const [film] = filmsOf(view, view.happenings, { inHand, gaze });
    if (!film) return;
    const tracks = tracksTo(moments.slice(0, -1));
    const action = actionIn(this.#truth[step]);
    this.#stage.play(hurried(film, FILM_SECONDS), (frame) => ({
      scene: { ...frame.scene, tracks },
      action,
      sight: frame.sight,
    }));
  }
}
