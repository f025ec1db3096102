// The gunnery school: a lesson is read, tried on the battle's own page, and marked.

import { fill, find, h } from "../../common/dom.js";
import { homeLink, muteButton } from "../../common/header.js";
import { capitalised } from "../../common/names.js";
import { announce, attempt, wordsOf } from "../../common/notices.js";
import { showMessage } from "../../common/message.js";
import { connectionState, connectionTrouble } from "../../common/shell/connection.js";
import { startGame } from "../../common/start.js";
import { mount } from "../page.js";
import { errorChart, errorsKey, extentOf, guessesOf } from "../review/errors.js";
import { Drill } from "./drill.js";
import { LESSONS } from "./lessons.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { SeatContext } from "../../common/types.js" */
/** @import { History } from "../review/history.js" */

const query = new URLSearchParams(location.search);
const lesson = LESSONS[Number(query.get("lesson")) - 1] ?? LESSONS[0];
const number = LESSONS.indexOf(lesson) + 1;
const root = find("main");
/** The instructor's words, which take the place of the order forms. */
const slate = h("section.panel.slate", { "aria-label": "Instructor" });
/** What to do while the slate is up. @type {string | undefined} */
let instruction;

find(".bar").prepend(homeLink());
find(".bar").append(syllabus(), muteButton());
connectionState.addEventListener("change", () => fill(find("#connection"), connectionTrouble()));
teach().catch(giveUp);

function syllabus() {
  const links = LESSONS.map(({ name }, less) =>
    h(
      "a",
      { href: `?lesson=${less + 1}`, "aria-current": less + 1 === number },
      h("b", less + 1),
      h("span", name),
    ),
  );
  return h("nav.syllabus", { "aria-label": "Lessons" }, links);
}

async function teach() {
  const drill = await Drill.setUp(lesson);
  let envelope = await drill.catchUp();
  let playedOut = Promise.resolve();
  /** @type {Map<string, unknown>} */
  const notes = new Map();
  notes.set("briefed", true).set("viewpoints", { shooting: "chart" });

  /** @type {SeatContext} */
  const context = {
    hotSeat: false,
    nameOf: capitalised,
    nameOfSide: capitalised,
    request: (path, body) => drill.request(path, body),
    recall: (key) => notes.get(key) ?? null,
    remember: (key, value) => void notes.set(key, value),
    hold() {
      let release = () => {};
      playedOut = new Promise((resolve) => (release = resolve));
      return release;
    },
    act: async (action) => !instruction && playOn(action).then(() => true, giveUp),
  };

  /** @param {object} action */
  async function playOn(action) {
    await drill.order(action);
    envelope = await drill.catchUp((moved) => {
      page.update(moved);
      return playedOut;
    });
    page.update(envelope);
    if (!envelope.outcome) return;
    const [{ history }] = await Promise.all([drill.request("/record"), playedOut]);
    chalkMark(history);
    page.update(envelope);
  }

  function begin() {
    instruction = undefined;
    slate.remove();
    page.update(envelope);
    find("#send").focus();
  }

  const page = mount(root, context, (editor) => instruction ?? lesson.advise(editor));
  page.update(envelope);
  if (query.has("again")) return;
  const paragraphs = lesson.teaching.map((words) => h("p", words));
  chalk(lesson.name, paragraphs, [h("button.primary", { onclick: begin }, "Try it")]);
  page.update(envelope);
}

/** @param {History} history */
function chalkMark(history) {
  const { passed, title, words, charted } = lesson.mark(history);
  const guesses = guessesOf(history, "blue");
  const chart = errorChart(guesses, extentOf(history, guesses), { name: "You", side: "blue" });
  const duel = { game: "pratt", opponent: "computer:cadet", settings: { aiming: "assisted" } };
  const fight = () => attempt(() => startGame(duel));
  const onwards =
    number < LESSONS.length
      ? h("a.button", { href: `?lesson=${number + 1}` }, "Next lesson")
      : h("button", { onclick: fight }, "Fight a duel");
  const again = h("a.button", { href: `?lesson=${number}&again` }, "Try again");
  (passed ? onwards : again).classList.add("primary");
  const paragraphs = words.map((each) => h("p", each));
  chalk(title, charted ? [...paragraphs, chart, errorsKey()] : paragraphs, [again, onwards]);
  announce(`${title}. ${words.join(" ")}`);
}

/** @type {(title: string, body: Child[], buttons: HTMLElement[]) => void} */
function chalk(title, body, buttons) {
  const heading = [h("p.eyebrow", `Lesson ${number} of ${LESSONS.length}`), h("h2", title)];
  fill(
    slate,
    h("div.words", { tabindex: 0, role: "group", "aria-label": title }, h("div", heading), ...body),
    h("div.row", buttons),
  );
  find(".battle").append(slate);
  const primary = find(".primary", slate);
  instruction = `Read what the instructor says, then press ${primary.textContent}.`;
  primary.focus();
}

/** @param {unknown} error */
function giveUp(error) {
  const again = h("a.button.primary", { href: `?lesson=${number}` }, "Begin it again");
  showMessage(root, "The lesson cannot go on", h("p", wordsOf(error)), again);
  return false;
}
