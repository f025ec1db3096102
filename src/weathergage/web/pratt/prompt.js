// The strip over the floor: where the turn has got to, and what to do next.

import { fill, h, prefersStill } from "../common/dom.js";
import { isLaid } from "./orders/arrows.js";
import { isAmiss } from "./orders/warnings.js";
import { isByEye } from "./view.js";
import { someOf } from "./words.js";

/** @import { OrderEditor } from "./orders/order-editor.js" */
/** @typedef {"moved" | "measured"} Playing */
/** @typedef {(editor: OrderEditor) => string | undefined} Tutor gives advice in place of the usual */

const STEPS = { moving: "Move", shooting: "Shoot", measured: "Measure" };

/** @param {(seat: string) => string} nameOf @param {Tutor} [tutor] */
export function prompt(nameOf, tutor) {
  const progress = h("p.progress");
  const words = h("p.next", { id: "prompt", role: "status" });

  /** @param {OrderEditor} editor @param {{playing?: Playing, briefing?: boolean}} state */
  function draw(editor, { playing, briefing }) {
    const { turn, last_turn, phase, sighting } = editor.view;
    const now = playing === "moved" ? "moving" : (playing ?? phase);
    fill(
      progress,
      h("b", `Turn ${turn} of ${last_turn}`),
      Object.entries(STEPS).map(([step, name]) =>
        h("span.step", { "aria-current": step === now ? "step" : null }, name),
      ),
      h(
        "span.sighting",
        [sighting === "lookouts" && "Lookouts", isByEye(editor.view) ? "By eye" : "Assisted"]
          .filter(Boolean)
          .join(" · "),
      ),
    );
    const text = playing ? PLAYING[playing] : (tutor?.(editor) ?? advice(editor, nameOf, briefing));
    if (words.textContent !== text) words.textContent = text;
  }
  return { element: h("div.prompt", progress, words), draw };
}

const PLAYING = {
  moved: "Every ship moves at once.",
  measured: "The referee measures. A red tee is a hit, a white tee a miss.",
};

/** @type {(editor: OrderEditor, nameOf: (seat: string) => string, briefing?: boolean) => string} */
function advice(editor, nameOf, briefing) {
  const { view, envelope, inHand, selected } = editor;
  if (envelope.outcome)
    return "It is over, and every card is face up. Replay shows the true ranges, and how close you came.";
  if (!view.ships.length)
    return "Under lookouts, spectators see the floor once the battle is over.";
  const waiting = `Waiting for ${someOf(envelope.to_act.map(nameOf))}.`;
  if (envelope.seat === null) return `You are watching. ${waiting}`;
  if (!inHand) return `You have no ship left to command. ${waiting}`;
  if (!editor.open) return `Orders given. ${waiting}`;
  if (briefing) return "Read your briefing, then press Take command.";
  const verb = view.phase === "shooting" ? "Fire" : "Move";
  if (editor.command.isHandedOver(inHand))
    return `The computer has this division. Order any others, then press ${verb}.`;
  if (view.phase === "shooting") return gunneryAdvice(editor);
  if (editor.torpedo)
    return "Tap the floor where the enemy will be, not where she is. Then press Move.";
  const several = editor.steered.length > 1 ? `these ${selected.length} ships` : undefined;
  const whose = several ?? editor.division?.name ?? inHand.name;
  if (view.tees.some(({ hit }) => hit === inHand.name))
    return `They have the range of ${whose}, and an S-turn may spoil it. Steer, then press Move.`;
  return `Set a speed and turn for ${whose}, or tap where to steer. Then press Move.`;
}

/** @param {OrderEditor} editor */
function gunneryAdvice(editor) {
  const inHand = editor.arrow;
  if (!inHand)
    return `${editor.inHand?.name} has no gun that can fire. Press Fire when you are ready.`;
  if (isByEye(editor.view)) {
    return prefersStill()
      ? "Press ▷ to watch the move. Tap or drag to lay the arrow, write the range, and press Fire."
      : "Tap or drag the floor to lay the arrow on her, and write the range. Then press Fire.";
  }
  if (!isLaid(inHand.arrow)) {
    return "Tap a ship to aim, and write your guess at the range. Guess long: the shells walk back towards you.";
  }
  const idle = editor.ships.find((ship) => isAmiss(editor, ship));
  const whose = idle && editor.command.nameOf(idle);
  if (whose) return `Check the range. Then lay the guns of ${whose}, or press Fire.`;
  return editor.view.log.length
    ? "The ships have moved, so correct the range, erring long. Then press Fire."
    : "Press Fire when you are content. Err long: the shells walk back towards you.";
}
