// The strip over the floor: where the turn has got to, and what to do next.

import { t, tc, tn } from "../common/messages.js";
import { h } from "../common/render.js";
import { isMyTurn } from "../common/status.js";
import { prefersStill } from "../common/theme.js";
import { isLaid } from "./orders/arrows.js";
import { hasNothingToOrder } from "./orders/stand-by.js";
import { isAmiss } from "./orders/warnings.js";
import { divisionName } from "./stored-text.js";
import { enemiesOf, isByEye, isExpected, shipsOf } from "./view.js";
import { someOf } from "./words.js";

/** @import { Child } from "../common/render.js" */
/** @import { SeatContext } from "../common/types.js" */
/** @import { Film } from "./film/film.js" */
/** @import { OrderEditor } from "./orders/order-editor.js" */
/** @import { OwnShip, View } from "./view.js" */

const STEPS = {
  moving: tc("phase", "Move"),
  shooting: tc("phase", "Shoot"),
  measured: tc("phase", "Measure"),
};
const PLAYING = {
  moved: t("Every ship moves at once."),
  measured: t("The referee measures. A red tee is a hit, a white tee a miss."),
};

/** @param {View} view @param {Film["of"] | undefined} playing @param {string} advice @param {Child} mission */
export function prompt(view, playing, advice, mission) {
  const now = playing === "moved" ? "moving" : (playing ?? view.phase);
  const terms = [
    view.sighting === "lookouts" && t("Lookouts"),
    isByEye(view) ? t("By eye") : t("Assisted"),
  ];
  return h(
    "div.prompt",
    h(
      "p.progress",
      h("b", t("Turn {turn} of {last}", { turn: view.turn, last: view.last_turn })),
      Object.entries(STEPS).map(([step, name]) =>
        h("span.step", { "aria-current": step === now ? "step" : null }, name),
      ),
      h("span.sighting", terms.filter(Boolean).join(" · ")),
    ),
    mission,
    h("p.next", { id: "prompt", role: "status" }, playing ? PLAYING[playing] : advice),
  );
}

/** @type {(editor: OrderEditor, context: Pick<SeatContext, "nameOf" | "sent">, briefing: boolean) => string} */
export function adviceFor(editor, { nameOf, sent }, briefing) {
  const { view, envelope, inHand } = editor;
  if (envelope.outcome) {
    return t(
      "It is over, and every card is face up. Replay shows the true ranges, and how close you came.",
    );
  }
  if (!view.ships.length) {
    return view.sighting === "lookouts"
      ? t("Under lookouts, spectators see the floor once the battle is over.")
      : t(
          "Ships can be hidden in this battle. So that nobody gives them away, spectators see them once it is over.",
        );
  }
  if (!isMyTurn(envelope)) {
    const names = someOf(envelope.to_act.map(nameOf));
    return [whyIdle(editor), t("Waiting for {names}.", { names })].join(" ");
  }
  if (sent) return t("Your orders are on their way.");
  if (briefing) return t("Read your briefing, then press Take command.");
  if (!inHand)
    return [whyIdle(editor), t("The page answers for you, so that the enemy cannot tell.")].join(
      " ",
    );
  if (hasNothingToOrder(editor)) return t("You have no guns, so the page holds fire for you.");
  if (editor.command.isHandedOver(inHand)) {
    return view.phase === "shooting"
      ? t("The computer has this division. Order any others, then press Fire.")
      : t("The computer has this division. Order any others, then press Move.");
  }
  return view.phase === "shooting" ? gunneryAdvice(editor, inHand) : helmAdvice(editor, inHand);
}

/** @param {OrderEditor} editor */
function whyIdle({ view, envelope, inHand }) {
  if (envelope.seat === null) return t("You are watching.");
  if (inHand) return t("Orders given.");
  const due = shipsOf(view, envelope.seat)
    .filter(isExpected)
    .map(({ arrives = 0 }) => arrives);
  return due.length
    ? t("You have no ship until turn {turn}.", { turn: Math.min(...due) })
    : t("You have no ship left to command.");
}

/** @param {OrderEditor} editor @param {OwnShip} ship */
function helmAdvice({ view, selection, torpedo }, ship) {
  if (torpedo)
    return t("Tap the floor where the enemy will be, not where she is. Then press Move.");
  const underFire = view.tees.some(({ hit }) => hit === ship.name);
  if (selection.steered.length > 1) {
    const count = selection.ships.length;
    return underFire
      ? tn(
          "They have the range of this ship, and an S-turn may spoil it. Steer, then press Move.",
          "They have the range of these {count} ships, and an S-turn may spoil it. Steer, then press Move.",
          count,
        )
      : tn(
          "Set a speed and turn for this ship, or tap where to steer. Then press Move.",
          "Set a speed and turn for these {count} ships, or tap where to steer. Then press Move.",
          count,
        );
  }
  const whose = { name: selection.division ? divisionName(selection.division.name) : ship.name };
  return underFire
    ? t("They have the range of {name}, and an S-turn may spoil it. Steer, then press Move.", whose)
    : t("Set a speed and turn for {name}, or tap where to steer. Then press Move.", whose);
}

/** @param {OrderEditor} editor @param {OwnShip} ship */
function gunneryAdvice(editor, ship) {
  const { view, command, arrow: inHand } = editor;
  const isBlind = !enemiesOf(view, ship).length;
  if (isBlind && !(inHand && isLaid(inHand.arrow))) {
    if (!inHand) return t("No enemy is in sight.");
    return view.contacts.length
      ? t("No enemy is in sight. Hold fire, or tap her mark and write a range to fire blind.")
      : t("No enemy is in sight. Hold fire, or aim and write a range to fire blind.");
  }
  if (!inHand)
    return t("{ship} has no gun that can fire. Press Fire when you are ready.", {
      ship: ship.name,
    });
  if (isBlind) {
    return view.visibility
      ? t(
          "You are firing blind, and your flashes will show where you are. Press Fire if you are sure.",
        )
      : t("You are firing blind, and will not be told of any hit. Press Fire if you are sure.");
  }
  if (isByEye(view)) {
    return prefersStill()
      ? t(
          "Press ▷ to watch the move. Tap or drag to lay the arrow, write the range, and press Fire.",
        )
      : t("Tap or drag the floor to lay the arrow on her, and write the range. Then press Fire.");
  }
  if (!isLaid(inHand.arrow)) {
    return t(
      "Tap a ship to aim, and write your guess at the range. Guess long: the shells walk back towards you.",
    );
  }
  const idle = command.ships.find((each) => isAmiss(editor, each));
  if (idle) {
    const name = command.nameOf(idle);
    return t("Check the range. Then lay the guns of {name}, or press Fire.", { name });
  }
  return view.log.length
    ? t("The ships have moved, so correct the range, erring long. Then press Fire.")
    : t("Press Fire when you are content. Err long: the shells walk back towards you.");
}
