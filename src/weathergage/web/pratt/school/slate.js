// The instructor's words, which take the place of the order forms: a lesson's teaching, or its mark.

import { t } from "../../common/messages.js";
import { attempt } from "../../common/notices.js";
import { h } from "../../common/render.js";
import { startGame } from "../../common/start.js";
import { errorChart, errorsKey } from "../review/errors.js";
import { extentOf, guessesOf } from "../review/guesses.js";
import { LESSONS } from "./lessons.js";

/** @import { Child } from "../../common/render.js" */
/** @import { History } from "../view.js" */
/** @import { Lesson } from "./lessons.js" */
/** @typedef {{label: string, href?: string, onclick?: () => unknown}} Choice */
/**
 * @typedef {object} Slate
 * @property {string} title
 * @property {string[]} words
 * @property {Child} [chart]
 * @property {Choice[]} choices
 * @property {Choice} advised one of them
 */

const DUEL = { game: "pratt", opponent: "computer:cadet", settings: { aiming: "assisted" } };

/** @param {Lesson} lesson */
export const numberOf = (lesson) => LESSONS.indexOf(lesson) + 1;

/** @type {(lesson: Lesson, begin: () => void) => Slate} */
export function teachingOf({ name, teaching }, begin) {
  const advised = { label: t("Try it"), onclick: begin };
  return { title: name, words: teaching, choices: [advised], advised };
}

/** @type {(lesson: Lesson, history: History) => Slate} */
export function markOf(lesson, history) {
  const { passed, title, words, charted } = lesson.mark(history);
  const [number, guesses] = [numberOf(lesson), guessesOf(history, "blue")];
  const chart = charted && [
    errorChart(guesses, extentOf(history, guesses), { name: t("You"), side: "blue" }),
    errorsKey(),
  ];
  const again = { label: t("Try again"), href: `?lesson=${number}&again` };
  const onwards =
    number < LESSONS.length
      ? { label: t("Next lesson"), href: `?lesson=${number + 1}` }
      : { label: t("Fight a duel"), onclick: () => attempt(() => startGame(DUEL)) };
  return { title, words, chart, choices: [again, onwards], advised: passed ? onwards : again };
}

/** @param {Slate} slate */
export const instructionFor = ({ advised }) =>
  t("Read what the instructor says, then press {button}.", { button: advised.label });

/** @param {Lesson} lesson @param {Slate} slate */
export function slateView(lesson, { title, words, chart, choices, advised }) {
  const place = t("Lesson {number} of {all}", { number: numberOf(lesson), all: LESSONS.length });
  /** @param {Choice} choice */
  const button = (choice) => {
    const { label, href, onclick } = choice;
    const primary = choice === advised;
    const attach = (/** @type {HTMLElement} */ element) => primary && element.focus();
    return h(href ? "a.button" : "button", { class: { primary }, href, onclick, attach }, label);
  };
  return h(
    "section.panel.slate",
    { "aria-label": t("Instructor") },
    h(
      "div.words",
      { tabindex: 0, role: "group", "aria-label": title },
      h("div", h("p.eyebrow", place), h("h2", title)),
      words.map((paragraph) => h("p", paragraph)),
      chart,
    ),
    h("div.row", choices.map(button)),
  );
}
