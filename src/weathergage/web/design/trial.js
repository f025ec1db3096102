/** A battle in which to try a design, against her match in points or any enemy that is chosen. */

import { opponentField } from "../common/choices.js";
import { t } from "../common/messages.js";
import { wordsOf } from "../common/notices.js";
import { clamp } from "../common/numbers.js";
import { h } from "../common/render.js";
import { startGame } from "../common/start.js";
import { usualAiming } from "../pratt/aiming.js";
import { commissionNewcomers } from "../pratt/setup/captains.js";
import { deploy } from "../pratt/setup/deployment.js";
import { battleOf, blankDraft } from "../pratt/setup/draft.js";
import { SIDES, withAdded } from "../pratt/ships/picks.js";
import { listingOf, withCards } from "../pratt/ships/register.js";
import { allDesigns } from "./designs.js";
import { reckonPoints } from "./points.js";
import { shipField } from "./ship-field.js";

/** @import { Berth } from "../pratt/setup/draft.js" */
/** @import { ShipClass, ShipOrName } from "../pratt/ships/register.js" */
/** @import { DrawingBoard } from "./board.js" */
/** @import { Ship } from "./particulars.js" */

const MOST_ENEMIES = 4;

/**
 * The warship nearest to her in points. If she outweighs them all, several of the greatest.
 * @param {number} points
 * @param {ShipClass[]} classes
 */
export function matchFor(points, classes) {
  const armed = classes.filter(
    ({ merchant, batteries }) => !merchant && batteries.some(({ range }) => range > 0),
  );
  const gap = (/** @type {ShipClass} */ each) => Math.abs(each.points - points);
  const nearest = armed.reduce((best, each) => (gap(each) < gap(best) ? each : best));
  const count = clamp(Math.round(points / nearest.points), 1, MOST_ENEMIES);
  return { ship: nearest.name, count };
}

export class Trial {
  /** A ship's name or a design's id. Empty for her match. */
  #enemy = "";
  #opponent;
  #isStarting = false;
  /** @type {string | undefined} */
  #problem;
  #board;
  #levels;

  /**
   * @param {DrawingBoard} board
   * @param {string[]} levels
   */
  constructor(board, levels) {
    this.#board = board;
    this.#levels = levels;
    this.#opponent = `computer:${levels[0]}`;
  }

  /** On coming back from the battle. */
  reset() {
    this.#isStarting = false;
  }

  /** @param {() => Ship | undefined} finished Her, or else it has said what is wrong. */
  view(finished) {
    const choose = (/** @type {string} */ chosen) => (this.#enemy = chosen);
    const fight = { disabled: this.#isStarting, onclick: () => this.#start(finished()) };
    return [
      h(
        "div.boxes.roomy",
        shipField(t("Against"), this.#ownEnemies(), this.#board.classes, this.#enemy, choose),
        opponentField(this.#levels, this.#opponent, (chosen) => (this.#opponent = chosen)),
      ),
      this.#problem && h("p.problem", { role: "alert" }, this.#problem),
      h(
        "div.row",
        h("button.primary", fight, t("Take her into battle")),
        h("a", { href: "/battle?scenario=own" }, t("Choose fleets and teams")),
      ),
    ];
  }

  #ownEnemies() {
    const { reading } = this.#board;
    const match = reading.ship && this.#matchFor(reading.ship);
    const designs = allDesigns().flatMap(({ id, saved }) => (saved ? [[id, saved.ship.name]] : []));
    return [["", match ? matchInWords(match) : t("Her match in points")], ...designs];
  }

  /** @param {Ship} ship */
  #matchFor(ship) {
    const { classes, book } = this.#board;
    return matchFor(reckonPoints(ship, book.points).points, classes);
  }

  /**
   * @param {Ship} ship
   * @returns {ShipOrName[]}
   */
  #enemiesOf(ship) {
    const chosen =
      allDesigns().find(({ id }) => id === this.#enemy)?.saved?.ship ??
      listingOf(this.#board.classes, this.#enemy)?.name;
    if (chosen) return [chosen];
    const match = this.#matchFor(ship);
    return Array(match.count).fill(match.ship);
  }

  /** @param {Ship | undefined} ship */
  async #start(ship) {
    if (!ship) return;
    [this.#isStarting, this.#problem] = [true, undefined];
    try {
      const scenario = await this.#battleOf([ship, ...this.#enemiesOf(ship)]);
      const aiming = usualAiming(scenario.ships, SIDES[0], this.#opponent);
      await startGame({ game: "pratt", opponent: this.#opponent, settings: { scenario, aiming } });
    } catch (error) {
      [this.#isStarting, this.#problem] = [false, wordsOf(error)];
    }
  }

  /** @param {ShipOrName[]} ships The first against the rest. */
  async #battleOf(ships) {
    const { classes, book } = this.#board;
    const unrated = ships.map((ship) => ({ ship }));
    const [own, ...enemies] = await withCards(unrated, undefined);
    const picks = withAdded(withAdded([], [own], classes, SIDES[0]), enemies, classes, SIDES[1]);
    const draft = { ...blankDraft(), ships: /** @type {Berth[]} */ (picks) };
    commissionNewcomers(draft.ships);
    deploy(draft, book);
    return battleOf(draft);
  }
}

/** @param {{ship: string, count: number}} match */
function matchInWords({ ship, count }) {
  return count > 1
    ? t("Her match: {count} × {ship}", { count, ship })
    : t("Her match: {ship}", { ship });
}
