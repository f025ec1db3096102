// What a captain is told of a move that will end badly.

import { t, tn } from "../../common/messages.js";
import { sum } from "../../common/numbers.js";
import { someShips } from "../words.js";
import { outlookFor } from "./outlook.js";
import { inDanger } from "./torpedo-paths.js";

/** @import { OwnShip, Ship } from "../view.js" */
/** @import { OrderEditor } from "./order-editor.js" */
/** @import { Outlook } from "./outlook.js" */
/** @import { Warning } from "./warnings.js" */

/** The gravest danger gives the question its title. @type {(editor: OrderEditor) => Warning | undefined} */
export function warningOfMoving(editor) {
  /** @param {Outlook["fate"]} fate */
  const thatMeet = (fate) =>
    editor.command.ships.filter((ship) => outlookFor(editor, ship).fate === fate);
  const warnings = [
    ofGrounding(thatMeet("aground")),
    ofEmbaying(thatMeet("embayed")),
    ofCollision(thatMeet("collides")),
    ofTorpedoes([...new Set(inDanger(editor))]),
    ofLeaving(thatMeet("leaves")),
    ofCloseQuarters(editor, thatMeet("may-collide")),
  ].filter((warning) => warning !== undefined);
  if (!warnings.length) return undefined;
  return { ...warnings[0], text: warnings.map(({ text }) => text).join(" ") };
}

/** @param {Ship[]} ships */
const named = (ships) => ({ ships: someShips(ships) });

/** @type {(ships: Ship[], title: string, text: string) => Warning | undefined} */
const question = (ships, title, text) =>
  ships.length ? { text, title, verb: t("Send anyway"), isNew: true } : undefined;

/** @param {Ship[]} ships */
const ofGrounding = (ships) =>
  question(
    ships,
    t("Run aground?"),
    tn(
      "{ships} will run aground and be wrecked.",
      "{ships} will run aground and be wrecked.",
      ships.length,
      named(ships),
    ),
  );

/** @param {Ship[]} ships */
const ofEmbaying = (ships) =>
  question(
    ships,
    t("Run aground?"),
    tn(
      "{ships} will have no way to clear the land next move.",
      "{ships} will have no way to clear the land next move.",
      ships.length,
      named(ships),
    ),
  );

/** @param {Ship[]} ships */
const ofCollision = (ships) =>
  question(
    ships,
    t("Risk a collision?"),
    tn("{ships} will collide.", "{ships} will collide.", ships.length, named(ships)),
  );

/** @param {Ship[]} ships */
const ofTorpedoes = (ships) =>
  question(
    ships,
    t("A friend is in the way"),
    t("Your own side’s torpedoes may hit {ships}.", named(ships)),
  );

/** @param {Ship[]} ships */
function ofLeaving(ships) {
  const text = tn(
    "{ships} will sail off the floor and out of the battle.",
    "{ships} will sail off the floor and out of the battle.",
    ships.length,
    named(ships),
  );
  const warning = question(ships, t("Leave the floor?"), text);
  return warning && { ...warning, verb: t("Sail away") };
}

/** It is only a guess, so it is worth a question only if it would wreck her. @type {(editor: OrderEditor, ships: OwnShip[]) => Warning | undefined} */
function ofCloseQuarters(editor, ships) {
  const { classes, rules } = editor.view;
  const others = [...new Set(ships.flatMap((ship) => outlookFor(editor, ship).fouls))];
  const text = tn(
    "If {others} holds her course, she will collide with {ships}.",
    "If {others} hold their course, they will collide with {ships}.",
    others.length,
    { ...named(ships), others: named(others).ships },
  );
  /** @param {OwnShip} ship */
  const wouldBeWrecked = (ship) => {
    const tons = sum(outlookFor(editor, ship).fouls, (other) => classes[other.class].tons);
    return ship.damage + tons * (rules.collisions?.tons ?? 0) >= classes[ship.class].points;
  };
  const warning = question(ships, t("Risk a collision?"), text);
  return warning && { ...warning, isNew: ships.some(wouldBeWrecked) };
}
