// What a captain reads before taking command.

import { t, tc } from "../../common/messages.js";
import { sideName } from "../../common/names.js";
import { h } from "../../common/render.js";
import { missionInFull } from "../mission.js";
import { battleTitle, storedText } from "../stored-text.js";
import { shipsOf } from "../view.js";
import { someShips } from "../words.js";
import { arrivalsAmong } from "./absent.js";
import { conditions } from "./conditions.js";

/** @import { Child } from "../../common/render.js" */
/** @import { Envelope, View } from "../view.js" */

const TURN = [
  [
    tc("phase", "Move."),
    t(
      "Everyone sets a speed and a turn in secret, and all the ships move at once. Under fire, an S-turn spoils the enemy’s range.",
    ),
  ],
  [
    tc("phase", "Shoot."),
    t(
      "Point an arrow and write on it the range in inches from your bow, guessed by eye. Guess long: the first shell flies that far, and each of the rest falls one interval shorter.",
    ),
  ],
  [
    tc("phase", "Measure."),
    t(
      "A red tee marks a hit and a white tee a miss. Damage costs a ship speed and guns, and only her captain knows how much.",
    ),
  ],
];
const SIGHTING = {
  plain: t(
    "Plain sighting: every ship is where you see her. You are on your honour not to measure the screen.",
  ),
  lookouts: t(
    "Lookouts’ sighting: an enemy is shown where your lookouts place her, which is a little out until you hit her. Trust your tees.",
  ),
};
const AIMING = {
  assisted: t(
    "Assisted aiming: tap a ship and the arrow is laid on her. Last turn’s tees stay on the floor.",
  ),
  "by-eye": t(
    "Aiming by eye: when the ships move, the tees are lifted and the chart is put away. Crouch behind your ship (Eye) or stand at the edge of the floor (Stand), and lay the arrow by hand. Judge by her size beside your own ship, and by the floor between you. You never crouch twice alike, so her height on the screen is no guide from one turn to the next. After a salvo, start from where it found her, and watch the move closely: an S-turn can shift her a third of her move and leave no sign.",
  ),
};
const DIVISIONS = t(
  "Your ships sail in divisions: order the leader, and the rest follow. Under each order form, choose how the division turns and fires, or hand it to the computer.",
);
const CLOCK = t(
  "There is a time limit. If this page is open, whatever you have written is sent just before it runs out.",
);
const KEYS = [
  ["0–9", t("write the range")],
  ["A", t("S-turn to port")],
  ["D", t("S-turn to starboard")],
  ["N", t("next ship")],
  ["P", t("previous ship")],
  ["V", t("change the view")],
  [tc("key", "Ctrl+Enter"), t("give the orders")],
  [tc("key", "Esc"), t("skip")],
];

/** A side's own briefing, and at the end the other's. @type {(view: View, side: string | null) => Child} */
export const sealedOrders = ({ briefings = {} }, side) =>
  Object.entries(briefings).map(([whose, text]) =>
    h(
      "div.sealed",
      { "data-side": whose },
      h(
        "h3.eyebrow",
        whose === side
          ? t("For your side only")
          : t("{side}’s briefing", { side: sideName(whose) }),
      ),
      h("p", storedText(text)),
    ),
  );

/** @type {(envelope: Envelope) => Child} */
export function briefing({ view, seat, side, time_limit }) {
  const own = shipsOf(view, seat);
  const ships = someShips(own);
  const command =
    side === "blue"
      ? t("You command {ships}, in blue.", { ships })
      : t("You command {ships}, in red.", { ships });
  return [
    h("h2", battleTitle(view.title)),
    own.length > 0 && h("p.command", { "data-side": side }, command),
    view.briefing && h("p", storedText(view.briefing)),
    sealedOrders(view, side),
    missionInFull(view, side),
    arrivalsAmong(view.ships).map((sentence) => h("p", sentence)),
    conditions(view),
    own.some(({ division }) => division) && h("p", DIVISIONS),
    h("h3.eyebrow", t("Each turn")),
    h(
      "ol",
      TURN.map(([step, words]) => h("li", h("b", step), " ", words)),
    ),
    h("p", AIMING[view.aiming]),
    own.length > 0 && Boolean(time_limit) && h("p", CLOCK),
    h("p.soft", SIGHTING[view.sighting]),
    h(
      "p.row",
      h("a", { href: "/school", target: "_blank" }, t("Learn it in five minutes")),
      "·",
      h("a", { href: "/manual/pratt", target: "_blank" }, t("The rules in full")),
    ),
    h(
      "p.soft.keys",
      KEYS.map(([key, does]) => h("span", h("kbd", key), " ", does)),
    ),
  ];
}
