/** A ship's card, and the reports of what has changed on it. */

import { rich, t } from "../common/messages.js";
import { h } from "../common/render.js";
import { shipCard } from "../pratt/card/card.js";
import { unitOf } from "../pratt/tape.js";
import { reportHeading, reportLine, reportSentences } from "./report-words.js";
import { isKnown } from "./view.js";

/** @import { CardReport, Ship } from "./view.js" */
/** @import { NumberedReport, View } from "./views.js" */

const STATUSES = { afloat: t("Afloat"), wrecked: t("Wrecked"), sailed: t("Sailed away") };

/** @param {Ship} ship */
export const statusOf = ({ status, arrives }) =>
  status === "expected" ? t("Arrives in turn {turn}", { turn: arrives }) : STATUSES[status];

/** @param {NumberedReport} report */
export const keyOf = ({ ship, number }) => `${number} ${ship}`;

/** The action that marks some reports told. @param {NumberedReport[]} reports Oldest first. */
export const telling = (reports) => ({
  type: "told",
  ships: Object.fromEntries(reports.map(({ ship, number }) => [ship, number])),
});

/** @param {CardReport} report */
export function namedReport(report) {
  const ship = h("b", h("bdi", report.ship));
  return rich("{ship}: {report}", { ship, report: reportLine(report) });
}

/**
 * @param {Ship} ship
 * @param {Pick<View, "classes" | "rules">} view
 * @param {CardReport[]} reports
 */
export function cardWithReports(ship, { classes, rules }, reports) {
  const { name, side, status } = ship;
  const condition = isKnown(ship) ? ship : undefined;
  const shellDamage = rules.merchants?.shell_damage;
  return h(
    "div.card-with-reports",
    { key: name },
    status !== "afloat" && h("p.fate", { "data-status": status }, statusOf(ship)),
    shipCard(classes[ship.class], { name, side, condition, shellDamage, unit: unitOf(rules) }),
    reports.length > 0 && h("details", h("summary", t("Earlier reports")), reportList(reports)),
  );
}

/** The latest first. @param {CardReport[]} reports */
export function reportList(reports) {
  const items = reports.map((report, key) => {
    const sentences = reportSentences(report).map((sentence) => h("span", sentence, " "));
    return h("li", { key }, h("p.soft", reportHeading(report)), h("p.line", sentences));
  });
  return h("ul.reports", items.reverse());
}
