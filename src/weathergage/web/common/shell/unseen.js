/** Which of a view's happenings have yet to be shown. */

export class Unseen {
  /** @type {number | undefined} */
  #taken;
  #seen;
  #keep;

  /**
   * @param {number | null} [seen] The last version shown on an earlier visit. With none, what has
   *   already happened is not news.
   * @param {(seen: number) => void} [keep]
   */
  constructor(seen = null, keep = () => {}) {
    this.#seen = seen;
    this.#keep = keep;
  }

  /**
   * @template {{version: number}} Happening
   * @param {{version: number, view: {happenings: Happening[]}}} envelope
   * @returns {Happening[] | undefined} Undefined if that envelope has been taken already.
   */
  take({ version, view }) {
    if (version === this.#taken) return undefined;
    const since = this.#taken ?? this.#seen ?? version;
    this.#taken = version;
    this.#keep(version);
    return view.happenings.filter((happening) => happening.version > since);
  }
}
