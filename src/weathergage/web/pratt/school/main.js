// The gunnery school: a lesson is read, tried on the battle's own page, and marked.

import { homeLink, muteButton } from "../../common/header.js";
import { languageButton } from "../../common/language.js";
import { message } from "../../common/message.js";
import { t } from "../../common/messages.js";
import { announce, wordsOf } from "../../common/notices.js";
import { startPage } from "../../common/page.js";
import { afterRedraw, find, h, redraw } from "../../common/render.js";
import { connectionStatus } from "../../common/shell/outbox-view.js";
import { createPage } from "../page.js";
import { Drill } from "./drill.js";
import { LESSONS } from "./lessons.js";
import { PupilSeat } from "./seat.js";
import { instructionFor, markOf, numberOf, slateView, teachingOf } from "./slate.js";

/** @import { History } from "../view.js" */
/** @import { Slate } from "./slate.js" */

const query = new URLSearchParams(location.search);
const lesson = LESSONS[Number(query.get("lesson")) - 1] ?? LESSONS[0];

/** @type {{seat?: PupilSeat, slate?: Slate, problem?: string}} */
const state = { slate: query.has("again") ? undefined : teachingOf(lesson, begin) };

startPage(view);
setUp().catch(giveUp).finally(redraw);

function view() {
  const { seat, problem } = state;
  return [
    h(
      "header.bar",
      homeLink(),
      h("h1", t("Gunnery school")),
      syllabus(),
      languageButton(),
      muteButton(),
    ),
    connectionStatus(),
    h("main", problem ? apology(problem) : seat?.page.view()),
  ];
}

function syllabus() {
  const links = LESSONS.map((each) =>
    h(
      "a",
      { href: `?lesson=${numberOf(each)}`, "aria-current": each === lesson },
      h("b", numberOf(each)),
      h("span", each.name),
    ),
  );
  return h("nav.syllabus", { "aria-label": t("Lessons") }, links);
}

/** @param {string} problem */
function apology(problem) {
  const again = h("a.button.primary", { href: `?lesson=${numberOf(lesson)}` }, t("Begin it again"));
  return message(t("The lesson cannot go on"), h("p", problem), again);
}

async function setUp() {
  const drill = await Drill.setUp(lesson);
  /** @type {Parameters<typeof createPage>[1]} */
  const tutor = {
    advise: (editor) => (state.slate ? instructionFor(state.slate) : lesson.advise(editor)),
    slate: () => state.slate && slateView(lesson, state.slate),
  };
  const instructor = { isSpeaking: () => Boolean(state.slate), ended: mark, failed: giveUp };
  const envelope = await drill.catchUp();
  state.seat = new PupilSeat(drill, envelope, (seat) => createPage(seat, tutor), instructor);
}

function begin() {
  state.slate = undefined;
  afterRedraw(() => find("#send").focus());
}

/** @param {History} history */
function mark(history) {
  const { title, words } = (state.slate = markOf(lesson, history));
  for (const text of [title, ...words]) announce(text);
}

/** @param {unknown} error */
function giveUp(error) {
  state.seat?.page.destroy?.();
  state.problem = wordsOf(error);
}
