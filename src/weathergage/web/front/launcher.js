/** The buttons that start a game, and the options that they start it with. */

import { nameField, selectField, timeLimitField, timeLimitName } from "../common/choices.js";
import { icon } from "../common/icons.js";
import { t, tn } from "../common/messages.js";
import { levelName } from "../common/names.js";
import { complain, wordsOf } from "../common/notices.js";
import { h, redraw } from "../common/render.js";
import { startGame } from "../common/start.js";
import { recall, remember } from "../common/storage.js";
import { isSameWish, usualWish } from "./offers.js";
import { dotted } from "./panel.js";
import { server } from "./server.js";

/** @import { Child } from "../common/render.js" */
/** @import { Fetched } from "./fetched.js" */

/** @typedef {Record<string, any>} Choices What was chosen, now or on an earlier visit. */
/** @typedef {(changes: Choices) => void} Choose */

/**
 * A game's own options. `fields` and `summary` are asked for only once the offers have come.
 * @typedef {object} Options
 * @property {Fetched<{name: string, title: string}[]>} offers What the server has to choose from.
 * @property {{label: string, choices: Choices}} [shortcut] A further button, to play the computer with these choices.
 * @property {(chosen: Choices, choose: Choose) => Child} fields
 * @property {(chosen: Choices) => (string | false | undefined)[]} summary
 * @property {(chosen: Choices, opponent: string) => object | Promise<object>} settings
 * @property {(chosen: Choices) => Record<string, string> | undefined} seekable The settings for strangers, if they can play this.
 * @property {(settings: Choices) => {rated: boolean, clock: number}} terms Those that the server will give strangers.
 */

/** Every game has one, so Play need not wait to hear the levels. */
const USUAL_LEVEL = "cadet";

export class Launcher {
  #starting = false;
  #isUnfolded = false;
  /** @type {string | undefined} */
  #problem;
  /** It is never remembered, so that no game is listed by an old choice. */
  #isListed = false;
  #wishOnArrival;
  #game;
  #options;
  #waiting;
  #lobby;

  /**
   * @param {string} game
   * @param {Options} options
   * @param {import("./waiting.js").Waiting} waiting
   * @param {import("./lobby.js").Lobby} lobby
   */
  constructor(game, options, waiting, lobby) {
    this.#game = game;
    this.#options = options;
    this.#waiting = waiting;
    this.#lobby = lobby;
    this.#wishOnArrival = this.ownWish;
  }

  /** The options as a seek, unless strangers cannot play them. */
  get ownWish() {
    const settings = this.#options.seekable(this.#chosen);
    return settings && { game: this.#game, settings };
  }

  /** On arriving, and on coming back from the game that it started. */
  async prepare() {
    this.#starting = false;
    try {
      await Promise.all([server.get(), this.#options.offers.get()]);
      this.#problem = undefined;
    } catch (error) {
      this.#problem = wordsOf(error);
    }
    redraw();
  }

  /** @param {Choices} [once] In place of what is remembered. */
  playComputer(once) {
    return this.#start("computer", once);
  }

  describeTable() {
    const chosen = { ...this.#chosen, ...this.#tableWish.settings };
    return this.#options.offers.value && dotted(...this.#options.summary(chosen));
  }

  async openTable() {
    await this.#start("friend", { ...this.#tableWish.settings, listed: true });
    if (this.#problem) complain(this.#problem); // The card may be out of sight.
  }

  view() {
    const { shortcut } = this.#options;
    const levels = this.#options.offers.value && server.value?.levels[this.#game];
    const ontoggle = (/** @type {ToggleEvent} */ { newState }) => {
      this.#isUnfolded = newState === "open";
      return levels || this.prepare();
    };
    return h(
      "div.launcher",
      { "aria-busy": this.#starting },
      h(
        "div.opponents",
        h(
          "button.primary",
          { onclick: () => this.playComputer() },
          icon("computer"),
          t("Play the computer"),
        ),
        this.#anyoneButton(),
        h("button", { onclick: () => this.#start("friend") }, icon("link"), t("Play a friend")),
        h("button", { onclick: () => this.#start("hot-seat") }, icon("people"), t("Play hot-seat")),
      ),
      this.#problem && h("p.problem", { role: "alert" }, this.#problem),
      shortcut &&
        h(
          "button.quiet.shortcut",
          { onclick: () => this.playComputer(shortcut.choices) },
          icon("shuffle"),
          shortcut.label,
        ),
      h(
        "details.options",
        { ontoggle },
        h("summary", t("Options"), " ", h("span.soft", levels && this.#summary())),
        h("div.fields", this.#isUnfolded && levels && this.#fields(levels)),
      ),
    );
  }

  /** Its place is kept until the server has said, so that no other button moves. */
  #anyoneButton() {
    if (!server.value) return h("span");
    if (!server.value.strangers) return undefined;
    const count = this.#lobby.countWaiting(this.#game);
    return h(
      "button.anyone",
      { onclick: () => this.#seek() },
      icon("globe"),
      t("Play anyone"),
      count > 0 && [" ", h("small", tn("{count} waiting", "{count} waiting", count))],
    );
  }

  /** Options left over from another day would keep two people apart, so they are only offered. */
  #seek() {
    if (this.#starting) return;
    const [now, before] = [this.ownWish, this.#wishOnArrival];
    const isNew = now && !(before && isSameWish(now, before));
    this.#waiting.seek(isNew ? now : usualWish(this.#game));
  }

  get #tableWish() {
    return this.ownWish ?? usualWish(this.#game);
  }

  /** @returns {Choices} */
  get #chosen() {
    return { level: USUAL_LEVEL, ...recall(`options:${this.#game}`) };
  }

  /** @type {Choose} */
  #choose = (changes) => {
    remember(`options:${this.#game}`, { ...this.#chosen, ...changes });
    this.#problem = undefined;
  };

  #summary() {
    const chosen = this.#chosen;
    const limit = chosen.limit && timeLimitName(chosen.limit);
    const listed = this.#isListed && t("Listed");
    return dotted(listed, ...this.#options.summary(chosen), levelName(chosen.level), limit);
  }

  /** @param {string[]} levels */
  #fields(levels) {
    const [chosen, choose] = [this.#chosen, this.#choose];
    const offered = levels.map((level) => [level, levelName(level)]);
    return [
      selectField(t("Computer’s level"), offered, chosen.level, (level) => choose({ level })),
      this.#options.fields(chosen, choose),
      timeLimitField(chosen.limit, (limit) => choose({ limit })),
      nameField(),
      server.value?.strangers && this.#listingField(),
    ];
  }

  #listingField() {
    const box = h("input", {
      type: "checkbox",
      checked: this.#isListed,
      "aria-describedby": `${this.#game}-listing`,
      onchange: ({ target }) => (this.#isListed = target.checked),
    });
    const meaning = t(
      "Anyone can watch, and see your name. A friend’s game becomes an open table: the first to sit down plays you, on a clock. Hot-seat is never listed.",
    );
    return h(
      "div.listing",
      h("label.switch", box, t("List this game on the front page")),
      h("p.note", { id: `${this.#game}-listing` }, meaning),
    );
  }

  /**
   * @param {string} kind
   * @param {Choices} [once] In place of what is remembered.
   */
  #start(kind, once) {
    const listed = this.#isListed && kind !== "hot-seat";
    return this.#waiting.instead(() => this.#create(kind, { ...this.#chosen, listed, ...once }));
  }

  /**
   * @param {string} kind
   * @param {Choices} chosen
   */
  async #create(kind, chosen) {
    if (this.#starting) return;
    [this.#starting, this.#problem] = [true, undefined];
    const opponent = kind === "computer" ? `computer:${chosen.level}` : kind;
    try {
      const settings = await this.#options.settings(chosen, opponent);
      const { limit, listed } = chosen;
      await startGame({ game: this.#game, opponent, settings, time_limit: limit, listed });
    } catch (error) {
      this.#starting = false;
      this.#problem = wordsOf(error);
    }
  }
}
