/** Calling back a player who has looked away: the tab's title, and the bell. */

import { gameInfo } from "../games.js";
import { nameOf } from "../names.js";
import { announce } from "../notices.js";
import { play } from "../sound.js";
import { isMyTurn, verdict } from "../status.js";

/** Nobody looks away in less, and a bell after each of the computer's answers would be a plague. */
const GLANCE = 1000;

/** @param {import("./session.js").Session} session */
export function attention(session) {
  const { title } = gameInfo(session.envelope.game);
  /** @type {number | undefined} */
  let waitingSince;
  let rematchKnown = Boolean(session.envelope.next_game);

  function headline() {
    const { envelope, hotSeat, handOverTo, ownSide } = session;
    if (envelope.next_game) return "Rematch";
    if (envelope.outcome) return verdict(envelope, ownSide);
    if (hotSeat) return `${nameOf(envelope.seats, handOverTo ?? envelope.seat ?? "")}’s turn`;
    if (envelope.seat === null) return "Watching";
    return isMyTurn(envelope) ? "● Your turn" : undefined;
  }

  return function draw() {
    const { envelope, hotSeat } = session;
    document.title = [headline(), title, "Weathergage"].filter(Boolean).join(" · ");
    if (envelope.next_game && !rematchKnown) {
      rematchKnown = true;
      announce("A rematch is ready.");
      play("signal");
    }
    if (!isMyTurn(envelope)) {
      waitingSince ??= performance.now();
    } else if (waitingSince !== undefined) {
      announce("Your turn.");
      if (!hotSeat && performance.now() - waitingSince > GLANCE) play("turn", 0.5);
      waitingSince = undefined;
    }
  };
}
