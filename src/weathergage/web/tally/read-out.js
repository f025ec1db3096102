/** The reports that no captain's phone has shown, for a referee to read out. */

import { t } from "../common/messages.js";
import { h, redraw } from "../common/render.js";
import { Pause } from "./pause.js";
import { reportHeading } from "./report-words.js";
import { keyOf, namedReport, telling } from "./reports.js";
import { shipNamed } from "./view.js";

/** @import { Context } from "./view.js" */
/** @import { NumberedReport } from "./views.js" */

/** Milliseconds that a phone which is connected has to show a report, before it is listed. */
const GRACE = 4000;
const PAUSE = 700;

export class ReadOut {
  /** Reports whose phones may be about to answer. @type {Set<string>} */
  #awaited = new Set();
  /** @type {Set<string> | undefined} */
  #known;
  #pause = new Pause(PAUSE);
  #context;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  receive() {
    const { envelope, connected } = this.#context;
    const { view } = envelope;
    const known = this.#known;
    this.#known = new Set(view.reports.map(keyOf));
    const awaited = view.reports
      .filter((report) => known && !known.has(keyOf(report)))
      .filter(({ ship }) => connected.includes(shipNamed(view, ship)?.captain ?? ""))
      .map(keyOf);
    if (awaited.length === 0) return;
    for (const key of awaited) this.#awaited.add(key);
    setTimeout(() => {
      for (const key of awaited) this.#awaited.delete(key);
      redraw();
    }, GRACE);
  }

  get untold() {
    const { envelope, waiting, recall } = this.#context;
    /** @param {NumberedReport} report */
    const isOnItsWay = ({ ship, number }) =>
      waiting.some(({ type, ships }) => type === "told" && ships[ship] >= number);
    // The first release kept in the browser how many of all the reports had been read out.
    return envelope.view.reports
      .slice(recall("told") ?? 0)
      .filter((each) => !each.told && !isOnItsWay(each) && !this.#awaited.has(keyOf(each)));
  }

  view() {
    const { untold } = this;
    this.#pause.follow(untold.map(keyOf).join());
    const ships = [...new Set(untold.map(({ ship }) => ship))];
    /** @param {string} ship */
    const item = (ship) => {
      const hers = untold.filter((report) => report.ship === ship);
      const label = t("Told {ship}", { ship });
      return h(
        "li",
        { key: ship },
        h(
          "div",
          hers.map((each) => [h("p.soft", reportHeading(each)), h("p", namedReport(each))]),
        ),
        ships.length > 1 &&
          h("button.small", { ...this.#marking(hers), "aria-label": label }, t("Told")),
      );
    };
    return (
      untold.length > 0 &&
      h(
        "section.read-out.notice.card",
        { "aria-label": t("Read out") },
        h(
          "header",
          h("h3.eyebrow", t("Not seen: read out, quietly")),
          h("button.small", this.#marking(untold), t("All told")),
        ),
        h("ul.reports", ships.map(item)),
      )
    );
  }

  /** @param {NumberedReport[]} reports */
  #marking(reports) {
    return this.#pause.guard(() => this.#context.send({ ...telling(reports), step: null }));
  }
}
