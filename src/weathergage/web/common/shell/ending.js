/** The banner over a finished game. It covers nothing, so that the last position can be studied. */

import { fill, h } from "../dom.js";
import { download } from "../files.js";
import { gameInfo } from "../games.js";
import { icon } from "../icons.js";
import { goToGame, keysTo } from "../keyring.js";
import { nameOfSide, sidesOf } from "../names.js";
import { announce, attempt } from "../notices.js";
import { play } from "../sound.js";
import { commonReason, verdict } from "../status.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export async function downloadRecord(session) {
  download(`${session.envelope.game}-${session.id}.json`, await session.request("/record"));
}

/** @param {Session} session */
export function ending(session) {
  const element = h("section.ending", { id: "ending", "aria-label": "Result", hidden: true });
  const { played } = gameInfo(session.envelope.game);
  const words = h("div.words");
  const rematch = h("button.primary", { onclick: () => attempt(playAgain) });
  const record = h("button", { onclick: () => attempt(() => downloadRecord(session)) });
  fill(record, icon("download"), "Record");
  const replay = h("a.button", { href: `/replay#game=${session.id}` }, icon("play"), "Replay");
  fill(element, words, h("div.row", played && rematch, replay, record));
  let fresh = session.envelope.outcome === null;

  async function playAgain() {
    const next = session.envelope.next_game ?? (await session.request("/rematch", {})).next_game;
    goToGame(next, { tokens: session.tokens, invites: keysTo(session.id).invites });
  }

  /** @param {import("../types.js").Page | undefined} page Once it has shown the last result. */
  function draw(page) {
    const { envelope, ownSide } = session;
    const { outcome, seat, next_game } = envelope;
    if (!outcome || !page) return;
    const won = outcome.winner !== null && (ownSide === null || outcome.winner === ownSide);
    const title = played || outcome.winner ? verdict(envelope, ownSide) : "The battle is over";
    const reason = commonReason(envelope, ownSide) ?? page.explain?.(envelope) ?? "";
    fill(words, h("h2", title), h("p", reason, " ", played && score(envelope)));
    rematch.hidden = seat === null && !next_game;
    rematch.textContent = !next_game ? "Rematch" : `${seat === null ? "Watch" : "Join"} rematch`;
    rematch.classList.toggle("beckoning", Boolean(next_game));
    element.hidden = false;
    element.classList.toggle("won", played && won);
    if (!fresh) return;
    fresh = false;
    announce(`${title}. ${reason}`);
    play(won ? "win" : "lose");
  }
  return { element, draw };
}

/** @param {import("../types.js").Envelope} envelope */
function score({ seats, score }) {
  const wins = sidesOf(seats).map((side) => [
    h("bdi", nameOfSide(seats, side)),
    ` ${score[side] ?? 0}`,
  ]);
  return h(
    "span.score",
    wins.flatMap((each, index) => (index ? [", ", ...each] : each)),
  );
}
