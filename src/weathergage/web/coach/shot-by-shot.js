/** One side's review: the worst slips, a table of every shot, and the grid as each was fired. */

import { Cursor } from "../battleships/cursor.js";
import { grid } from "../battleships/grid.js";
import { certainWrecks } from "../battleships/inference.js";
import { squareName } from "../battleships/names.js";
import { iconButton } from "../common/icons.js";
import { t, tn } from "../common/messages.js";
import { clamp } from "../common/numbers.js";
import { afterRedraw, find, h } from "../common/render.js";
import { heatMap, percent, roughness } from "./advice.js";
import { writeShot } from "./notation.js";

/** @import { Rules, Shot } from "../battleships/types.js" */

/**
 * @typedef {object} Choice
 * @property {string} square
 * @property {string | null} best Null if the odds could not be found.
 * @property {string | null} slip
 */

/** @typedef {Choice & import("./advice.js").Odds} Verdict */

export class ShotByShot {
  #cursor = new Cursor();
  #rules;
  #shots;
  #verdicts;
  #worst;
  #shown;

  /**
   * @param {Rules} rules
   * @param {Shot[]} shots
   * @param {{shots: Verdict[], worst: number[]}} review The worst are numbered from 1.
   */
  constructor(rules, shots, review) {
    this.#rules = rules;
    this.#shots = shots;
    this.#verdicts = review.shots;
    this.#worst = review.worst.map((number) => number - 1);
    this.#shown = this.#worst[0] ?? 0;
  }

  view() {
    const slips = this.#worst.map((index) => this.#slip(index));
    return h(
      "div.shot-by-shot",
      h("div.position", this.#grid(), this.#stepper()),
      h(
        "div.stack",
        h("p", summary(this.#shots, this.#verdicts)),
        slips.length > 0 && [h("h3", t("The worst slips")), h("ol.slips", slips)],
        this.#table(),
      ),
    );
  }

  /** @param {number} index */
  #show(index) {
    this.#shown = clamp(index, 0, this.#shots.length - 1);
    afterRedraw(() => find(".shot-by-shot .grid").scrollIntoView({ block: "nearest" }));
  }

  #grid() {
    const verdict = this.#verdicts[this.#shown];
    const { square, best, chances } = verdict;
    // The earlier shots of a salvo had not been answered yet.
    const shots = this.#shots.slice(0, this.#shown).filter((shot) => !(shot.square in chances));
    const { heat, figures } = heatMap(verdict);
    return grid(this.#rules, t("The odds before this shot"), {
      shots,
      ships: certainWrecks(shots, this.#rules),
      aimed: [square],
      heat,
      figures: { ...figures, [square]: "" },
      highlight: best ? [best] : [],
      cursor: this.#cursor,
    });
  }

  #stepper() {
    const shown = this.#shown;
    const [shot, verdict] = [writeShot(this.#rules, this.#shots[shown]), this.#verdicts[shown]];
    return h(
      "div.stepper",
      iconButton("back", t("Shot before"), () => this.#show(shown - 1)),
      h(
        "p",
        { role: "status" },
        h("b", t("Shot {number}: {shot}.", { number: shown + 1, shot })),
        " ",
        judgement(verdict),
        " ",
        verdict.best && roughness(verdict.margin),
      ),
      iconButton("next", t("Next shot"), () => this.#show(shown + 1)),
    );
  }

  /** @param {number} index */
  #slip(index) {
    const { square, slip } = this.#verdicts[index];
    const values = { number: index + 1, square: squareName(square) };
    const which = h("b", t("Shot {number}, {square}.", values));
    return h("li", h("button", { onclick: () => this.#show(index) }, h("span", which, " ", slip)));
  }

  #table() {
    const headings = [t("No."), t("Shot"), t("Chance"), t("Best square"), t("Note")];
    const head = headings.map((words) => h("th", { scope: "col" }, words));
    const rows = this.#verdicts.map((verdict, index) => this.#row(verdict, index));
    return h("table", h("thead", h("tr", head)), h("tbody", rows));
  }

  /**
   * @param {Verdict} verdict
   * @param {number} index
   */
  #row(verdict, index) {
    const { square, best, slip } = verdict;
    return h(
      "tr",
      { class: { slip }, "aria-current": index === this.#shown, onclick: () => this.#show(index) },
      h("td.numeric.soft", index + 1),
      h(
        "th",
        { scope: "row" },
        h("button.quiet.small", writeShot(this.#rules, this.#shots[index])),
      ),
      h("td.numeric", best ? percent(verdict, square) : "?"),
      h("td.numeric", best ? `${squareName(best)} ${percent(verdict, best)}` : "?"),
      h("td", slip && h("span", { title: slip }, t("Slip"))),
    );
  }
}

/** @param {Verdict} verdict */
function judgement(verdict) {
  const { square, best, slip } = verdict;
  if (!best) return t("The grid was too crowded to work out the odds.");
  const chance = percent(verdict, square);
  if (best === square) return t("Its chance was {chance}, and no square’s was better.", { chance });
  const values = { chance, best: squareName(best), better: percent(verdict, best) };
  return [t("Its chance was {chance}; {best} had {better}.", values), " ", slip];
}

/**
 * @param {Shot[]} shots
 * @param {Verdict[]} verdicts
 */
function summary(shots, verdicts) {
  const hits = shots.filter(({ result }) => result !== "miss").length;
  const slips = verdicts.filter(({ slip }) => slip).length;
  const best = verdicts.filter(({ square, best }) => square === best).length;
  const sentences = [
    t("{shots}, {hits}, {slips}.", {
      shots: tn("{count} shot", "{count} shots", shots.length),
      hits: tn("{count} hit", "{count} hits", hits),
      slips: tn("{count} slip", "{count} slips", slips),
    }),
    tn(
      "The likeliest square was chosen {count} time.",
      "The likeliest square was chosen {count} times.",
      best,
    ),
    verdicts.some(({ exact }) => !exact) && t("A chance marked ~ is an estimate."),
  ];
  return sentences.filter(Boolean).join(" ");
}
