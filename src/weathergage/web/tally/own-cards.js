/** A captain's cards, under the news of them. News counts as told once it has been on his screen. */

import { t } from "../common/messages.js";
import { h, redraw } from "../common/render.js";
import { cardWithReports, keyOf, reportList, telling } from "./reports.js";
import { isInPlay } from "./view.js";

/** @import { Context } from "./view.js" */
/** @import { NumberedReport } from "./views.js" */

/** Milliseconds before a word that went unanswered is sent again. */
const PATIENCE = 3000;

export class OwnCards {
  /** The period in which each report was first on the screen. @type {Map<string, number>} */
  #shownIn = new Map();
  /** The ships whose news is in the window. @type {Set<string>} */
  #inSight = new Set();
  /** What is being sent, or was a moment ago. */
  #sending = "";
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** How many reports he has yet to be shown. */
  get unseen() {
    const { reports } = this.#context.envelope.view;
    return reports.filter((each) => !each.told && !this.#shownIn.has(keyOf(each))).length;
  }

  view() {
    const { view, seat } = this.#context.envelope;
    const ships = view.ships.filter(({ captain }) => captain === seat);
    /** @type {(name: string, news: boolean) => NumberedReport[]} */
    const reportsOf = (name, news) =>
      view.reports.filter((each) => each.ship === name && this.#isNews(each) === news);
    const another = view.refereed
      ? t("You have no ship left. Ask the referee for another: her card will appear here.")
      : t("You have no ship left. You can take another with “Enlist a ship”.");
    return h(
      "section.own-cards",
      { "aria-label": t("Your ships"), attach: followVisibility, drawn: () => this.#tell() },
      ships.map(({ name }) => this.#news(name, reportsOf(name, true))),
      !ships.some(isInPlay) && h("p.notice.card", another),
      h(
        "div.cards",
        ships.map((ship) => cardWithReports(ship, view, reportsOf(ship.name, false))),
      ),
    );
  }

  /** It is news until a turn after he has seen it, however old. @param {NumberedReport} report */
  #isNews(report) {
    const since = this.#shownIn.get(keyOf(report)) ?? (report.told ? report.period : Infinity);
    return since >= this.#context.envelope.view.period - 1;
  }

  /**
   * @param {string} ship
   * @param {NumberedReport[]} reports
   */
  #news(ship, reports) {
    const attach = (/** @type {Element} */ element) => {
      const observer = new IntersectionObserver((changes) => {
        if (changes.at(-1)?.isIntersecting) this.#inSight.add(ship);
        else this.#inSight.delete(ship);
        redraw();
      });
      observer.observe(element);
      return () => {
        observer.disconnect();
        this.#inSight.delete(ship);
      };
    };
    return (
      reports.length > 0 &&
      h("div.news", { key: ship, attach }, h("p.eyebrow", h("bdi", ship)), reportList(reports))
    );
  }

  async #tell() {
    const { envelope, online, post } = this.#context;
    const { reports, period } = envelope.view;
    const untold = reports.filter(({ told }) => !told);
    const onScreen = document.hidden ? [] : untold.filter(({ ship }) => this.#inSight.has(ship));
    for (const key of onScreen.map(keyOf).filter((key) => !this.#shownIn.has(key))) {
      this.#shownIn.set(key, period);
      redraw();
    }
    const shown = untold.filter((report) => this.#shownIn.has(keyOf(report)));
    const sending = shown.map(keyOf).join();
    if (!online || !sending || sending === this.#sending) return;
    this.#sending = sending;
    await post(telling(shown));
    setTimeout(() => {
      if (this.#sending === sending) this.#sending = "";
      redraw();
    }, PATIENCE);
  }
}

function followVisibility() {
  document.addEventListener("visibilitychange", redraw);
  return () => document.removeEventListener("visibilitychange", redraw);
}
