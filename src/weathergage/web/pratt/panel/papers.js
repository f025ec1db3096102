// What there is to read beside the floor: the briefing, the log, and the two fleets.

import { h } from "../../common/dom.js";
import { listed } from "../../common/names.js";
import { damageGauge } from "../card/card.js";
import { fallOf, writtenIn } from "../report.js";
import { batteryOf } from "../orders/arrows.js";
import { percentLost } from "../verdict.js";
import { shipNamed, shipsOf, sidesIn } from "../view.js";
import { bore, someOf } from "../words.js";

/** @import { Envelope, Salvo, Ship, View } from "../view.js" */

const TURN = [
  [
    "Move.",
    "Everyone sets a speed and a turn in secret, and all the ships move at once. Under fire, an S-turn spoils the enemy’s range.",
  ],
  [
    "Shoot.",
    "Point an arrow and write on it the range in inches from your bow, guessed by eye. Guess long: the first shell flies that far, and each of the rest falls one interval shorter.",
  ],
  [
    "Measure.",
    "A red tee marks a hit and a white tee a miss. Damage costs a ship speed and guns, and only her captain knows how much.",
  ],
];
const SIGHTING = {
  plain:
    "Plain sighting: every ship is where you see her. You are on your honour not to measure the screen.",
  lookouts:
    "Lookouts’ sighting: an enemy is shown where your lookouts place her, which is a little out until you hit her. Trust your tees.",
};
const AIMING = {
  assisted:
    "Assisted aiming: tap a ship and the arrow is laid on her. Last turn’s tees stay on the floor.",
  "by-eye":
    "Aiming by eye: when the ships move, the tees are lifted and the chart is put away. Crouch behind your ship (Eye) or stand at the edge of the floor (Stand), and lay the arrow by hand. Judge by her size beside your own ship, and by the floor between you. You never crouch twice alike, so her height on the screen is no guide from one turn to the next. After a salvo, start from where it found her, and watch the move closely: an S-turn can shift her a third of her move and leave no sign.",
};
const DIVISIONS =
  "Your ships sail in divisions: order the leader, and the rest follow. Under each order form, choose how the division turns and fires, or hand it to the computer.";
const KEYS = [
  ["0–9", "write the range"],
  ["A", "S-turn to port"],
  ["D", "S-turn to starboard"],
  ["N", "next ship"],
  ["P", "previous ship"],
  ["V", "change the view"],
  ["Ctrl+Enter", "give the orders"],
  ["Esc", "skip"],
];

/** @type {(envelope: Envelope) => HTMLElement[]} */
export function briefing({ view, seat, side }) {
  const own = shipsOf(view, seat).map(({ name }) => name);
  return [
    h("h2", view.title),
    h(
      "p.command",
      { "data-side": side, hidden: !own.length },
      `You command ${someOf(own)}, in ${side}.`,
    ),
    h("p", view.briefing),
    h("p", { hidden: !shipsOf(view, seat).some(({ division }) => division) }, DIVISIONS),
    h("h3.eyebrow", "Each turn"),
    h(
      "ol",
      TURN.map(([step, words]) => h("li", h("b", step), " ", words)),
    ),
    h("p", AIMING[view.aiming]),
    h("p.soft", SIGHTING[view.sighting]),
    h(
      "p.row",
      h("a", { href: "/school", target: "_blank" }, "Learn it in five minutes"),
      "·",
      h("a", { href: "/manual/pratt", target: "_blank" }, "The rules in full"),
    ),
    h(
      "p.soft.keys",
      KEYS.map(([key, does]) => h("span", h("kbd", key), ` ${does}`)),
    ),
  ];
}

/** The seat's own fall of shot, the latest turn first. @type {(view: View) => HTMLElement[]} */
export function log(view) {
  if (!view.log.length)
    return [h("p.soft", "Once you have fired, the fall of your shot is written here.")];
  /** @param {Salvo} salvo */
  const entry = (salvo) => {
    const { calibre } = batteryOf(
      view,
      /** @type {Ship} */ (shipNamed(view, salvo.by)),
      salvo.battery,
    );
    return h(
      "li",
      h("span", h("i", salvo.by), ` ${bore(calibre)} ${writtenIn(salvo)}: `),
      h(Object.keys(salvo.hits).length ? "strong" : "span", fallOf(salvo)),
    );
  };
  const turns = [...new Set(view.log.map(({ turn }) => turn))].reverse();
  return turns.map((turn) =>
    h(
      "div",
      h("h3.eyebrow", `Turn ${turn}`),
      h("ul", view.log.filter((salvo) => salvo.turn === turn).map(entry)),
    ),
  );
}

const FATES = { afloat: "", wrecked: "wrecked", sailed: "sailed away" };

/** Both sides' ships, with as much as is known of each. @type {(view: View, nameOf: (seat: string) => string, inspect: (name: string) => void) => HTMLElement[]} */
export function fleets(view, nameOf, inspect) {
  /** @param {Ship} ship */
  const entry = ({ name, status, damage, class: kind }) =>
    h(
      "li",
      h(
        "button.quiet.small",
        { onclick: () => inspect(name) },
        h("i", name),
        h("small", FATES[status]),
      ),
      damage !== undefined && damageGauge(view.classes[kind], damage),
    );
  return sidesIn(view).map((side) => {
    const ships = view.ships.filter((ship) => ship.side === side);
    const captains = [...new Set(ships.map(({ captain }) => nameOf(captain)))];
    const lost = view.phase === "over" ? ` · ${percentLost(view, side)}% damaged` : "";
    return h(
      "div.fleet",
      { "data-side": side },
      h("h3", listed(captains), h("small", lost)),
      h("ul", ships.map(entry)),
    );
  });
}
