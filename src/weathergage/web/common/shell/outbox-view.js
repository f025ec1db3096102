/** The strip under the game: the connection, what waits to be sent, and what was refused. */

import { removeButton } from "../icons.js";
import { t, tn } from "../messages.js";
import { h, redraw } from "../render.js";
import { connectionTrouble } from "../retry.js";

/** @import { GamePage } from "../types.js" */
/** @import { Item } from "./outbox.js" */
/** @import { Session } from "./session.js" */

/** Milliseconds. An action that is answered as usual does not disturb the page. */
const OVERDUE = 2000;

export function connectionStatus() {
  return h("div", { id: "connection", role: "status" }, connectionTrouble());
}

/**
 * @param {Session} session
 * @param {GamePage} page
 */
export function outboxStrip(session, page) {
  const { outbox, envelope } = session;
  const [waiting, refused] = [outbox.waiting(envelope.seat), outbox.refused(envelope.seat)];
  const refusals = refused.map((item) =>
    h(
      "li.refused",
      { key: item.key },
      h(
        "p",
        { role: "alert" },
        h("b", t("Not done: {action}", { action: item.words })),
        h("span", item.refusal),
      ),
      remedy(item, session, page),
      removeButton(t("Dismiss"), () => outbox.dismiss(item)),
    ),
  );
  return h(
    "section.outbox",
    { id: "outbox", "aria-label": t("Unsent actions") },
    refusals.length > 0 && h("ul", refusals),
    waiting.length > 0 && waitingList(waiting, outbox.storageFailed),
  );
}

/**
 * @param {Item} item One that was refused.
 * @param {Session} session
 * @param {GamePage} page
 */
function remedy(item, { outbox, envelope }, page) {
  if (envelope.outcome) return undefined;
  if (item.held) return h("button.small", { onclick: () => outbox.resend(item) }, t("Send again"));
  if (!page.amend || page.canAmend?.(item.action) === false) return undefined;
  const onclick = () => page.amend?.(item.action, () => outbox.dismiss(item));
  return h("button.small", { onclick }, t("Put it right"));
}

/**
 * @param {Item[]} waiting
 * @param {boolean} unstored
 */
function waitingList(waiting, unstored) {
  const [{ key, made }] = waiting;
  const untilOverdue = made + OVERDUE - Date.now();
  if (untilOverdue > 0 && !connectionTrouble()) {
    const attach = () => {
      const timer = setTimeout(redraw, untilOverdue + 50);
      return () => clearTimeout(timer);
    };
    return h("span", { key, attach });
  }
  const count = tn("{count} waiting to be sent", "{count} waiting to be sent", waiting.length);
  return [
    unstored &&
      h(
        "p.waiting",
        { role: "alert", attach: askBeforeLeaving },
        t("Keep this page open: the browser will not store what is waiting."),
      ),
    h(
      "details.waiting",
      h("summary", h("b", count), h("span", waiting.at(-1)?.words)),
      h(
        "ol",
        waiting.map((item) => h("li", { key: item.key }, item.words)),
      ),
    ),
  ];
}

function askBeforeLeaving() {
  const ask = (/** @type {Event} */ event) => event.preventDefault();
  addEventListener("beforeunload", ask);
  return () => removeEventListener("beforeunload", ask);
}
