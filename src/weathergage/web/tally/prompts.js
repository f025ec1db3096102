/** What the room is waiting for: ships to put on the floor, cards to hand out, a battle to end. */

import { t } from "../common/messages.js";
import { h } from "../common/render.js";
import { shortLength, unitOf } from "../pratt/tape.js";
import { verdictPrompt } from "./ending.js";
import { presentPeriod, when } from "./periods.js";
import { seatsPrompt } from "./printing.js";

/** @import { Child } from "../common/render.js" */
/** @import { Context } from "./view.js" */

/**
 * @typedef {object} Prompt
 * @property {string} key By which this device remembers that it was dismissed.
 * @property {string} title
 * @property {Child} body
 * @property {Child} [button]
 * @property {string} [dismiss] The word for that.
 */

/** @type {(context: Context) => Prompt[]} */
export function promptsFor(context) {
  const dismissed = context.recall("dismissed") ?? [];
  const all = [arrivalsPrompt(context), verdictPrompt(context), seatsPrompt(context)];
  return all.flatMap((prompt) => (prompt && !dismissed.includes(prompt.key) ? prompt : []));
}

/**
 * @param {Context} context
 * @param {Prompt} prompt
 */
export function promptCard({ recall, remember }, { key, title, body, button, dismiss }) {
  const onclick = () => remember("dismissed", [...(recall("dismissed") ?? []), key]);
  return h(
    "section.notice.card.prompt",
    { key, "aria-label": title },
    h("h3", title),
    body,
    h("div.row", button, h("button.small", { onclick }, dismiss ?? t("Hide"))),
  );
}

/** With no referee, each captain puts down his own. @param {Context} context */
function arrivalsPrompt(context) {
  const { view, seat, side } = context.envelope;
  const { turn } = when(presentPeriod(context));
  const unit = unitOf(view.rules);
  const tenth = (/** @type {number} */ inches) =>
    shortLength(unit === "in" ? Number(inches.toFixed(1)) : inches, unit);
  const lines = view.ships.flatMap(({ name: ship, arrives, start, captain }) => {
    const isHis = side === null || (!view.refereed && captain === seat);
    if (!start || arrives !== turn || !isHis) return [];
    const place = { x: tenth(start.x), y: tenth(start.y), heading: Math.round(start.heading) };
    const figures = { ship, ...place };
    return t(
      "{ship}: {x} from the west wall, {y} from the south wall, heading {heading}°.",
      figures,
    );
  });
  if (lines.length === 0) return undefined;
  return {
    key: `arrivals ${turn}`,
    title: t("Turn {turn}: put these on the floor", { turn }),
    body: lines.map((line) => h("p", line)),
    dismiss: t("Done"),
  };
}
