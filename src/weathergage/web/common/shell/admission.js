/** Turning the secrets in a link's fragment into seats. */

import { ApiError, randomKey } from "../api.js";
import { nameField } from "../choices.js";
import { h } from "../dom.js";
import { gameInfo } from "../games.js";
import { keep, keysTo, placeIn, takeSeats } from "../keyring.js";
import { nameOf } from "../names.js";
import { wordsOf } from "../notices.js";
import { retry } from "./connection.js";
import { showMessage } from "../message.js";

/** @typedef {Record<string, string>} Tokens */

/**
 * @param {string} id
 * @param {HTMLElement} root
 */
export async function admit(id, root) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const invite = fragment.get("invite");
  const tokens = invite
    ? await answerInvite(id, invite, root)
    : await seatsOf(id, fragment.getAll("token"));
  const safe = Object.keys(tokens).length === 0 || takeSeats(id, tokens);
  // Out of the address bar, a secret cannot be shared by mistake. But where the browser will
  // store nothing, the address is all that a reload has to go on.
  const kept = new URLSearchParams(Object.values(tokens).map((token) => ["token", token]));
  history.replaceState(null, "", safe ? location.pathname : `#${kept}`);
}

/**
 * @param {string} id
 * @param {string[]} tokens
 * @returns {Promise<Tokens>}
 */
async function seatsOf(id, tokens) {
  const envelopes = await Promise.all(tokens.map((token) => retry(`/games/${id}`, { token })));
  return Object.fromEntries(envelopes.map(({ seat }, index) => [seat, tokens[index]]));
}

/**
 * Nothing is spent until the person says so: a link preview may open the link first.
 * @param {string} id
 * @param {string} invite
 * @param {HTMLElement} root
 * @returns {Promise<Tokens>} Empty if they would rather not.
 */
async function answerInvite(id, invite, root) {
  const { accepted, tokens } = keysTo(id);
  const taken = Object.entries(tokens).filter(([, token]) => token === accepted[invite]);
  if (taken.length) return Object.fromEntries(taken);

  /** @type {import("../types.js").Envelope} */
  const { game, seats, creator, next_game } = await retry(`/games/${id}`);
  const full = gameInfo(game).played && !seats.some(({ kind }) => kind === "open");
  if (!Object.hasOwn(accepted, invite)) {
    if (full) return turnAway(id, root);
    if (next_game) return followInvite(next_game, invite);
  }
  const host = seats.find(({ seat }) => seat === creator)?.name;
  const [held] = placeIn(id).seats;
  const name = nameField();
  const problem = h("p.problem", { role: "alert", hidden: true });
  const take = h("button.primary", "Take the seat");

  return new Promise((resolve) => {
    /** @param {SubmitEvent} event */
    async function onsubmit(event) {
      event.preventDefault();
      take.disabled = true;
      try {
        resolve(await join(id, invite, name.value()));
      } catch (error) {
        problem.hidden = false;
        problem.textContent = wordsOf(error);
        take.disabled = error instanceof ApiError && [401, 409].includes(error.status);
      }
    }
    showMessage(
      root,
      gameInfo(game).title,
      h("p", host ? `${host} has kept a seat for you.` : "A seat has been kept for you."),
      held && h("p.soft", `This browser already sits in this game, as ${nameOf(seats, held)}.`),
      h("form.stack", { onsubmit }, name.element, problem, take),
      h("button.quiet", { onclick: () => resolve({}) }, held ? "Back to my seat" : "Only watch"),
    );
  });
}

/**
 * A rematch takes over the unspent invites, and a seat taken in the old game would lead nowhere.
 * @param {string} id
 * @param {string} invite
 * @returns {Promise<never>} This page is being left.
 */
function followInvite(id, invite) {
  return new Promise(() => location.replace(`/games/${id}#${new URLSearchParams({ invite })}`));
}

/**
 * @param {string} id
 * @param {HTMLElement} root
 * @returns {Promise<Tokens>}
 */
function turnAway(id, root) {
  const label = placeIn(id).seats.length ? "Back to my seat" : "Watch the game";
  return new Promise((resolve) =>
    showMessage(
      root,
      "The seat is taken",
      h(
        "p",
        "If you took it on another device, choose “Continue on another device” in the menu there.",
      ),
      h("button.primary", { onclick: () => resolve({}) }, label),
    ),
  );
}

/**
 * The token is made and kept here first, so that a join whose answer is lost can be repeated.
 * @param {string} id
 * @param {string} invite
 * @param {string} name
 * @returns {Promise<Tokens>}
 */
async function join(id, invite, name) {
  const { accepted } = keysTo(id);
  const token = Object.hasOwn(accepted, invite) ? accepted[invite] : randomKey();
  keep(id, { accepted: { ...accepted, [invite]: token } });
  return (await retry(`/games/${id}/join`, { body: { invite, token, name } })).tokens;
}
