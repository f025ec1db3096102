/** The games that this browser has a seat in, those that wait for it first. */

import { api, ApiError } from "../common/api.js";
import { confirmDialog } from "../common/dialogs.js";
import { fill, h } from "../common/dom.js";
import { gameInfo } from "../common/games.js";
import { iconButton } from "../common/icons.js";
import { forget, gamesHeld } from "../common/keyring.js";
import { capitalised, counted, listed, nameOfSide, sidesOf } from "../common/names.js";
import { isMyTurn, verdict } from "../common/status.js";

/** @typedef {import("../common/keyring.js").Keys} Keys */
/** @typedef {import("../common/types.js").Envelope} Envelope */

const AT_A_TIME = 12;

/**
 * @param {HTMLElement} section
 * @param {number} [most]
 */
export async function showYourGames(section, most = AT_A_TIME) {
  const held = gamesHeld();
  const redraw = () => showYourGames(section, most);
  const rows = await Promise.all(held.slice(0, most).map((keys) => row(keys, redraw)));
  const older = held.length - rows.length;
  const more = { onclick: () => showYourGames(section, most + AT_A_TIME) };
  rows.sort((one, other) => one.rank - other.rank);
  section.hidden = held.length === 0;
  fill(
    section,
    section.firstElementChild,
    h(
      "ul",
      rows.map(({ element }) => element),
    ),
    older > 0 && h("button.small", more, `Show more (${counted(older, "older game")})`),
  );
}

/**
 * @param {Keys} keys
 * @param {() => void} redraw
 */
async function row({ id, seats, tokens, opened }, redraw) {
  const { title, against, state, rank, live } = await api(`/games/${id}`, {
    token: tokens[seats[0]],
  }).then((envelope) => describe(envelope, seats.length > 1), describeFailure);

  async function remove() {
    const warning = "The game is not over. Without a private link, your seat in it will be lost.";
    if (live && !(await confirmDialog("Forget this game?", warning, "Forget it"))) return;
    forget(id);
    redraw();
  }

  const when = new Date(opened).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const element = h(
    "li.card",
    h(
      "a",
      { href: `/games/${id}` },
      h("b", title),
      h("span.state", { "data-urgent": rank === 0 }, state),
      h("bdi.soft", against),
      h("span.soft.when", when),
    ),
    iconButton("close", `Forget ${title}, ${against}`, remove),
  );
  return { element, rank };
}

/**
 * @param {Envelope} envelope
 * @param {boolean} hotSeat
 */
function describe(envelope, hotSeat) {
  const { game, seats, seat, side, outcome, next_game } = envelope;
  const { title, played } = gameInfo(game);
  const enemies = sidesOf(seats).filter((each) => each !== side);
  const unjoined = seats.some(({ kind }) => kind === "open");
  let against = `against ${listed(enemies.map((each) => nameOfSide(seats, each)))}`;
  if (hotSeat) against = "hot-seat";
  if (!played) against = `as ${capitalised(seat ?? "")}`;

  /** @type {(state: string, rank: number) => {title: string, against: string, state: string, rank: number, live: boolean}} */
  const standing = (state, rank) => ({ title, against, state, rank, live: !outcome });
  if (next_game && !gamesHeld().some(({ id }) => id === next_game))
    return standing("Rematch offered", 0);
  if (outcome) return standing(played ? verdict(envelope, hotSeat ? null : side) : "Over", 2);
  if (hotSeat || !played) return standing("Under way", 1);
  if (isMyTurn(envelope)) return standing("Your turn", 0);
  return standing(unjoined ? "Not joined yet" : "Their turn", 1);
}

/** @param {unknown} error */
function describeFailure(error) {
  const gone = error instanceof ApiError && [401, 404].includes(error.status);
  const [state, against] = gone
    ? ["Gone", "no longer yours on this server"]
    : ["Unknown", "the server did not answer"];
  return { title: "A game", against, state, rank: 3, live: !gone };
}
