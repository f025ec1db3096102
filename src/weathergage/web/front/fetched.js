import { redraw } from "../common/render.js";

/**
 * Something that a page asks the server for, and draws without until it comes.
 * @template Value
 */
export class Fetched {
  /** @type {Value | undefined} */
  value;
  /** @type {Promise<Value> | undefined} */
  #coming;
  #fetch;

  /** @param {() => Promise<Value>} fetch */
  constructor(fetch) {
    this.#fetch = fetch;
  }

  /** It is asked for once, and again only after a failure. */
  async get() {
    try {
      return (this.value = await (this.#coming ??= this.#fetch()));
    } catch (error) {
      this.#coming = undefined;
      throw error;
    } finally {
      redraw();
    }
  }
}
