/** The page of every game: first the way in, then the game in its shell. */

import { ApiError } from "../api.js";
import { closeDialogs } from "../dialogs.js";
import { loadGame } from "../games.js";
import { homeLink } from "../header.js";
import { keep, keysTo, takeSeats, tokensInTab } from "../keyring.js";
import { languageButton } from "../language.js";
import { message } from "../message.js";
import { t } from "../messages.js";
import { wordsOf } from "../notices.js";
import { startPage } from "../page.js";
import { claimMarkedGames, isMarkedToClaim } from "../player-games.js";
import { greetPlayerDaily, offerPlayer } from "../player.js";
import { h, redraw } from "../render.js";
import { retry } from "../retry.js";
import { admit } from "./admission.js";
import { tabTitle } from "./attention.js";
import { lostSeat } from "./lost-seat.js";
import { connectionStatus } from "./outbox-view.js";
import { Session } from "./session.js";
import { Shell } from "./shell.js";

/** @import { Child } from "../render.js" */

const id = location.pathname.split("/")[2];

/** @type {Shell | (() => Child)} */
let screen = () => undefined;
/** @type {Record<string, string>} */
let tokens = {};

startPage(view, () => (screen instanceof Shell ? tabTitle(screen.session) : "Weathergage"));
addEventListener("hashchange", () => location.reload());
sitDown().catch(fail);

function view() {
  const [bar, body] =
    screen instanceof Shell
      ? [screen.bar(), screen.body()]
      : [[h("h1", t("A game")), languageButton()], h("main", screen())];
  return [h("header.bar", homeLink(), bar), body, connectionStatus()];
}

/** @param {typeof screen} next */
function show(next) {
  screen = next;
  redraw();
}

async function sitDown() {
  await recoverSeats();
  await admit(id, show);
  tokens = tokensInTab(id);
  const session = await Session.open(id, tokens);
  const { game, seat } = session.envelope;
  const { createPage } = await loadGame(game, "page");
  if (seat !== null) keep(id, {});
  show(new Shell(session, createPage, fail));
  greetPlayerDaily();
  await claimLate();
}

/** A seat taken while no player could be made lives only in storage, which Safari may clear. */
async function claimLate() {
  if (isMarkedToClaim(id) && (await offerPlayer())) await claimMarkedGames();
}

/** On another device, or once Safari has cleared its storage, the player's key still opens them. */
async function recoverSeats() {
  const isPrivateLink = new URLSearchParams(location.hash.slice(1)).has("token");
  if (isPrivateLink || keysTo(id).seats.length) return;
  const { tokens } = await retry(`/me/games/${id}/resume`, { body: {} });
  if (Object.keys(tokens).length) takeSeats(id, tokens);
}

/** @param {unknown} error */
function fail(error) {
  closeDialogs();
  const hasLostSeat = error instanceof ApiError && error.status === 401;
  show(hasLostSeat ? lostSeat(id, tokens, error) : () => failure(error));
  if (!(error instanceof ApiError)) reportError(error);
}

/** @param {unknown} error */
function failure(error) {
  const status = error instanceof ApiError ? error.status : undefined;
  const home = h("a.button", { href: "/" }, t("Front page"));
  if (status === 404) {
    return message(t("No such game"), h("p", t("Check that the whole link was copied.")), home);
  }
  return message(t("The game cannot be shown"), h("p", wordsOf(error)), home);
}
