/** A game's replay, with a choice of whose picture to show, and with its bots' turns beside it. */

import { selectField } from "../choices.js";
import { t } from "../messages.js";
import { nameOf, seatName, sidesOf } from "../names.js";
import { h } from "../render.js";
import { exchangeCard } from "./exchange-card.js";
import { readExchanges } from "./exchanges.js";

/** @import { GameRecord } from "../envelope.js" */
/** @import { Exchange, Replay, Sight } from "../types.js" */
/**
 * @typedef {object} Frame One place of the slider.
 * @property {number} step The game's own.
 * @property {Exchange[]} exchanges Those of one turn, which several seats may take at once.
 */

const SEEN_BY = new Map([
  ["blue", t("As Blue saw it")],
  ["red", t("As Red saw it")],
]);

export class Viewer {
  /** Whose picture is shown. The truth is nobody's. @type {string | undefined} */
  #side;
  /** The captain last chosen, for each side. @type {Map<string, string>} */
  #captains = new Map();
  #place = 0;
  #replay;
  #seats;
  #file;
  #exchanges;
  #frames;
  #sides;

  /**
   * @param {Replay} replay
   * @param {GameRecord} record
   * @param {string} [file] Its name, if it came from one.
   */
  constructor(replay, record, file) {
    const { seats } = record;
    const exchanges = readExchanges(record, replay);
    this.#file = file;
    this.#replay = replay;
    this.#seats = seats;
    this.#exchanges = exchanges;
    this.#frames = framesOf(replay, exchanges);
    this.#sides = exchanges.length ? sidesOf(seats) : (replay.pictured ?? []);
    this.last = this.#frames.length - 1;
    this.pace = replay.pace;
  }

  /** @param {number} place */
  view(place) {
    const sight = this.#sightAt(place);
    const notes = this.#exchanges.length > 0 && this.#notes(place, sight);
    const board =
      sight.sent?.length === 0 ? notes : this.#replay.view(this.#frames[place].step, sight, notes);
    return this.#sides.length ? h("div.viewer", this.#switch(), h("div.surface", board)) : board;
  }

  /** @param {number} place */
  caption(place) {
    const { step, exchanges } = this.#frames[place];
    const sight = this.#sightAt(place);
    if (sight.sent?.length === 0) return "";
    const isRepeat = step === this.#frames[place - 1]?.step;
    return isRepeat ? `${exchanges[0].title}.` : this.#replay.caption(step, sight);
  }

  /** @param {number} from @param {number} to */
  stepped(from, to) {
    this.#place = to;
    const sight = this.#sightAt(to);
    // There is nothing to play out for a bot that has been sent nothing new.
    const isSame = sight.sent && sight.sent.length === this.#sightAt(from).sent?.length;
    this.#replay.stepped?.(this.#frames[isSame ? to : from].step, this.#frames[to].step, sight);
  }

  destroy() {
    this.#replay.destroy?.();
  }

  /** @type {(place: number) => Sight} */
  #sightAt(place) {
    const side = this.#side;
    if (!side || !this.#exchanges.length) return { side };
    const seat = this.#captainOf(side);
    return { side, sent: this.#exchangesTo(place).filter((each) => each.seat === seat) };
  }

  /** @param {number} place */
  #exchangesTo(place) {
    return this.#frames.slice(0, place + 1).flatMap(({ exchanges }) => exchanges);
  }

  /** @param {string} side */
  #seatsOf(side) {
    return this.#seats.filter((each) => each.side === side).map(({ seat }) => seat);
  }

  /** @param {string} side */
  #captainOf(side) {
    return this.#captains.get(side) ?? this.#seatsOf(side)[0];
  }

  #switch() {
    /** @param {string | undefined} side */
    const button = (side) => {
      const onclick = () => {
        this.#side = side;
        this.stepped(this.#place, this.#place);
      };
      const bot = side && this.#exchanges.length > 0 && nameOf(this.#seats, this.#captainOf(side));
      return h(
        "button.small",
        { "aria-pressed": side === this.#side, title: bot || null, onclick },
        h("span", side ? SEEN_BY.get(side) : t("The truth")),
        bot && [" ", h("small.tail", h("bdi", bot))],
      );
    };
    return h(
      "div.pictures",
      { role: "group", "aria-label": t("Whose picture") },
      [undefined, ...this.#sides].map(button),
    );
  }

  /** The latest turn: the chosen bot's, or else that of all who took it. @type {(place: number, sight: Sight) => ReturnType<typeof h>} */
  #notes(place, { side, sent }) {
    const latest = this.#frames.findLast((each, at) => at <= place && each.exchanges.length);
    const shown = sent?.slice(-1) ?? latest?.exchanges ?? [];
    // A forfeit comes last, and must not be out of sight below the others.
    const inOrder = shown.toSorted((one, other) => Number(!one.fault) - Number(!other.fault));
    return h(
      "div.notes",
      side && this.#captainField(side),
      !shown.length && h("p.soft", t("This bot has not been sent anything yet.")),
      inOrder.map((exchange) =>
        exchangeCard(
          exchange,
          { seats: this.#seats, file: this.#file },
          !latest?.exchanges.includes(exchange),
        ),
      ),
    );
  }

  /** @param {string} side */
  #captainField(side) {
    const captains = this.#seatsOf(side).map((seat) => [seat, seatName(seat)]);
    if (captains.length < 2) return undefined;
    return selectField(t("Captain"), captains, this.#captainOf(side), (seat) => {
      this.#captains.set(side, seat);
      this.stepped(this.#place, this.#place);
    });
  }
}

/**
 * The game's own steps, each repeated if it saw several turns, as when nobody fired.
 * @type {(replay: Replay, exchanges: Exchange[]) => Frame[]}
 */
function framesOf({ last }, exchanges) {
  /** @type {Exchange[][][]} */
  const turnsAt = Array.from({ length: last + 2 }, () => []);
  for (const exchange of exchanges) {
    const turns = turnsAt[Math.min(exchange.step, last + 1)];
    const turn = turns.at(-1);
    const joins = (/** @type {Exchange} */ { seat, envelope }) =>
      seat !== exchange.seat && envelope.step === exchange.envelope.step;
    if (turn?.every(joins)) turn.push(exchange);
    else turns.push([exchange]);
  }
  return turnsAt.flatMap((turns, step) => {
    if (!turns.length) return step > last ? [] : { step, exchanges: [] };
    return turns.map((exchanges) => ({ step: Math.min(step, last), exchanges }));
  });
}
