// Figures as a captain would say them.

import { listed, LOCALE, t, tc, tn } from "../common/messages.js";

/** @import { Helm } from "./orders/moves.js" */
/** @import { Move } from "./view.js" */

const MOST_NAMED = 3;
const hundredths = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 2 });
const oneDecimal = new Intl.NumberFormat(LOCALE, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

/** @param {number} number */
export const figure = (number) => hundredths.format(number);

/** @param {number} number */
export const tenths = (number) => oneDecimal.format(number);

/** "52.5", or "48 to 52.5": the least and the most of some ranges. @param {number[]} ranges */
export function fromTo(ranges) {
  const [least, most] = [Math.min(...ranges), Math.max(...ranges)].map(figure);
  return least === most ? least : t("{least} to {most}", { least, most });
}

/** @param {number} calibre */
export const bore = (calibre) => t("{inches}″", { inches: figure(calibre) });

/** "Ajax, Achilles and 3 more". @param {string[]} names */
export function someOf(names) {
  if (names.length <= MOST_NAMED) return listed(names);
  const named = names.slice(0, MOST_NAMED - 1);
  return listed([...named, tn("{count} more", "{count} more", names.length - named.length)]);
}

/** @param {{name: string}[]} ships */
export const someShips = (ships) => someOf(ships.map(({ name }) => name));

/** @param {{turn: number, phase: string}} when */
export function phaseName({ turn, phase }) {
  return phase === "moving"
    ? t("Turn {turn}, moving", { turn })
    : t("Turn {turn}, shooting", { turn });
}

/** @param {number} turn degrees to starboard */
export function helmOrder(turn) {
  const degrees = Math.round(Math.abs(turn) * 10) / 10;
  if (!degrees) return tc("helm", "straight");
  return turn > 0 ? t("{degrees}° stbd", { degrees }) : t("{degrees}° port", { degrees });
}

/** How far an S-turn shifts her. @param {number} starboard inches */
export function sidestep(starboard) {
  const inches = tenths(Math.abs(starboard));
  return starboard > 0 ? t("{inches}″ stbd", { inches }) : t("{inches}″ port", { inches });
}

/** As it was ordered, arc by arc. @param {Move} move */
export const moveInBrief = (move) => inBrief(move, move.turns.map(helmOrder));

/** As it stands on the dials. @param {Helm} helm */
export function helmInBrief(helm) {
  const { turn, swerve } = helm;
  const turns = turn ? [helmOrder(turn)] : [];
  if (swerve) turns.push(swerve > 0 ? t("S stbd") : t("S port"));
  return inBrief(helm, turns);
}

/** @type {(order: Move | Helm, turns: string[]) => string} */
function inBrief({ speed, torpedoes, smoke }, turns) {
  const launched = torpedoes.length && tn("{count} torp", "{count} torp", torpedoes.length);
  return [t("{speed} kn", { speed }), turns.join(", "), launched, smoke && tc("order", "smoke")]
    .filter(Boolean)
    .join(" · ");
}

/** One or more, between semicolons, which each language spaces in its own way. @param {string[]} clauses */
export const inClauses = (clauses) =>
  clauses.reduce((first, second) => t("{first}; {second}", { first, second }));
