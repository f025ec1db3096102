/** Turning the secrets in a link's fragment into seats. */

import { ApiError, randomKey } from "../api.js";
import { nameField } from "../choices.js";
import { gameInfo } from "../games.js";
import { keep, keysTo, seatsInTab, privatePath, takeSeats } from "../keyring.js";
import { message } from "../message.js";
import { t } from "../messages.js";
import { nameOf } from "../names.js";
import { wordsOf } from "../notices.js";
import { markGamesToClaim } from "../player-games.js";
import { offerPlayer, ownName } from "../player.js";
import { h } from "../render.js";
import { retry } from "../retry.js";

/** @import { Envelope } from "../envelope.js" */
/** @typedef {Record<string, string>} Tokens */
/** @typedef {(screen: () => import("../render.js").Child) => void} Show */

/**
 * @param {string} id
 * @param {Show} show Puts a question to the person, if one is needed.
 */
export async function admit(id, show) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const invite = fragment.get("invite");
  const tokens = invite
    ? await answerInvite(id, invite, show)
    : await seatsOf(id, fragment.getAll("token"));
  const safe = Object.keys(tokens).length === 0 || takeSeats(id, tokens);
  // Out of the address bar, a secret cannot be shared by mistake. But where the browser will
  // store nothing, the address is all that a reload has to go on.
  history.replaceState(null, "", safe ? location.pathname : privatePath(id, tokens));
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
 * @param {Show} show
 * @returns {Promise<Tokens>} Empty if they would rather not.
 */
async function answerInvite(id, invite, show) {
  const { accepted, tokens } = keysTo(id);
  const taken = Object.entries(tokens).filter(([, token]) => token === accepted[invite]);
  if (taken.length) return Object.fromEntries(taken);

  /** @type {Envelope} */
  const envelope = await retry(`/games/${id}`);
  const { game, seats, next_game } = envelope;
  const lost = await findLostSeat(envelope, invite);
  const full = gameInfo(game).played && !lost && !seats.some(({ kind }) => kind === "open");
  return new Promise((resolve) => {
    const begun = Object.hasOwn(accepted, invite);
    if (!begun && full) show(() => seatTaken(id, resolve));
    else if (next_game && (!begun || lost)) followInvite(next_game, invite);
    else show(invitation(envelope, invite, lost, resolve));
  });
}

/**
 * The taken seat that an invite is to, if it is one that the server's owner has made.
 * @param {Envelope} envelope
 * @param {string} invite
 * @returns {Promise<string | undefined>}
 */
async function findLostSeat({ id, reinvited }, invite) {
  if (!reinvited) return undefined;
  try {
    const { seat } = await retry(`/games/${id}/invites/look`, { body: { invite } });
    return reinvited.includes(seat) ? seat : undefined;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}

/**
 * @param {Envelope} envelope
 * @param {string} invite
 * @param {string | undefined} lost The seat, if it is taken and the invite gives it back.
 * @param {(tokens: Tokens) => void} answer
 */
function invitation({ id, game, seats, creator }, invite, lost, answer) {
  const host = seats.find(({ seat }) => seat === creator)?.name;
  const [held] = seatsInTab(id).seats;
  const state = { disabled: false, problem: "", guest: ownName() };
  // Whoever takes a second seat in this browser is a guest, and must not rename its player.
  const field = () =>
    held ? nameField(state.guest, (typed) => (state.guest = typed)) : nameField();

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    state.disabled = true;
    try {
      answer(await join(id, invite, held ? state.guest.trim() : ownName()));
    } catch (error) {
      const rematch = error instanceof ApiError && error.problem.figures?.next_game;
      if (rematch) return followInvite(rematch, invite);
      state.problem = wordsOf(error);
      state.disabled = error instanceof ApiError && [401, 409].includes(error.status);
    }
  }

  const kept = host
    ? t("{host} has kept a seat for you.", { host })
    : t("A seat has been kept for you.");
  const offer = lost
    ? t(
        "This invite gives {name}’s seat to this device. Any other that has it is cut off, and every player is told.",
        { name: nameOf(seats, lost) },
      )
    : kept;
  const already =
    held && t("This browser already sits in this game, as {name}.", { name: nameOf(seats, held) });
  const decline = held ? t("Back to my seat") : t("Only watch");
  return () =>
    message(
      gameInfo(game).title,
      h("p", offer),
      already && h("p.soft", already),
      h(
        "form.stack",
        { onsubmit },
        !lost && field(),
        state.problem && h("p.problem", { role: "alert" }, state.problem),
        h("button.primary", { disabled: state.disabled }, t("Take the seat")),
      ),
      h("button.quiet", { onclick: () => answer({}) }, decline),
    );
}

/**
 * @param {string} id
 * @param {(tokens: Tokens) => void} answer
 */
function seatTaken(id, answer) {
  const advice = t(
    "If you took it on another device, choose “Continue on another device” in the menu there.",
  );
  const otherwise = t("If you have lost it, ask whoever runs this server for a new invite to it.");
  const label = seatsInTab(id).seats.length ? t("Back to my seat") : t("Watch the game");
  const button = h("button.primary", { onclick: () => answer({}) }, label);
  return message(t("The seat is taken"), h("p", advice), h("p", otherwise), button);
}

/**
 * A rematch takes over the unspent invites, and a seat taken in the old game would lead nowhere.
 * @param {string} id
 * @param {string} invite
 */
function followInvite(id, invite) {
  location.replace(`/games/${id}#${new URLSearchParams({ invite })}`);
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
  if (!(await offerPlayer())) markGamesToClaim([id]);
  return (await retry(`/games/${id}/join`, { body: { invite, token, name } })).tokens;
}
