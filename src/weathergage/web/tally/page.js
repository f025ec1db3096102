/** The tally, as a referee, a captain or a spectator sees it. */

import { t } from "../common/messages.js";
import { announce } from "../common/notices.js";
import { h } from "../common/render.js";
import { play } from "../common/sound.js";
import { someOf } from "../pratt/words.js";
import { Desk } from "./desk.js";
import { explain } from "./ending.js";
import { kindOf } from "./entry/entry-panel.js";
import { fleets, runningTorpedoes } from "./fleets.js";
import { honoursTable, survivors } from "./honours.js";
import { OwnCards } from "./own-cards.js";
import { phaseStrip } from "./phase.js";
import { reportLine } from "./report-words.js";
import { terms } from "./terms.js";
import { isInPlay, writes } from "./view.js";
import { describeAction, phaseTitle } from "./words.js";

/** @import { Context } from "./view.js" */
/** @import { Happening } from "./views.js" */

/**
 * @param {Context} context
 * @returns {import("../common/types.js").GamePage<Happening>}
 */
export function createPage(context) {
  const cards = new OwnCards(context);
  const desk = new Desk(context, cards);
  const current = () => context.envelope.view;
  const floor = () => [runningTorpedoes(current()), terms(context), fleets(current)];

  const layouts = {
    desk: () => desk.view(),
    captain: () => [phaseStrip(context), cards.view(), floor()],
    spectator: () => [phaseStrip(context), floor()],
    over: () => [
      h(
        "div.column",
        honoursTable(current().honours, context.nameOf),
        survivors(context),
        terms(context),
        fleets(current),
      ),
      desk.log.view(),
    ],
  };

  return {
    view() {
      const layout = layoutFor(context);
      const attributes = { key: layout, "data-layout": layout, attach: scrollToTop };
      return h("div.tally", attributes, layouts[layout]());
    },
    receive(fresh) {
      if (context.envelope.outcome) return;
      if (fresh.some(({ what }) => what === "phase-ended" || what === "phase-reopened")) {
        announce(phaseTitle(current()));
      }
      if (writes(context)) desk.receive(fresh);
      if (context.envelope.side !== null) tellOfCards(fresh);
    },
    describe: (action) => describeAction(action, context),
    canAmend: (action) => Boolean(kindOf(action)) || ["enlist", "transfer"].includes(action.type),
    amend: (action, replaced) => desk.correct(action, replaced),
    describeSeat: (seat) => describeSeat(context, seat),
    explain: () => explain(context),
  };
}

/** Or the honours would come in above the window. @param {Element} page */
const scrollToTop = (page) => page.parentElement?.scrollTo(0, 0);

/** @param {Context} context */
function layoutFor(context) {
  const { outcome, seat } = context.envelope;
  if (outcome) return "over";
  if (seat === null) return "spectator";
  return writes(context) ? "desk" : "captain";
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

/**
 * @param {Context} context
 * @param {string} seat
 */
function describeSeat({ envelope: { view, seats, side } }, seat) {
  const his = seats.find((each) => each.seat === seat)?.side;
  const ships = view.ships.filter(({ captain }) => captain === seat);
  const names = ships.filter(isInPlay).map(({ name }) => name);
  if (names.length) return names.join() === seat ? undefined : someOf(names);
  // An enemy may have a reinforcement that this seat has not been told of.
  const knowsAll = side === his || (side === null && view.entries);
  return his && knowsAll ? t("No ship left") : undefined;
}
