/** The banner over a finished game. It covers nothing, so that the last position can be studied. */

import { ratingNews } from "../../strangers/ratings.js";
import { newOpponentLink } from "../../strangers/rematch.js";
import { download } from "../files.js";
import { gameInfo } from "../games.js";
import { icon } from "../icons.js";
import { goToGame, keysTo } from "../keyring.js";
import { t } from "../messages.js";
import { nameOfSide, sidesOf } from "../names.js";
import { attempt } from "../notices.js";
import { h } from "../render.js";
import { commonReason, verdict } from "../status.js";

/** @import { Envelope } from "../envelope.js" */
/** @import { GamePage } from "../types.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session */
export async function downloadRecord(session) {
  download(`${session.envelope.game}-${session.id}.json`, await session.request("/record"));
}

/**
 * @param {Session} session One whose game is over.
 * @param {GamePage} page
 */
export function resultOf({ envelope, ownSide }, page) {
  const winner = envelope.outcome?.winner ?? null;
  const { played } = gameInfo(envelope.game);
  return {
    won: winner !== null && (ownSide === null || winner === ownSide),
    title: played || winner ? verdict(envelope, ownSide) : t("The battle is over"),
    reason: commonReason(envelope, ownSide) ?? page.explain?.() ?? "",
  };
}

/**
 * @param {Session} session
 * @param {GamePage} page
 */
export function ending(session, page) {
  const { id, envelope } = session;
  const { played } = gameInfo(envelope.game);
  const { won, title, reason } = resultOf(session, page);
  const save = () => attempt(() => downloadRecord(session));
  return h(
    "section.ending",
    { id: "ending", "aria-label": t("Result"), class: { won: played && won } },
    h(
      "div.words",
      h("h2", title),
      h(
        "p",
        reason,
        " ",
        played && !envelope.campaign && score(envelope),
        envelope.strangers && h("span.rating", { role: "status" }, ratingNews(session)),
      ),
    ),
    h(
      "div.row",
      played && waysOn(session),
      h("a.button", { href: `/replay#game=${id}` }, icon("play"), t("Replay")),
      // Translators: a button that downloads the game's record, as a file.
      h("button", { onclick: save }, icon("download"), t("Record")),
    ),
  );
}

/** @param {Session} session */
function waysOn(session) {
  const { campaign, strangers, seat, game } = session.envelope;
  if (campaign) {
    return h("a.button.primary", { href: `/campaign#${campaign}` }, t("Back to the campaign"));
  }
  return [rematchButton(session), strangers && seat !== null && newOpponentLink(game)];
}

/** @param {Session} session */
function rematchButton(session) {
  const { seat, next_game } = session.envelope;
  if (seat === null && !next_game) return undefined;
  const join = seat === null ? t("Watch rematch") : t("Join rematch");
  return h(
    "button.primary",
    { class: { beckoning: next_game }, onclick: () => attempt(() => playAgain(session)) },
    next_game ? join : t("Rematch"),
  );
}

/** @param {Session} session */
async function playAgain(session) {
  const next = session.envelope.next_game ?? (await session.request("/rematch", {})).next_game;
  goToGame(next, { tokens: session.tokens, invites: keysTo(session.id).invites });
}

/** @param {Envelope} envelope */
function score({ seats, score }) {
  const wins = sidesOf(seats).map((side, index) => [
    index > 0 && ", ",
    h("bdi", nameOfSide(seats, side)),
    ` ${score[side] ?? 0}`,
  ]);
  return h("span.score", wins);
}
