/** Ending the battle, and why it ends as it does. */

import { confirmDialog } from "../common/dialogs.js";
import { listed, t, tn } from "../common/messages.js";
import { sideName } from "../common/names.js";
import { h } from "../common/render.js";
import { goalOf, isMet } from "../pratt/objectives.js";

/** @import { Outcome } from "../common/envelope.js" */
/** @import { Context } from "./view.js" */
/** @import { View } from "./views.js" */

/** @param {Context} context */
export function endBattleButton(context) {
  const onclick = async () => {
    const text = t(
      "Pending entries take effect and every card is shown to everyone. This cannot be undone.",
    );
    const warned = [...warnings(context), text].join(" ");
    if (await confirmDialog(t("End the battle?"), warned, t("End it"))) {
      context.send({ type: "end-battle", step: null });
    }
  };
  const disabled = context.waiting.some(({ type }) => type === "end-battle");
  return h("button.small.danger", { onclick, disabled }, t("End the battle"));
}

/** What the end might shut out. @param {Context} context */
export function warnings({ envelope, connected, online, waiting, nameOf }) {
  const others = envelope.seats
    .filter(({ seat, kind }) => kind === "person" && envelope.to_act.includes(seat))
    .map(({ seat }) => seat)
    .filter((seat) => seat !== envelope.seat);
  const away = others.filter((seat) => !online || !connected.includes(seat));
  const names = listed(away.map(nameOf));
  const ofOthers = online
    ? tn(
        "{names} is away, and may have entries unsent, which would then be refused.",
        "{names} are away, and may have entries unsent, which would then be refused.",
        away.length,
        { names },
      )
    : t("This device is offline, and cannot tell whether {names} may have entries unsent.", {
        names,
      });
  const ofOwn = tn(
    "This device has {count} action unsent, which will go first.",
    "This device has {count} actions unsent, which will go first.",
    waiting.length,
  );
  return [...(away.length ? [ofOthers] : []), ...(waiting.length ? [ofOwn] : [])];
}

/** The rules say that it is decided, though the room may play on. @param {Context} context */
export function verdictPrompt(context) {
  const { view } = context.envelope;
  const { verdict } = view;
  if (!verdict) return undefined;
  const title = verdict.winner
    ? t("By the rules, {side} has won", { side: sideName(verdict.winner) })
    : t("By the rules, it is a draw");
  return {
    key: `verdict ${verdict.winner} ${verdict.reason}`,
    title,
    body: h("p", grounds(view, verdict)),
    button: endBattleButton(context),
    dismiss: t("Play on"),
  };
}

/** @param {Context} context */
export function explain({ envelope: { outcome, view } }) {
  if (!outcome) return undefined;
  return `${t("It was ended in turn {turn}.", { turn: view.turn })} ${grounds(view, outcome)}`;
}

/**
 * @param {View} view
 * @param {Outcome} outcome
 */
function grounds({ objectives, otherwise, last_turn = Infinity, turn }, { winner, reason }) {
  if (reason === "objective") {
    const met = objectives
      .filter(isMet)
      .filter(({ side }) => !winner || side === winner)
      .map((each) =>
        t("{side} met the objective: {goal}.", { side: sideName(each.side), goal: goalOf(each) }),
      );
    return met.join(" ") || t("An objective has been met.");
  }
  if (reason === "disabled") {
    return winner ? t("One fleet is wrecked.") : t("Both fleets are wrecked.");
  }
  const cause =
    reason === "broke-contact"
      ? t("A side has no ship left on the floor.")
      : turn > last_turn && t("The last turn has been played.");
  const onPoints = winner ? t("The damage decides.") : t("There is no clear winner.");
  const award = otherwise
    ? t("{side} had only to hold out.", { side: sideName(otherwise) })
    : onPoints;
  return [cause, award].filter(Boolean).join(" ");
}
