/** What has changed: for a referee to read out, and on a captain's own cards. */

import { h } from "../common/dom.js";
import { announce } from "../common/notices.js";
import { play } from "../common/sound.js";
import { shipCard } from "../pratt/card/card.js";
import { drawing } from "./drawing.js";
import { isKnown, isNews } from "./view.js";

/** @import { SeatContext } from "../common/types.js" */
/** @import { Card } from "../pratt/view.js" */
/** @import { Envelope, Part, Report, Ship } from "./view.js" */

/** @type {(context: SeatContext, first: Envelope) => Part} */
export function readOut(context, first) {
  let envelope = first;
  const [toRead, sent] = [h("ul.reports.to-read"), h("ul.reports")];
  const [title, summary] = [h("h3.eyebrow"), h("summary")];
  const folded = h("details", summary, sent);
  const done = h("button.small", { onclick: dismiss }, "All told");
  const element = h("section.read-out.card", { "aria-label": "Read out" }, [
    h("header", title, done),
    toRead,
    folded,
  ]);
  const [drawToRead, drawSent] = [toRead, sent].map((list) =>
    drawing(list, (/** @type {Report[]} */ reports) =>
      reports.map(({ ship, heading, line }) =>
        h("li", h("p.soft", heading), h("p", h("b", h("bdi", ship), ": "), line)),
      ),
    ),
  );

  function dismiss() {
    context.remember("told", envelope.view.reports.length);
    update(envelope);
  }

  /** @type {Part["update"]} */
  function update(fresh) {
    envelope = fresh;
    const { view, seats } = envelope;
    const joined = new Set(seats.filter(({ kind }) => kind === "person").map(({ seat }) => seat));
    const phones = new Map(view.ships.map(({ name, captain }) => [name, joined.has(captain)]));
    const untold = view.reports
      .slice(context.recall("told") ?? 0)
      .filter((report) => isNews(report, view));
    const byPhone = untold.filter(({ ship }) => phones.get(ship));
    drawToRead(untold.filter(({ ship }) => !phones.get(ship)));
    drawSent(byPhone);
    title.textContent = byPhone.length < untold.length ? "No phone: read out, quietly" : "Reports";
    summary.textContent = `${byPhone.length} sent by phone`;
    folded.hidden = byPhone.length === 0;
    element.hidden = untold.length === 0;
  }

  return { element, update };
}

/** @type {(first: Envelope) => Part} */
export function ownCards(first) {
  const element = h("section.own-cards", { "aria-label": "Your ships" });
  let heard = first.view.reports.length;
  const draw = drawing(element, (/** @type {Parameters<typeof cardWithNews>[]} */ cards) =>
    cards.map((parts) => cardWithNews(...parts)),
  );

  /** @type {Part["update"]} */
  function update({ view, seat }) {
    const own = view.ships.filter(({ captain }) => captain === seat);
    draw(
      own.map((ship) => {
        const reports = view.reports.filter((report) => report.ship === ship.name);
        const news = reports.filter((report) => isNews(report, view));
        const past = reports.filter((report) => !news.includes(report));
        return [ship, view.classes[ship.class], news, past];
      }),
    );
    const fresh = view.reports.slice(heard);
    heard = view.reports.length;
    for (const { ship, line } of fresh) announce(`${ship}: ${line}`);
    // The same soft note for any news: a crash would tell the whole room how hard she was hit.
    if (fresh.length) play("signal");
  }

  return { element, update };
}

/** @type {(ship: Ship, card: Card, news: Report[], past: Report[]) => HTMLElement} */
export function cardWithNews(ship, card, news, past) {
  const { name, side, status } = ship;
  return h(
    "div.card-with-news",
    news.length > 0 && h("div.news", h("p.eyebrow", h("bdi", name)), reportList(news)),
    status !== "afloat" && h("p.fate", FATES[status]),
    shipCard(card, { name, side, condition: isKnown(ship) ? ship : undefined }),
    past.length > 0 && h("details", h("summary", "Earlier reports"), reportList(past)),
  );
}

export const FATES = { afloat: "Afloat", wrecked: "Wrecked", sailed: "Sailed away" };

/** @param {Report[]} reports */
function reportList(reports) {
  const item = (/** @type {Report} */ { heading, line }) =>
    h(
      "li",
      h("p.soft", heading),
      h(
        "p.line",
        line.split(/(?<=\. )/).map((sentence) => h("span", sentence)),
      ),
    );
  return h("ul.reports", reports.map(item).reverse());
}
