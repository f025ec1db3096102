/** One tab's part in a game: whose seat it shows, and the latest that seat knows. No DOM. */

import { Phrases } from "../../strangers/phrases.js";
import { Ratings } from "../../strangers/ratings.js";
import { api, ApiError } from "../api.js";
import { keepSeatsInTab, seatsInTab } from "../keyring.js";
import { sidesOf } from "../names.js";
import { redraw } from "../render.js";
import { retry } from "../retry.js";
import { listen } from "./connection.js";
import { Invites } from "./invites.js";
import { Outbox } from "./outbox.js";

/** @import { Envelope } from "../envelope.js" */
/** @import { Action } from "../types.js" */
/** @import { Signal } from "./connection.js" */

/**
 * @typedef {object} Observer
 * @property {() => void} changed A new envelope, or the device has changed hands.
 * @property {() => void} signalled
 * @property {(error: ApiError) => void} rejected The seat or the game is gone, and will not be tried again.
 */

/** Milliseconds. */
const LONGEST_HAND_OVER = 8000;

export class Session {
  /** @type {string[] | null} Null until the server has said. */
  connected = null;
  /** Whether the server has said that it cannot take a move, and so no time is passing. */
  clockHeld = false;
  /** @type {Signal[]} */
  signals = [];
  ratings = new Ratings();
  /** @type {Observer | undefined} */
  #observer;
  #hangUp = () => {};
  /** The only request that may uncover a seat. @type {Promise<Envelope> | undefined} */
  #turning;

  /**
   * @param {string} id
   * @param {Record<string, string>} tokens
   */
  static async open(id, tokens) {
    const { seats, shown } = seatsInTab(id);
    return new Session(tokens, await retry(`/games/${id}`, { token: tokens[shown ?? seats[0]] }));
  }

  /**
   * @param {Record<string, string>} tokens By seat; none for a spectator.
   * @param {Envelope} envelope
   */
  constructor(tokens, envelope) {
    this.id = envelope.id;
    this.tokens = tokens;
    this.envelope = envelope;
    /** True until somebody says who they are. Nothing stored can: anyone may have opened the page. */
    this.covered = this.isShared;
    this.outbox = new Outbox(this.id, Object.keys(tokens), (item) => this.#deliver(item), redraw);
    this.invites = new Invites(this);
    this.phrases = new Phrases(this);
  }

  get token() {
    return this.envelope.seat === null ? null : this.tokens[this.envelope.seat];
  }

  /** Whether this device is passed from seat to seat. */
  get isShared() {
    return Object.keys(this.tokens).length > 1;
  }

  get hotSeat() {
    return sidesOf(this.envelope.seats.filter(({ seat }) => this.hasSeat(seat))).length > 1;
  }

  /** The side to call "you". There is none for a spectator, or when players share the screen. */
  get ownSide() {
    return this.hotSeat ? null : this.envelope.side;
  }

  get isReferee() {
    return this.envelope.seat !== null && this.envelope.side === null;
  }

  /** Whether this seat may cut off and remove others. */
  get isInCharge() {
    return this.envelope.removable !== undefined;
  }

  /** The open seats that this seat may fill. */
  get seatsToFill() {
    const { invited, outcome, seats } = this.envelope;
    return invited && !outcome ? seats.filter(({ kind }) => kind === "open") : [];
  }

  /** The seat that this device must be handed to, if any. A finished game has no secrets. */
  get handOverTo() {
    const { seat, on_the_clock, to_act, outcome } = this.envelope;
    if (seat === null || outcome) return undefined;
    const waiting = [...on_the_clock, ...to_act].find((each) => this.hasSeat(each));
    const next = on_the_clock.includes(seat) ? seat : (waiting ?? seat);
    return next !== seat || this.covered ? next : undefined;
  }

  /** @param {string} seat */
  hasSeat(seat) {
    return Object.hasOwn(this.tokens, seat);
  }

  /** @param {Observer} observer */
  start(observer) {
    this.#observer = observer;
    this.#listen();
    this.#adopt(this.envelope);
  }

  cover() {
    this.covered = this.isShared;
    this.#turning = undefined;
  }

  /**
   * It is not retried, since by then somebody else may have the device.
   * @param {string} seat One of those held.
   */
  async turnTo(seat) {
    const call = { token: this.tokens[seat], signal: AbortSignal.timeout(LONGEST_HAND_OVER) };
    const turning = (this.#turning = api(`/games/${this.id}`, call));
    const envelope = await turning;
    if (turning !== this.#turning) return;
    this.covered = false;
    this.signals = [];
    keepSeatsInTab(this.id, { seats: Object.keys(this.tokens), shown: seat });
    this.#adopt(envelope);
    this.#listen();
  }

  /**
   * @param {Action} action It answers the present step, unless its `step` is null.
   * @param {string} words What to call it while it waits, or if it is refused.
   */
  send(action, words) {
    const { step, ...rest } = { step: this.envelope.step, ...action };
    const { seat } = this.envelope;
    if (seat !== null) this.outbox.add(seat, step === null ? rest : { ...rest, step }, words);
  }

  /** @param {Action} action One that does no harm if it is lost. */
  async post(action) {
    try {
      this.receive(await this.request("/actions", action));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }

  /** Catch up without waiting for the socket. */
  async refresh() {
    this.receive(await this.request(""));
  }

  /**
   * @param {string} path Under this game's.
   * @param {object} [body]
   */
  request(path, body) {
    return api(`/games/${this.id}${path}`, { body, token: this.token });
  }

  /** @param {Envelope} envelope From the socket or in an answer, which may overtake each other. */
  receive(envelope) {
    const { seat, version } = this.envelope;
    if (envelope.seat === seat && envelope.version > version) this.#adopt(envelope);
  }

  /** @param {Envelope} envelope */
  #adopt(envelope) {
    this.envelope = envelope;
    this.outbox.resume(envelope.step);
    this.ratings.update(envelope);
    this.#observer?.changed();
  }

  /** @param {import("./outbox.js").Item} item */
  async #deliver({ seat, action, key }) {
    const call = { body: action, token: this.tokens[seat], key };
    try {
      this.receive(await retry(`/games/${this.id}/actions`, call));
    } catch (error) {
      if (error instanceof ApiError && error.status === 401) this.#reject(error);
      // Out of turn: the page was behind the game, so its socket is not to be trusted.
      if (error instanceof ApiError && error.status === 409) this.#listen();
      throw error;
    }
  }

  /** @param {ApiError} error */
  #reject(error) {
    this.#hangUp();
    this.outbox.stop();
    this.#observer?.rejected(error);
  }

  #listen() {
    this.#hangUp();
    this.#hangUp = listen(this.id, this.token, {
      envelope: (envelope) => this.receive(envelope),
      presence: (seats, clockHeld) => {
        this.connected = seats;
        this.clockHeld = clockHeld;
        redraw();
      },
      signal: (signal) => {
        if (this.signals.some(({ id }) => id === signal.id)) return;
        this.signals.push(signal);
        this.#observer?.signalled();
      },
      phrase: (phrase) => this.phrases.receive(phrase),
      rejected: (error) => this.#reject(error),
    });
  }
}
