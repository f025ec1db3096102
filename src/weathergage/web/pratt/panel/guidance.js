// What a captain has to guess the range by, and the guess read back.

import { h } from "../../common/dom.js";
import { counted } from "../../common/names.js";
import { crouchingDistance } from "../draw/cameras.js";
import { correctionFor, fallOf, writtenIn } from "../report.js";
import { batteryOf, ladderOf } from "../orders/arrows.js";
import { lastSalvos } from "../view.js";
import { figure, tenths } from "../words.js";

/** @import { Viewpoint } from "../stage/stage.js" */
/** @import { Arrow, OwnShip, View } from "../view.js" */

/** The last fall of shot or, before that, a yardstick that can be used from where the eye is. @type {(view: View, ship: OwnShip, arrow: Arrow, from: Viewpoint) => HTMLElement} */
export function guidance(view, ship, { battery }, from) {
  const last = lastSalvos(view, ship, battery);
  if (!last.length) {
    const length = h("b", `${ship.name} is ${tenths(ship.length)} inches long. `);
    return h("span", length, yardstick(view, ship, from));
  }
  const falls = last.map((salvo) => `${writtenIn(salvo)}: ${fallOf(salvo)}`);
  const correction = last.length === 1 ? correctionFor(last[0]) : "";
  return h("span", h("b", `Last turn, ${falls.join("; ")}. `), correction);
}

/** @type {(view: View, ship: OwnShip, from: Viewpoint) => string} */
function yardstick(view, ship, from) {
  if (from === "chart") return "Count how many of her lengths lie between her bow and the enemy.";
  if (from === "stand")
    return "So is her arrow. Picture more laid out to the enemy, each looking shorter than the last.";
  const half = crouchingDistance({ ...ship, card: view.classes[ship.class] }, ship);
  return `From here her twin would look half her size at ${half} inches, and two-fifths at ${Math.round(half * 1.5)}.`;
}

/** The captain's own figures, as the referee will take them. @type {(view: View, ship: OwnShip, arrow: Arrow) => string} */
export function ladderInWords(view, ship, arrow) {
  const limit = `The guns reach ${figure(batteryOf(view, ship, arrow.battery).range)}, from the bow.`;
  if (arrow.range === null) return limit;
  const fired = ladderOf(ship, arrow);
  const [head, foot] = [fired[0], fired[fired.length - 1]];
  const unfired = arrow.shells - fired.length;
  if (!fired.length) return `No shell is fired: none would clear her own bow. ${limit}`;
  const ladder =
    head === foot
      ? `${fired.length > 1 ? "Every" : "One"} shell flies ${figure(head)}.`
      : `The ladder walks back from ${figure(head)} to ${figure(foot)}.`;
  const rest = unfired ? `${counted(unfired, "shell")} would be too short to fire.` : limit;
  return `${ladder} ${rest}`;
}
