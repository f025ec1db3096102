/**
 * The invites that this device holds. Another may have replaced any of them, so none is given out
 * until the server has said at which version it was issued, and the envelope names no later one.
 */

import { ApiError, randomKey } from "../api.js";
import { keep, keysTo } from "../keyring.js";
import { redraw } from "../render.js";
import { retry } from "../retry.js";

/** @import { Session } from "./session.js" */

const DEAD = -1;

export class Invites {
  /** The version at which each code was issued. @type {Map<string, number>} */
  #issued = new Map();
  /** Requests under way, by seat. @type {Map<string | undefined, Promise<void>>} */
  #making = new Map();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * The path of an open seat's invite, if this device is known to hold the live one.
   * @param {string} seat
   */
  pathFor(seat) {
    const { id, envelope } = this.#session;
    const [code, current] = [this.#held[seat], envelope.invited?.[seat]];
    const isLive = current !== undefined && (this.#issued.get(code) ?? DEAD) >= current;
    return isLive ? `/games/${id}#invite=${code}` : undefined;
  }

  /** Whether it is too soon to say what this device holds. @param {string} [seat] */
  isPending(seat) {
    return this.#making.has(seat) || this.#unchecked.some(([each]) => each === seat);
  }

  /** Ask the server about any codes that it has not yet been asked about. */
  async check() {
    const unchecked = this.#unchecked;
    if (unchecked.length === 0) return;
    const { invited } = await this.#post("/invites/check", {
      invites: Object.fromEntries(unchecked),
    });
    const versions = new Map(Object.entries(invited));
    for (const [seat, code] of unchecked) this.#issued.set(code, versions.get(seat) ?? DEAD);
    redraw();
  }

  /** Replace an open seat's invite, unless somebody has just taken it. @param {string} seat */
  async renew(seat) {
    try {
      await this.#make({ seat, if_open: true });
    } catch (error) {
      if (!(error instanceof ApiError && error.problem.code === "seat-taken")) throw error;
      await this.#session.refresh();
    }
  }

  /** @param {string} seat */
  cutOff(seat) {
    return this.#make({ seat });
  }

  addReferee() {
    return this.#make({});
  }

  /**
   * A live invite for each open captain's seat. One that is held is kept: it may be in print.
   * @returns {Promise<[seat: string, path: string][]>}
   */
  async forCaptains() {
    const session = this.#session;
    const open = () => session.seatsToFill.filter(({ side }) => side !== null);
    await session.refresh();
    await this.check();
    for (const { seat } of open()) if (!this.pathFor(seat)) await this.renew(seat);
    return open().flatMap(({ seat }) => {
      const path = this.pathFor(seat);
      return path ? [[seat, path]] : [];
    });
  }

  /** @returns {Record<string, string>} With no prototype, since a captain may have any name. */
  get #held() {
    return Object.assign(Object.create(null), keysTo(this.#session.id).invites);
  }

  get #unchecked() {
    return Object.entries(this.#held).filter(([, code]) => !this.#issued.has(code));
  }

  /** @param {{seat?: string, if_open?: boolean}} wanted */
  #make(wanted) {
    const { seat } = wanted;
    const making =
      this.#making.get(seat) ?? this.#issue(wanted).finally(() => this.#making.delete(seat));
    this.#making.set(seat, making);
    return making;
  }

  /** The code is made here, so that a request whose answer is lost can be repeated. @param {object} wanted */
  async #issue(wanted) {
    const invite = randomKey();
    const { invites, invited } = await this.#post("/invites", { ...wanted, invite });
    this.#issued.set(invite, Object.values(invited)[0]);
    keep(this.#session.id, { invites: { ...this.#held, ...invites } });
    await this.#session.refresh();
  }

  /**
   * @param {string} path
   * @param {object} body
   */
  #post(path, body) {
    const { id, token } = this.#session;
    return retry(`/games/${id}${path}`, { body, token });
  }
}
