/** The puzzle in Pratt's game: guess a range, watch the shell fall, and go on to the next. */

import { isSecondClick } from "../common/clicks.js";
import { icon } from "../common/icons.js";
import { t, tn } from "../common/messages.js";
import { announce, toast } from "../common/notices.js";
import { afterRedraw, h } from "../common/render.js";
import { play } from "../common/sound.js";
import { prefersStill } from "../common/theme.js";
import { dial } from "../pratt/panel/controls.js";
import { Stage } from "../pratt/stage/stage.js";
import { figure, tenths } from "../pratt/words.js";
import { Attempt } from "./attempt.js";
import { pictureAfter, pictureBefore, shotFilm } from "./floor.js";
import { figures, resultCard, showResult } from "./result.js";
import {
  cueInWords,
  fallInWords,
  gradeOf,
  meanErrorOf,
  pointsOf,
  rangesInBrief,
  rangesVerdict,
} from "./words.js";

/** @import { Child } from "../common/render.js" */
/** @import { AttemptView, Guess, RangesBoard } from "./views.js" */

/** One range, while it is on the floor. */
class Round {
  stage = new Stage({ aim() {} });
  /** @type {number | null} */
  written = null;
  isFlying = false;

  /**
   * @param {AttemptView<RangesBoard>} view
   * @param {number} index
   */
  constructor({ day, board }, index) {
    this.day = day;
    this.index = index;
    this.sighting = board.sightings[index];
    this.before = pictureBefore(board.floor, this.sighting);
  }

  /** @param {Guess} guess */
  async watch(guess) {
    if (prefersStill()) return play(guess.hit ? "hit" : "miss");
    this.isFlying = true;
    await this.stage.play(shotFilm(this.before, guess), (frame) => ({ ...this.before, ...frame }));
    this.isFlying = false;
  }
}

export class RangesPuzzle {
  title = t("Five ranges");
  /** @type {Attempt<RangesBoard, {range: number}>} */
  attempt = new Attempt("pratt");
  /** @type {Round | undefined} */
  #round;
  /** The last shell's fall is seen before the result is. */
  #isResultHeld = false;

  constructor() {
    this.attempt.onAnswer = () => this.#showAnswer();
  }

  help() {
    return [
      t("Guess how many inches lie between your bow and the enemy’s funnel, five times."),
      t(
        "Each ship’s label gives her length. From behind yours, compare their sizes: the farther off, the smaller. Or stand up, and count lengths along the floor.",
      ),
      t("A hit earns 100 points. A miss loses 3 of them for each per cent that it is out."),
    ];
  }

  /**
   * @param {AttemptView<RangesBoard>} view
   * @param {Child} onward What the result offers next.
   */
  view(view, onward) {
    const { board } = view;
    const round = this.#roundOf(view);
    const known = board.guesses.slice(0, round.isFlying ? round.index : undefined);
    const guess = known.at(round.index);
    const isOver = this.attempt.isFinished && !this.#isResultHeld;
    const floor = round.stage.view(guess ? pictureAfter(round.before, guess) : round.before);
    if (isOver) {
      const result = resultCard(view, {
        verdict: rangesVerdict(board),
        scores: figures([
          [t("Points, of {most}", { most: board.count * board.full_marks }), pointsOf(known)],
          [t("Mean error"), meanErrorOf(known)],
        ]),
        lines: rangesInBrief(board),
        scale: { step: 50, fewerIsBetter: false },
        onward,
      });
      return h("div.play.five-ranges.over", result, h("div.board", floor, this.#table(view)));
    }
    return h(
      "div.play.five-ranges",
      h("div.board", { key: round.index }, floor),
      h(
        "div.gunnery",
        pips(board.count, known, round.index),
        guess ? this.#outcome(guess) : this.#form(round),
      ),
    );
  }

  /** @param {AttemptView<RangesBoard>} view */
  #roundOf(view) {
    const { day, board } = view;
    if (this.#round?.day !== day || this.#round.index >= board.sightings.length) {
      this.#round = new Round(view, board.sightings.length - 1);
      this.#isResultHeld = false;
    }
    return this.#round;
  }

  /** @param {Round} round */
  #form(round) {
    const { reach } = round.sighting;
    const isSent = this.attempt.waiting.length > 0 || round.isFlying;
    const fire = () => {
      if (isSent) return;
      if (round.written === null) toast(t("Write a range first."));
      else this.attempt.play({ range: round.written });
    };
    const write = (/** @type {number | null} */ range) => isSent || (round.written = range);
    return [
      h(
        "p.cue",
        { tabindex: -1 },
        cueInWords(round.sighting, round.stage.viewpointFor(round.before)),
      ),
      dial({
        label: t("Range"),
        look: "range",
        value: round.written,
        min: 1,
        max: reach,
        buttons: [
          ["minus", t("Shorter")],
          ["plus", t("Longer")],
        ],
        nudge: 0.5,
        slider: true,
        typed: true,
        set: write,
        blank: { clear: () => write(null), start: Math.round(reach / 2) },
        entered: fire,
      }),
      h(
        "button.primary.go",
        {
          key: "fire",
          "aria-disabled": isSent || round.written === null,
          onclick: (event) => isSecondClick(event) || fire(),
        },
        icon("target"),
        t("Fire"),
      ),
    ];
  }

  /** @param {Guess} guess */
  #outcome(guess) {
    const isLast = this.attempt.isFinished;
    const goOn = (/** @type {MouseEvent} */ event) => {
      if (isSecondClick(event)) return;
      this.#isResultHeld = false;
      if (isLast) return showResult();
      this.#round = undefined;
      // A phone's keyboard would cover the ships that are to be looked at.
      focusOn(event.detail === 0 ? ".dial [role=spinbutton]" : ".gunnery .cue");
    };
    return [
      h("p.cue", h("strong", fallInWords(guess))),
      figures([
        [t("Your guess"), figure(guess.guess)],
        [t("True range"), tenths(guess.range)],
        [t("Points"), guess.points],
      ]),
      h(
        "button.primary.go",
        { key: "on", onclick: goOn },
        isLast ? t("Your result") : t("Next range"),
      ),
    ];
  }

  /** @param {AttemptView<RangesBoard>} view */
  #table(view) {
    const { guesses, sightings } = view.board;
    const rows = guesses.map(({ guess, range, points }, index) => {
      const onclick = () => (this.#round = new Round(view, index));
      const shown = { "aria-pressed": index === this.#round?.index, onclick };
      return h(
        "tr",
        h("th", { scope: "row" }, h("button.small.quiet", shown, sightings[index].enemy.name)),
        [figure(guess), tenths(range), points].map((cell) => h("td.numeric", cell)),
      );
    });
    const heads = [t("Your guess"), t("True range"), t("Points")];
    return h(
      "table.guesses",
      h(
        "thead",
        h(
          "tr",
          h("th", t("Enemy")),
          heads.map((head) => h("th.numeric", head)),
        ),
      ),
      h("tbody", rows),
    );
  }

  async #showAnswer() {
    const round = this.#round;
    const guess = round && this.attempt.view?.board.guesses[round.index];
    if (!guess) return;
    this.#isResultHeld = true;
    await round.watch(guess);
    const range = tenths(guess.range);
    announce(fallInWords(guess));
    announce(
      tn(
        "The range was {range}, and you earn {count} point.",
        "The range was {range}, and you earn {count} points.",
        guess.points,
        { range },
      ),
    );
    focusOn(".gunnery .go");
  }
}

/** @param {string} selector */
function focusOn(selector) {
  afterRedraw(() => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus());
}

/** @param {number} count @param {Guess[]} guesses @param {number} current */
function pips(count, guesses, current) {
  const pip = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h(
      "li",
      {
        "data-grade": guesses[index] && gradeOf(guesses[index]),
        class: { current: index === current },
      },
      guesses[index]?.points,
    );
  return h(
    "div.progress",
    h("h2", t("Range {number} of {count}", { number: current + 1, count })),
    h("ol.pips", { "aria-label": t("Points") }, Array.from({ length: count }, pip)),
  );
}
