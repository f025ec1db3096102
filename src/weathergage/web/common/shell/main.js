/** The page around every game. */

import { ApiError } from "../api.js";
import { fill, find, h } from "../dom.js";
import { gameInfo, loadGame } from "../games.js";
import { homeLink, muteButton } from "../header.js";
import { draftsOf, forget, keep, keysTo, placeIn } from "../keyring.js";
import { wordsOf } from "../notices.js";
import { admit } from "./admission.js";
import { attention } from "./attention.js";
import { clock } from "./clock.js";
import { ending } from "./ending.js";
import { connectionState, connectionTrouble } from "./connection.js";
import { menu } from "./menu.js";
import { showMessage } from "../message.js";
import { openRoster, seatsToFill } from "./roster.js";
import { seatsStrip } from "./seats.js";
import { signalsButton } from "./signals.js";
import { Session } from "./session.js";
import { GameFrame } from "./game-frame.js";

const id = location.pathname.split("/")[2];
const bar = find(".bar");
const root = find("main");

bar.prepend(homeLink());
addEventListener("hashchange", () => location.reload());
connectionState.addEventListener("change", () => fill(find("#connection"), connectionTrouble()));
sitDown().catch(showFailure);

async function sitDown() {
  await admit(id, root);
  const session = await Session.open(id);
  session.addEventListener("refused", (event) => {
    const status = /** @type {CustomEvent<number>} */ (event).detail;
    showFailure(new ApiError(status, { detail: "The server has closed this game’s line." }));
  });
  const { game, seat } = session.envelope;
  const gameFrame = new GameFrame(root, session, await loadGame(game, "page"), draw);
  if (seat !== null) keep(id, {});

  const showRoster = () => openRoster(session);
  const invite = h("button.small.invite", { onclick: showRoster }, "Invite");
  const parts = [seatsStrip(session, showRoster), clock(session), signalsButton(session)];
  const banner = ending(session);
  const drawAttention = attention(session);
  find("h1").textContent = gameInfo(game).title;
  bar.append(...parts.map(({ element }) => element), invite, muteButton(), ...menu(session));
  root.before(banner.element);

  function draw() {
    gameFrame.draw();
    banner.draw(gameFrame.pageAtRest);
    for (const part of parts) part.draw();
    invite.hidden = seatsToFill(session).length === 0;
    drawAttention();
  }
  session.addEventListener("change", draw);
  draw();
  if (firstTimeWithInvites(session)) showRoster();
}

/** @param {Session} session */
function firstTimeWithInvites(session) {
  const drafts = draftsOf(id, session.envelope.seat);
  const { invites } = keysTo(id);
  if (drafts.recall("invites-shown")) return false;
  const any = seatsToFill(session).some(({ seat }) => Object.hasOwn(invites, seat));
  if (any) drafts.remember("invites-shown", true);
  return any;
}

/** @param {unknown} error */
function showFailure(error) {
  const status = error instanceof ApiError ? error.status : undefined;
  const home = h("a.button", { href: "/" }, "Front page");
  if (status === 404) {
    showMessage(root, "No such game", h("p", "Check that the whole link was copied."), home);
  } else if (status === 401) {
    const why = "The link is incomplete, or the seat has been given to somebody else.";
    const watch = h("button.primary", { onclick: carryOn }, "Carry on without it");
    showMessage(root, "That is not the key to a seat", h("p", why), watch, home);
  } else {
    showMessage(root, "The game cannot be shown", h("p", wordsOf(error)), home);
    if (status === undefined) reportError(error);
  }
}

/** Drop the key that failed: a link's if there is one, and otherwise the one kept here. */
function carryOn() {
  if (!location.hash && placeIn(id).seats.length) forget(id);
  location.replace(location.pathname);
}
