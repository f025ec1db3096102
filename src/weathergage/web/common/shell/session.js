/** This tab's place at a game: whose seat it shows, and the latest that seat knows. No DOM. */

import { api, ApiError, randomKey } from "../api.js";
import { keepPlace, keysTo, placeIn } from "../keyring.js";
import { sidesOf } from "../names.js";
import { retry, listen } from "./connection.js";

/** @typedef {import("../types.js").Envelope} Envelope */

/** Fires "change" for an envelope, presence or hand-over, "signals", and "refused". */
export class Session extends EventTarget {
  /** @type {string[] | null} Null until the server has said. */
  connected = null;
  /** @type {import("./connection.js").Signal[]} */
  signals = [];
  /** In hot-seat, true until the player has said who they are. */
  covered = false;
  #hangUp = () => {};

  /** @param {string} id */
  static async open(id) {
    const { seats, shown } = placeIn(id);
    const held = keysTo(id).tokens;
    const tokens = Object.fromEntries(seats.map((seat) => [seat, held[seat]]));
    const envelope = await retry(`/games/${id}`, { token: tokens[shown ?? seats[0]] });
    const session = new Session(tokens, envelope);
    session.covered = seats.length > 1 && !shown;
    return session;
  }

  /**
   * @param {Record<string, string>} tokens By seat; none for a spectator.
   * @param {Envelope} envelope
   */
  constructor(tokens, envelope) {
    super();
    this.id = envelope.id;
    this.tokens = tokens;
    this.envelope = envelope;
    this.#listen();
  }

  get token() {
    return this.envelope.seat === null ? null : this.tokens[this.envelope.seat];
  }

  get hotSeat() {
    return sidesOf(this.envelope.seats.filter(({ seat }) => this.holds(seat))).length > 1;
  }

  /** The side to call "you". There is none for a spectator, or when players share the screen. */
  get ownSide() {
    return this.hotSeat ? null : this.envelope.side;
  }

  get isReferee() {
    return this.envelope.seat !== null && this.envelope.side === null;
  }

  /** The seat that this device must be handed to, if any. */
  get handOverTo() {
    const { seat, to_act } = this.envelope;
    if (seat !== null && to_act.includes(seat)) return this.covered ? seat : undefined;
    return to_act.find((other) => this.holds(other));
  }

  /** @param {string} seat */
  holds(seat) {
    return Object.hasOwn(this.tokens, seat);
  }

  /** @param {string} seat One of those held. */
  async turnTo(seat) {
    this.envelope = await retry(`/games/${this.id}`, { token: this.tokens[seat] });
    this.covered = false;
    this.signals = [];
    keepPlace(this.id, { seats: Object.keys(this.tokens), shown: seat });
    this.#listen();
    this.#tell("signals");
    this.#tell("change");
  }

  /**
   * Play an action exactly once, however often it has to be sent.
   * @param {object} action
   */
  async act(action) {
    const { step, ...rest } = { step: this.envelope.step, ...action };
    const body = step === null ? rest : { ...rest, step };
    const call = { body, token: this.token, key: randomKey() };
    try {
      this.receive(await retry(`/games/${this.id}/actions`, call));
    } catch (error) {
      // Out of turn: the page was behind the game, so its socket is not to be trusted.
      if (error instanceof ApiError && error.status === 409) this.#listen();
      throw error;
    }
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
    if (envelope.seat !== this.envelope.seat || envelope.version < this.envelope.version) return;
    this.envelope = envelope;
    this.#tell("change");
  }

  #listen() {
    this.#hangUp();
    this.#hangUp = listen(this.id, this.token, {
      envelope: (envelope) => this.receive(envelope),
      presence: (seats) => {
        this.connected = seats;
        this.#tell("change");
      },
      signal: (signal) => {
        if (this.signals.some(({ id }) => id === signal.id)) return;
        this.signals.push(signal);
        this.#tell("signals");
      },
      refused: (status) => this.dispatchEvent(new CustomEvent("refused", { detail: status })),
    });
  }

  /** @param {"change" | "signals"} news */
  #tell(news) {
    this.dispatchEvent(new Event(news));
  }
}
