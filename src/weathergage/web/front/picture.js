import { grid } from "../battleships/grid.js";
import { t } from "../common/messages.js";
import { h } from "../common/render.js";

/** A real grid, so that the picture is always what a player will get. */
export function gameInProgress() {
  /** @type {(squares: string, result: "miss" | "hit") => import("../battleships/types.js").Shot[]} */
  const shots = (squares, result) => squares.split(" ").map((square) => ({ square, result }));
  const scene = {
    ships: { Battleship: "B2-E2", Carrier: "C4-G4", Destroyer: "I1-I3" },
    shots: [...shots("A1 D1 G2 E3 A4 J4 H1", "miss"), ...shots("I3 C2 D2", "hit")],
  };
  const hidden = { inert: true, "aria-hidden": true };
  return h(
    "div.picture",
    hidden,
    grid({ variant: "classic", size: 10, lengths: {} }, t("A game in progress"), scene),
  );
}
