/** The games that this browser has a seat in, those that wait for it first. */

import { api } from "../common/api.js";
import { confirmDialog } from "../common/dialogs.js";
import { removeButton } from "../common/icons.js";
import { forget, gamesHeld } from "../common/keyring.js";
import { LOCALE, t, tn } from "../common/messages.js";
import { h, redraw } from "../common/render.js";
import { RANKS, summarise, summariseFailure } from "./game-summary.js";

/** @import { Keys } from "../common/keyring.js" */
/** @typedef {import("./game-summary.js").Summary & {keys: Keys}} Row */

const AT_A_TIME = 12;

const days = new Intl.DateTimeFormat(LOCALE, { day: "numeric", month: "short" });

export class YourGames {
  /** They come all together, so that none moves under a finger. @type {Row[]} */
  #rows = [];
  #most = AT_A_TIME;
  /** @type {Set<string>} */
  #forgetting = new Set();

  async refresh() {
    const rows = await Promise.all(gamesHeld().slice(0, this.#most).map(fetchRow));
    this.#rows = rows.sort((one, other) => one.rank - other.rank);
    redraw();
  }

  view() {
    const held = idsHeld();
    const rows = this.#rows.filter(({ keys }) => held.includes(keys.id));
    if (rows.length === 0) return undefined;
    const older = held.length - this.#most;
    return h(
      "section",
      { id: "your-games", "aria-labelledby": "your-games-title" },
      h("h2", { id: "your-games-title" }, t("Your games")),
      h(
        "ul",
        rows.map((row) => this.#row(row)),
      ),
      older > 0 &&
        h(
          "button.small",
          { onclick: () => this.#showMore() },
          tn("Show more ({count} older game)", "Show more ({count} older games)", older),
        ),
    );
  }

  /** @param {Row} row */
  #row({ keys, title, against, state, rank }) {
    return h(
      "li.card",
      { key: keys.id },
      h(
        "a",
        { href: `/games/${keys.id}` },
        h("b", title),
        h("span.state", { "data-urgent": rank === RANKS.waitsForYou }, state),
        h("bdi.soft", against),
        h("span.soft.when", days.format(keys.opened)),
      ),
      removeButton(t("Forget {title}, {against}", { title, against }), () => this.#forget(keys)),
    );
  }

  #showMore() {
    this.#most += AT_A_TIME;
    return this.refresh();
  }

  /** @param {Keys} keys */
  async #forget(keys) {
    if (this.#forgetting.has(keys.id)) return;
    this.#forgetting.add(keys.id);
    // Asked afresh: a rematch may have been offered since the list was drawn.
    const { atStake } = await fetchRow(keys);
    const sure = !atStake || (await confirmDialog(t("Forget this game?"), atStake, t("Forget it")));
    this.#forgetting.delete(keys.id);
    if (sure) forget(keys.id);
    redraw();
    await this.refresh();
  }
}

/**
 * @param {Keys} keys
 * @returns {Promise<Row>}
 */
async function fetchRow(keys) {
  const { id, seats, tokens } = keys;
  try {
    const envelope = await api(`/games/${id}`, { token: tokens[seats[0]] });
    return { keys, ...summarise(envelope, seats.length > 1, idsHeld()) };
  } catch (error) {
    return { keys, ...summariseFailure(error) };
  }
}

function idsHeld() {
  return gamesHeld().map(({ id }) => id);
}
