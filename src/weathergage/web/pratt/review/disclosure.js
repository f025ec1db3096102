// The words for one moment of a finished battle: a caption, and every order with its result.

import { h } from "../../common/dom.js";
import { capitalised, counted, listed } from "../../common/names.js";
import { newly } from "../report.js";
import { helmOf, moveOf } from "../orders/moves.js";
import { afloat, orderFor, shipNamed, sidesIn } from "../view.js";
import { bore, errorInWords, figure, moveInBrief, someOf, tenths } from "../words.js";

/** @import { OwnShip, Ship, View } from "../view.js" */
/** @import { Moment, Shell, Shot, Turn } from "./history.js" */

/** @type {(moment: Moment, earlier: View) => string} */
export function captionOf({ view, turn, happened }, earlier) {
  if (!turn) return `${view.title}: the start.`;
  /** @type {(ships: {name: string}[], one: string, several: string) => string[]} */
  const news = (ships, one, several) => {
    const names = [...new Set(ships.map(({ name }) => name))];
    return names.length ? [`${someOf(names)} ${names.length > 1 ? several : one}.`] : [];
  };
  const torpedoed = happened === "moved" ? turn.torpedo_hits.map(({ hit }) => ({ name: hit })) : [];
  return [
    `Turn ${turn.turn}:`,
    happened === "moved" ? "the ships move." : `${hitsTaken(view)}.`,
    ...news(torpedoed, "is torpedoed", "are torpedoed"),
    ...news(newly(view, earlier, "wrecked"), "is wrecked", "are wrecked"),
    ...news(newly(view, earlier, "sailed"), "sails away", "sail away"),
  ].join(" ");
}

/** @param {View} view */
function hitsTaken(view) {
  const struck = view.tees.flatMap(({ hit }) => shipNamed(view, hit) ?? []);
  const sides = sidesIn(view).flatMap((side) => {
    const own = struck.filter((ship) => ship.side === side);
    const who = new Set(own).size === 1 ? own[0].name : capitalised(side);
    return own.length ? [`${who} takes ${counted(own.length, "hit")}`] : [];
  });
  return listed(sides) || "every shell misses";
}

/** @type {(moment: Moment, earlier: View) => HTMLElement[]} */
export function ordersOf({ view, turn, happened }, earlier) {
  if (!turn) return [h("h2", view.title), h("p", view.briefing)];
  const entries = earlier.ships.filter(afloat).flatMap((ship) => {
    const lines = happened === "moved" ? moveLines(turn, ship) : shotLines(turn, ship);
    const name = h("i.command", { "data-side": ship.side }, ship.name);
    const paragraphs = lines.map((line) => h("p", line));
    return lines.length ? [h("li", name, paragraphs)] : [];
  });
  const phase = happened === "moved" ? "moving" : "shooting";
  return [h("h2.eyebrow", `Turn ${turn.turn}, ${phase}`), h("ul", entries)];
}

/** @type {(turn: Turn, ship: Ship) => string[]} */
function moveLines({ move, torpedo_hits }, ship) {
  return [
    moveInBrief(moveOf(helmOf(/** @type {OwnShip} */ (ship), orderFor(move, ship)))),
    ...torpedo_hits
      .filter(({ by }) => by === ship.name)
      .map(({ hit, damage }) => `Her torpedo hits ${hit}: ${figure(damage)} damage.`),
  ];
}

/** @type {(turn: Turn, ship: Ship) => string[]} */
const shotLines = ({ arrows }, ship) =>
  arrows.filter(({ by }) => by === ship.name).map((shot) => `${guessIn(shot)} ${blows(shot)}`);

/** @param {Shot} shot */
function guessIn({ shells, calibre, range, target, true_range, error }) {
  const written = `${shells.length} × ${bore(calibre)} at ${figure(range)}.`;
  if (true_range === null || error === null) return written;
  const ladder = `the ladder’s middle was ${errorInWords(error)}`;
  return `${written} ${target} lay at ${tenths(true_range)}, so ${ladder}.`;
}

/** @param {Shot} shot */
function blows({ shells }) {
  /** @param {Shell} shell */
  const kind = ({ hit, armour, penetrated }) =>
    `${hit}’s ${armour}, ${penetrated ? "penetrating" : "not penetrating"}`;
  const hits = shells.filter(({ hit }) => hit);
  const sentences = [...new Set(hits.map(kind))].map((each) => {
    const alike = hits.filter((shell) => kind(shell) === each);
    const damage = alike.reduce((sum, shell) => sum + (shell.damage ?? 0), 0);
    return `${counted(alike.length, "hit")} on ${each}: ${figure(damage)} damage.`;
  });
  return sentences.join(" ") || "No hits.";
}
