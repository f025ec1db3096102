/** Today's puzzles, one at a time. The address says which: /puzzle#battleships or /puzzle#pratt. */

import { serverNow } from "../common/api.js";
import { openDialog } from "../common/dialogs.js";
import { muteButton, siteHeader } from "../common/header.js";
import { icon, iconButton } from "../common/icons.js";
import { t, tn } from "../common/messages.js";
import { startPage } from "../common/page.js";
import { greetPlayer } from "../common/player.js";
import { h, redraw } from "../common/render.js";
import { connectionTrouble } from "../common/retry.js";
import { FleetPuzzle } from "./fleet.js";
import { RangesPuzzle } from "./ranges.js";
import { dayInWords, waitInWords } from "./words.js";

/** @import { AttemptView } from "./views.js" */
/** @typedef {FleetPuzzle | RangesPuzzle} Puzzle */

/** Milliseconds between looks at the clock. */
const TICK = 5000;

const puzzles = [new FleetPuzzle(), new RangesPuzzle()];

/** @param {Puzzle} puzzle */
const addressOf = ({ attempt }) => `#${attempt.game}`;
const chosen = () => puzzles.find((each) => addressOf(each) === location.hash) ?? puzzles[0];

function view() {
  const puzzle = chosen();
  const trouble = connectionTrouble();
  return [
    siteHeader(),
    h(
      "main.puzzle",
      h("h1.visually-hidden", t("Today’s puzzle")),
      h(
        "div.choosing",
        h("nav", { "aria-label": t("Puzzles") }, puzzles.map(tab)),
        iconButton("book", t("How to play"), () => explain(puzzle)),
        muteButton(),
      ),
      h("p.trouble", { role: "status", hidden: !trouble }, trouble),
      body(puzzle),
    ),
  ];
}

/** @param {Puzzle} puzzle */
function tab(puzzle) {
  const { title, attempt } = puzzle;
  return h(
    "a",
    { href: addressOf(puzzle), "aria-current": puzzle === chosen() && "page" },
    title,
    attempt.isFinished &&
      !attempt.isOld && [icon("check"), h("span.visually-hidden", t("Finished"))],
  );
}

/** @param {Puzzle} puzzle */
function body(puzzle) {
  const { attempt } = puzzle;
  /** @type {AttemptView | undefined} */
  const view = attempt.view;
  if (view) return [dateline(puzzle, view), puzzle.view(view, onward(puzzle, view))];
  if (!attempt.problem)
    return h("p.waiting.soft", { role: "status" }, t("Setting today’s puzzle…"));
  return h(
    "div.waiting.stack",
    h("p.problem", { role: "alert" }, attempt.problem),
    h("button", { onclick: () => attempt.load() }, t("Try again")),
  );
}

/** @param {Puzzle} puzzle @param {AttemptView} view */
function dateline({ attempt }, { day, today, streak, next_at }) {
  if (day !== today && !attempt.isFinished) {
    return h(
      "p.dateline.late",
      t("This is yesterday’s puzzle. Finish it, and it still counts."),
      h("button.small", { onclick: () => attempt.load(today) }, t("Skip to today’s")),
    );
  }
  const run = tn("Streak: {count} day", "Streak: {count} days", streak.current);
  const wait = waitInWords(next_at - serverNow());
  return h(
    "p.dateline.soft",
    h("time", { datetime: day }, dayInWords(day)),
    !attempt.isOld && h("span", streak.current > 0 && !attempt.isFinished ? run : wait),
  );
}

/** What there is left to play. @param {Puzzle} puzzle @param {AttemptView} view */
function onward(puzzle, { day, today }) {
  const { attempt } = puzzle;
  if (attempt.isOld) {
    const onclick = () => attempt.load(day === today ? undefined : today);
    return h("button", { onclick }, t("Play today’s puzzle"), icon("next"));
  }
  const other = puzzles.find((each) => !each.attempt.isFinished);
  if (!other) return h("a.button", { href: "/" }, t("Play a game"), icon("next"));
  const words = t("Now try: {puzzle}", { puzzle: other.title });
  return h("a.button", { href: addressOf(other) }, words, icon("next"));
}

/** @param {Puzzle} puzzle */
function explain(puzzle) {
  const common = t(
    "Everyone on this server has the same puzzle, and one attempt. A new one comes at midnight, UTC. Finish one every day to keep its streak.",
  );
  openDialog(t("How to play"), () =>
    h(
      "div.stack",
      [...puzzle.help(), common].map((words) => words && h("p", words)),
      h("a", { href: "/manual/puzzles" }, t("More in the manual")),
    ),
  );
}

function refreshAll() {
  if (!document.hidden) for (const { attempt } of puzzles) attempt.refresh();
}

/** At midnight a result stays to be read. Any other puzzle is asked for afresh. */
function watchForMidnight() {
  for (const { attempt } of puzzles) {
    const isPast = attempt.view && serverNow() >= attempt.view.next_at;
    if (isPast && !attempt.isFinished && !connectionTrouble()) attempt.load();
  }
  redraw();
}

startPage(view);
greetPlayer();
for (const { attempt } of puzzles) attempt.load();
addEventListener("hashchange", redraw);
document.addEventListener("visibilitychange", refreshAll);
setInterval(watchForMidnight, TICK);
