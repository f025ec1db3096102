/** Asking for the room, the models and the tape, from which the server derives the rule book. */

import { selectField } from "../../../common/choices.js";
import { t } from "../../../common/messages.js";
import { announce } from "../../../common/notices.js";
import { afterRedraw, h } from "../../../common/render.js";
import { unitOf } from "../../tape.js";
import { ServerEdit } from "../server-edit.js";
import { figuresView, longLength } from "./figures.js";
import { readScale, readWall, USUAL_SCALES, writeWall } from "./typing.js";

/** @import { Child } from "../../../common/render.js" */
/** @import { Unit } from "../../tape.js" */
/** @import { Berth } from "../draft.js" */
/** @import { Owner } from "../server-edit.js" */
/** @import { Reading } from "../../typed-numbers.js" */
/** @typedef {{length: string, width: string, scale: string, otherScale: string, unit: Unit}} Answers */

const ANOTHER = "";

export class RoomForm {
  /** What has not been typed is as the battle has it. @type {Partial<Answers>} */
  #typed = {};
  /** The boxes that have not been typed in since the form was sent. @type {Set<string>} */
  #judged = new Set();
  #edit;
  #setup;

  /** @param {Owner & {rules: {book: any}, ships: Berth[]}} setup */
  constructor(setup) {
    this.#setup = setup;
    this.#edit = new ServerEdit("/pratt/battle/room", t("fitting the room"), setup);
  }

  view() {
    const { file, ships, rules } = this.#setup;
    const answers = this.#answers;
    const { scale, unit } = answers;
    const readings = readingsOf(answers);
    const placeholder = unit === "in" ? t("Feet, and any inches") : t("Metres");
    /** @type {(caption: string, key: "length" | "width") => Child} */
    const wall = (caption, key) => {
      const { value, problem } = readings[key];
      const understood = value === undefined ? "" : longLength(value, unit);
      return this.#box(caption, key, answers[key], { placeholder, problem, understood });
    };
    const tapes = [
      ["in", t("Inches")],
      ["cm", t("Centimetres")],
    ];
    const scales = [
      ...USUAL_SCALES.map((each) => [String(each), `1:${each}`]),
      [ANOTHER, t("Another scale")],
    ];
    return h(
      "form.stack.room-form",
      { onsubmit: (event) => this.#fit(event), novalidate: true },
      h(
        "p.soft",
        t(
          "Measure the clear floor. Ranges, moves and starts are scaled to it, and so is the paper.",
        ),
        " ",
        h("a", { href: "/manual/club-night#fitting-the-room" }, t("How it is done")),
      ),
      h(
        "div.answers",
        selectField(t("Your tape"), tapes, unit, (chosen) =>
          this.#answer({ unit: /** @type {Unit} */ (chosen) }),
        ),
        selectField(t("Scale of the models"), scales, scale, (scale) => this.#answer({ scale })),
        scale === ANOTHER &&
          this.#box(t("Their scale"), "otherScale", answers.otherScale, {
            placeholder: "1:2000",
            problem: readings.model.problem,
          }),
        wall(t("Length of the room"), "length"),
        wall(t("Width of the room"), "width"),
      ),
      h("div.row", h("button", { "aria-disabled": this.#edit.isBusy }, t("Fit the room"))),
      this.#edit.view(),
      h("p.eyebrow", t("As the battle now stands")),
      figuresView(file, ships, rules.book),
    );
  }

  /** @returns {Answers} */
  get #answers() {
    const { file, rules } = this.#setup;
    const [unit, { model }] = [unitOf(rules.book), rules.book.scale];
    const walls = [...(file.room ?? [])].sort((one, other) => other - one);
    const [length = "", width = ""] = walls.map((wall) => writeWall(wall, unit));
    const isUsual = USUAL_SCALES.includes(model);
    const [scale, otherScale] = isUsual ? [String(model), ""] : [ANOTHER, `1:${model}`];
    return { length, width, scale, otherScale, unit, ...this.#typed };
  }

  /** @param {Partial<Answers>} change */
  #answer(change) {
    this.#typed = { ...this.#typed, ...change };
    this.#edit.problem = undefined;
  }

  /**
   * @param {string} caption
   * @param {keyof Answers} key
   * @param {string} value
   * @param {{placeholder: string, problem?: string, understood?: string}} about
   */
  #box(caption, key, value, { placeholder, problem, understood }) {
    const fault = this.#judged.has(key) ? problem : undefined;
    const id = `room-${key}-reading`;
    const box = h("input", {
      value,
      placeholder,
      maxlength: 30,
      autocomplete: "off",
      autocapitalize: "off",
      "aria-invalid": Boolean(fault),
      "aria-describedby": id,
      oninput: ({ target }) => {
        this.#judged.delete(key);
        this.#answer({ [key]: target.value });
      },
    });
    return h(
      `div.answer.${key}`,
      { key },
      h("label.field", h("span", caption), box),
      h("small", { id, class: { problem: Boolean(fault), soft: !fault } }, fault ?? understood),
    );
  }

  /** @param {SubmitEvent} event */
  async #fit(event) {
    event.preventDefault();
    const [form, sent, answers] = [
      /** @type {Element} */ (event.target),
      this.#typed,
      this.#answers,
    ];
    const { length, width, model } = readingsOf(answers);
    this.#judged = new Set(["length", "width", "otherScale"]);
    if (length.problem || width.problem || model.problem) {
      const atFault = () => form.querySelector('input[aria-invalid="true"]');
      return afterRedraw(() => /** @type {HTMLElement | null} */ (atFault())?.focus());
    }
    const room = { walls: [length.value, width.value], model: model.value, unit: answers.unit };
    if (!(await this.#edit.ask(this.#setup.file, room))) return;
    if (sent === this.#typed) this.#typed = {};
    this.#judged.clear();
    announce(t("The battle now fits the room."));
  }
}

/** @type {(answers: Answers) => Record<"length" | "width" | "model", Reading>} */
function readingsOf({ length, width, scale, otherScale, unit }) {
  return {
    length: readWall(length, unit),
    width: readWall(width, unit),
    model: readScale(scale === ANOTHER ? otherScale : scale),
  };
}
