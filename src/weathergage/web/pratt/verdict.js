// Why a battle ended as it did, from the cards that the end discloses.

import { t } from "../common/messages.js";
import { nameOfSide } from "../common/names.js";
import { sum } from "../common/numbers.js";
import { goalOf, isMet, standingOf } from "./objectives.js";
import { afloat, isExpected, percentDamaged, sidesIn } from "./view.js";

/** @import { Envelope, View } from "./view.js" */

/** A side's damage, in hundredths of its fleet's points. @type {(view: View, side: string) => number} */
export function percentLost(view, side) {
  const fleet = view.ships.filter((ship) => ship.side === side);
  const damage = sum(fleet, (ship) => ship.damage ?? 0);
  const points = sum(fleet, (ship) => view.classes[ship.class].points);
  return percentDamaged(damage, points);
}

/** Nothing, where the reason speaks for itself. @type {(envelope: Envelope) => string | undefined} */
export function explain(envelope) {
  return (
    [reasonFor(envelope), ...objectivesMissed(envelope)].filter(Boolean).join(" ") || undefined
  );
}

/** @param {Envelope} envelope */
function reasonFor(envelope) {
  const { outcome, view } = envelope;
  const reason = outcome?.reason;
  const award = view.otherwise ? byDefault : onPoints;
  const lastTurn =
    view.visibility || view.otherwise ? t("The last turn has been played.") : t("Night fell.");
  if (reason === "objective") return objectivesMet(envelope);
  if (reason === "disabled") return wreckage(envelope);
  if (reason === "nightfall") return `${lastTurn} ${award(envelope)}`;
  if (reason === "broke-contact") return `${parting(envelope)} ${award(envelope)}`;
  return undefined;
}

/** @param {Envelope} envelope */
function objectivesMet({ view, seats, outcome }) {
  const met = view.objectives.filter(isMet).map((objective) =>
    t("{side} met the objective: {goal}.", {
      side: nameOfSide(seats, objective.side),
      goal: goalOf(objective),
    }),
  );
  return [...met, !outcome?.winner && t("Both did so at once, so it is a draw.")]
    .filter(Boolean)
    .join(" ");
}

/** Those that the reader has not known of until now. @param {Envelope} envelope */
const objectivesMissed = ({ view, seats, side }) =>
  view.objectives
    .filter((objective) => objective.side !== side && !isMet(objective))
    .map((objective) =>
      t("{side}’s objective was: {goal} ({standing}).", {
        side: nameOfSide(seats, objective.side),
        goal: goalOf(objective),
        standing: standingOf(objective),
      }),
    );

/** @param {Envelope} envelope */
function byDefault({ view, seats }) {
  const side = nameOfSide(seats, view.otherwise ?? "");
  return view.objectives.length
    ? t("No objective was met, so {side} wins.", { side })
    : t("{side} had only to hold out.", { side });
}

/** @param {Envelope} envelope */
function wreckage({ view, seats, outcome }) {
  if (!outcome?.winner) return t("Both fleets were wrecked together.");
  const fleet = view.ships.filter(({ side }) => side !== outcome.winner);
  if (!fleet.length) return undefined;
  if (fleet.length === 1) return t("{ship} was wrecked.", { ship: fleet[0].name });
  return t("Every one of {side}’s ships was wrecked.", { side: nameOfSide(seats, fleet[0].side) });
}

/** @param {Envelope} envelope */
function parting({ view, seats }) {
  const absent = sidesIn(view).filter(
    (side) => !view.ships.some((ship) => ship.side === side && (afloat(ship) || isExpected(ship))),
  );
  if (!absent.length) return t("The fleets drew out of range and lost each other.");
  if (absent.length > 1) return t("Neither side has a ship left on the floor.");
  return t("{side} has no ship left on the floor.", { side: nameOfSide(seats, absent[0]) });
}

/** @param {Envelope} envelope */
function onPoints({ view, seats, outcome }) {
  const shares = sidesIn(view).map((side) =>
    t("{side} {percent}%", { side: nameOfSide(seats, side), percent: percentLost(view, side) }),
  );
  const rule = outcome?.winner
    ? t("The less damaged fleet wins.")
    : t("To win, a side must stay on the floor and be {margin} in 100 less damaged.", {
        margin: Math.round(view.rules.ending.margin * 100),
      });
  return `${t("Damage: {shares}.", { shares: shares.join(", ") })} ${rule}`;
}
