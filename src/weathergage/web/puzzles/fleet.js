/** The puzzle in Battleships: a target grid, and afterwards the admiral's beside it. */

import { Cursor } from "../battleships/cursor.js";
import { Falls } from "../battleships/falls.js";
import { squareName } from "../battleships/names.js";
import { waters } from "../battleships/waters.js";
import { houseRules, report } from "../battleships/words.js";
import { reviewButton } from "../coach/review.js";
import { t, tn } from "../common/messages.js";
import { announce, toast } from "../common/notices.js";
import { h, redraw } from "../common/render.js";
import { play } from "../common/sound.js";
import { prefersStill } from "../common/theme.js";
import { Attempt } from "./attempt.js";
import { figures, resultCard, showResult } from "./result.js";
import { fleetInBrief, fleetVerdict } from "./words.js";

/** @import { Child } from "../common/render.js" */
/** @import { AttemptView, FleetBoard } from "./views.js" */

/** Seconds in which to see the last ship go down, before the result. */
const LINGER = 1.4;
const YOU = "blue";

export class FleetPuzzle {
  title = t("Hidden fleet");
  /** @type {Attempt<FleetBoard, {square: string}>} */
  attempt = new Attempt("battleships");
  #cursor = new Cursor();
  #falls = new Falls();
  #isSinking = false;
  #showsAdmiral = false;

  constructor() {
    this.attempt.onAnswer = () => this.#showAnswer();
  }

  help() {
    const rules = this.attempt.view?.board.rules;
    return [
      t("Sink the five hidden ships in as few shots as you can. Nobody fires back."),
      rules && houseRules(rules)[0],
      t("The admiral has played the same fleet, seeing no more than you do."),
      t("On a keyboard, use the arrows or type a square’s name, and press Enter."),
    ];
  }

  /**
   * @param {AttemptView<FleetBoard>} view
   * @param {Child} onward What the result offers next.
   */
  view(view, onward) {
    const { board } = view;
    const isOver = this.attempt.isFinished && !this.#isSinking;
    const scores = figures([
      [t("Your shots"), board.shots.length],
      [t("The admiral’s"), board.admirals_score],
    ]);
    return h(
      "div.play.hidden-fleet",
      { class: { over: isOver } },
      isOver
        ? resultCard(view, {
            verdict: fleetVerdict(board),
            scores,
            lines: fleetInBrief(board),
            scale: { step: 5, fewerIsBetter: true },
            onward,
          })
        : h("div.brief", h("p", t("Sink the fleet in fewer shots than the admiral.")), scores),
      h("div.board", isOver && this.#afterwards(board), this.#waters(board, isOver)),
    );
  }

  /** @param {FleetBoard} board @param {boolean} isOver */
  #waters({ rules, shots: own, fleet, admirals_shots }, isOver) {
    const shots = (isOver && this.#showsAdmiral && admirals_shots) || own;
    const numbered = isOver ? shots.map(({ square }, index) => [square, String(index + 1)]) : [];
    return waters("target", rules, {
      title: isOver
        ? tn("{count} shot, in order", "{count} shots, in order", shots.length)
        : this.title,
      side: "red",
      underFire: !fleet,
      shots,
      fleet,
      figures: Object.fromEntries(numbered),
      aimed: this.attempt.waiting.map(({ square }) => square),
      bursts: this.#falls.burstsBy(YOU),
      cursor: this.#cursor,
      onPick: fleet ? undefined : (square) => this.#fire(square, own),
    });
  }

  /** @param {FleetBoard} board */
  #afterwards({ rules, shots, admirals_shots = [] }) {
    const firers = [
      { name: t("You"), shots },
      { name: t("Admiral"), shots: admirals_shots },
    ];
    const choices = firers.map(({ name }, index) => {
      const isAdmiral = index > 0;
      const checked = isAdmiral === this.#showsAdmiral;
      const onchange = () => (this.#showsAdmiral = isAdmiral);
      return h("label", h("input", { type: "radio", name: "shown", checked, onchange }), name);
    });
    return h(
      "div.row.afterwards",
      h("div.segments", { role: "radiogroup", "aria-label": t("Whose shots") }, choices),
      reviewButton(rules, firers),
    );
  }

  /** @param {string} square @param {FleetBoard["shots"]} shots */
  #fire(square, shots) {
    const isThere = (/** @type {{square: string}} */ shot) => shot.square === square;
    if (shots.some(isThere))
      toast(t("You have already fired at {square}.", { square: squareName(square) }));
    else if (!this.attempt.waiting.some(isThere)) this.attempt.play({ square });
  }

  #showAnswer() {
    const { board } = /** @type {AttemptView<FleetBoard>} */ (this.attempt.view);
    const latest = board.shots.slice(-1);
    announce(report(board.rules, null, latest));
    this.#falls.hurry();
    this.#falls.add(YOU, latest);
    if (!this.attempt.isFinished) return;
    this.#isSinking = true;
    this.#showsAdmiral = false;
    const finish = () => {
      this.#isSinking = false;
      if (board.shots.length <= board.admirals_score) play("win");
      showResult();
      redraw();
    };
    setTimeout(finish, prefersStill() ? 0 : 1000 * LINGER);
  }
}
