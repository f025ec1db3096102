/** The tally, as a referee, a captain or a spectator sees it. */

import { t } from "../common/messages.js";
import { announce } from "../common/notices.js";
import { h } from "../common/render.js";
import { play } from "../common/sound.js";
import { EntryPanel } from "./entry/entry-panel.js";
import { fleets, runningTorpedoes } from "./fleets.js";
import { Log } from "./log.js";
import { EndPhaseButton, phaseStrip } from "./phase.js";
import { ownCards, readOut } from "./reports.js";
import { caution, describeAction, entryTitle, phaseTitle, reportLine, working } from "./words.js";

/** @import { Context } from "./view.js" */
/** @import { Happening } from "./views.js" */

/**
 * @param {Context} context
 * @returns {import("../common/types.js").GamePage<Happening>}
 */
export function createPage(context) {
  const panel = new EntryPanel(context);
  const endPhase = new EndPhaseButton(context, () => panel.followPhase());
  const log = new Log(context, () => panel.followPhase());
  const current = () => context.envelope.view;

  const layouts = {
    referee: () => [
      phaseStrip(context, endPhase.view()),
      readOut(context),
      panel.view(),
      log.view(),
      fleets(current),
    ],
    captain: () => [
      phaseStrip(context),
      ownCards(context),
      runningTorpedoes(current()),
      fleets(current),
    ],
    spectator: () => [phaseStrip(context), runningTorpedoes(current()), fleets(current)],
    over: () => [fleets(current), log.view()],
  };

  return {
    view() {
      const layout = layoutFor(context);
      return h("div.tally", { key: layout, "data-layout": layout }, layouts[layout]());
    },
    receive(fresh) {
      const layout = layoutFor(context);
      if (layout === "over") return;
      if (layout === "referee" && panel.followPhase()) endPhase.pause();
      if (fresh.some(({ what }) => what === "phase-ended" || what === "phase-reopened")) {
        announce(phaseTitle(current()));
      }
      if (layout === "referee") confirmEntries(context, fresh);
      if (layout === "captain") tellOfCards(fresh);
    },
    describe: describeAction,
    explain: () => explain(context),
  };
}

/** @param {Context} context */
function layoutFor({ envelope: { outcome, seat, side } }) {
  if (outcome) return "over";
  if (seat === null) return "spectator";
  return side === null ? "referee" : "captain";
}

/**
 * @param {Context} context
 * @param {Happening[]} fresh
 */
function confirmEntries({ envelope: { seat, view } }, fresh) {
  const own = fresh.flatMap((each) =>
    each.what === "entered" && each.referee === seat ? (view.entries?.[each.entry - 1] ?? []) : [],
  );
  for (const entry of own) {
    announce([entryTitle(entry), working(entry), caution(entry)].filter(Boolean).join(". "));
  }
  if (own.some(({ type }) => type !== "undo")) play("place");
}

/** @param {Happening[]} fresh */
function tellOfCards(fresh) {
  const reports = fresh.filter((each) => each.what === "card-changed");
  for (const report of reports) {
    announce(t("{ship}: {report}", { ship: report.ship, report: reportLine(report) }));
  }
  // The same soft note for any news: a crash would tell the whole room how hard she was hit.
  if (reports.length) play("signal");
}

/** @param {Context} context */
function explain({ envelope: { outcome, view } }) {
  const { turn } = view;
  if (outcome?.reason === "disabled") {
    return outcome.winner
      ? t("The referee ended it in turn {turn}, with one fleet wrecked.", { turn })
      : t("The referee ended it in turn {turn}, with both fleets wrecked.", { turn });
  }
  return outcome?.winner
    ? t("The referee ended it in turn {turn}, and the damage decides.", { turn })
    : t("The referee ended it in turn {turn}, with no clear winner.", { turn });
}
