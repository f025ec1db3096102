/** What a captain is told of his card, in words. The server words its English in the same way. */

import { listed, t, tn } from "../common/messages.js";
import { phaseName } from "../pratt/words.js";
import { when } from "./periods.js";
import { size, torpedoes } from "./words.js";

/** @import { CardReport } from "./view.js" */
/** @import { BatteryChange } from "./views.js" */

/**
 * A record of format 1 has English in place of a report's figures.
 * @param {CardReport & {heading?: string}} report
 */
export function reportHeading({ correction, period, heading }) {
  if (correction === undefined) return heading;
  return correction ? t("Correction") : phaseName(when(period - 1));
}

/** @param {CardReport & {line?: string}} report */
export function reportSentences(report) {
  const { correction, line = "", damage, status, top_speed, batteries = [] } = report;
  if (correction === undefined) return line.split(/(?<=\.) /);
  const left = report.torpedoes_left;
  return [
    hitsTaken(report),
    report.collided && t("In a collision."),
    report.aground && t("Ran aground."),
    damage && damageChange(damage),
    status && FATES[status],
    top_speed && speedChange(top_speed),
    ...batteries.map(mountsChange),
    left !== undefined &&
      tn("{count} torpedo left to fire.", "{count} torpedoes left to fire.", left),
  ].filter((sentence) => typeof sentence === "string");
}

/** @param {CardReport} report */
export const reportLine = (report) => reportSentences(report).join(" ");

const FATES = {
  wrecked: t("Wrecked: take her off the floor."),
  sailed: t("She has sailed away."),
  afloat: t("Back in action: put her on the floor."),
};

/** @param {CardReport} report */
function hitsTaken({ shell_hits, torpedo_hits }) {
  const causes = [];
  if (shell_hits) causes.push(tn("{count} shell", "{count} shells", shell_hits));
  if (torpedo_hits) causes.push(torpedoes(torpedo_hits));
  return causes.length > 0 && t("Hit by {causes}.", { causes: listed(causes) });
}

/** @param {import("./views.js").DamageChange} damage */
function damageChange({ was, now, points }) {
  const figures = { change: Math.abs(now - was), now, points };
  return now > was
    ? t("Damage up {change}, to {now} of {points}.", figures)
    : t("Damage down {change}, to {now} of {points}.", figures);
}

/** @param {import("./views.js").Shift} speed */
function speedChange({ was, now }) {
  return now < was
    ? tn("Down to {count} knot.", "Down to {count} knots.", now)
    : tn("Back up to {count} knot.", "Back up to {count} knots.", now);
}

/** @param {BatteryChange} change */
function mountsChange({ calibre, mounts, was, now }) {
  const figures = {
    calibre: size(calibre),
    mounts: listed(mounts.map(String)),
    guns: tn("{count} gun in action", "{count} guns in action", now),
  };
  return now < was
    ? tn(
        '{calibre}" mount {mounts} lost: {guns}.',
        '{calibre}" mounts {mounts} lost: {guns}.',
        mounts.length,
        figures,
      )
    : tn(
        '{calibre}" mount {mounts} restored: {guns}.',
        '{calibre}" mounts {mounts} restored: {guns}.',
        mounts.length,
        figures,
      );
}
