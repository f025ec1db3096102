// What a captain has to guess the range by, and the guess read back.

import { t, tn } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { crouchingDistance } from "../draw/cameras.js";
import { batteryOf, ladderOf } from "../orders/arrows.js";
import { correctionFor, fallOf, writtenIn } from "../report.js";
import { enemiesOf, hasCover, lastSalvos } from "../view.js";
import { bore, figure, inClauses } from "../words.js";

/** @import { Child } from "../../common/render.js" */
/** @import { Viewpoint } from "../stage/stage.js" */
/** @import { Arrow, OwnShip, View } from "../view.js" */

/** The last fall of shot or, before that, a yardstick that can be used from where the eye is. @type {(view: View, ship: OwnShip, arrow: Arrow, from: Viewpoint) => Child} */
export function guidance(view, ship, { battery }, from) {
  const last = lastSalvos(view, ship, battery);
  if (!last.length) {
    const length = tn(
      "{ship} is {count} inch long.",
      "{ship} is {count} inches long.",
      Math.round(ship.length * 10) / 10,
      { ship: ship.name },
    );
    const isBlind = !enemiesOf(view, ship).length && from !== "eye";
    return [h("b", length), " ", !isBlind && yardstick(view, ship, from)];
  }
  const salvos = inClauses(
    last.map((salvo) =>
      t("{ranges}: {fall}", { ranges: writtenIn(salvo), fall: fallOf(salvo, hasCover(view)) }),
    ),
  );
  const correction = last.length === 1 && correctionFor(last[0], hasCover(view));
  return [h("b", t("Last turn, {salvos}.", { salvos })), " ", correction];
}

/** @type {(view: View, ship: OwnShip, from: Viewpoint) => string} */
function yardstick(view, ship, from) {
  if (from === "chart")
    return t("Count how many of her lengths lie between her bow and the enemy.");
  if (from === "stand") {
    return t(
      "So is her arrow. Picture more laid out to the enemy, each looking shorter than the last.",
    );
  }
  const near = crouchingDistance({ ...ship, card: view.classes[ship.class] }, ship);
  return tn(
    "From here her twin would look half her size at {count} inch, and two-fifths at {far}.",
    "From here her twin would look half her size at {count} inches, and two-fifths at {far}.",
    near,
    { far: Math.round(near * 1.5) },
  );
}

/** The captain's own figures, as the referee will take them. @type {(view: View, ship: OwnShip, arrow: Arrow) => string} */
export function ladderInWords(view, ship, arrow) {
  const reach = figure(batteryOf(view, ship, arrow.battery).range);
  const limit = t("The guns reach {reach}, from the bow.", { reach });
  if (arrow.range === null) return limit;
  const fired = ladderOf(ship, arrow);
  if (!fired.length)
    return [t("No shell is fired: none would clear her own bow."), limit].join(" ");
  const unfired = arrow.shells - fired.length;
  const rest = unfired
    ? tn(
        "{count} shell would be too short to fire.",
        "{count} shells would be too short to fire.",
        unfired,
      )
    : limit;
  return [flight(fired), rest].join(" ");
}

/** @param {number[]} ranges */
function flight(ranges) {
  const [head, foot] = [ranges[0], ranges[ranges.length - 1]].map(figure);
  if (head !== foot) return t("The ladder walks back from {head} to {foot}.", { head, foot });
  return ranges.length > 1
    ? t("Every shell flies {range}.", { range: head })
    : t("One shell flies {range}.", { range: head });
}

/** @type {(view: View, ship: OwnShip, arrow: Arrow) => string} */
export function arrowInBrief(view, ship, { battery, shells, range }) {
  const guns = { shells, bore: bore(batteryOf(view, ship, battery).calibre) };
  return range === null
    ? t("{shells} × {bore} not laid", guns)
    : t("{shells} × {bore} at {range}", { ...guns, range: figure(range) });
}
