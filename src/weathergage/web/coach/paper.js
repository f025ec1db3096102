/** The page of odds, for a game played on paper. */

import { Cursor } from "../battleships/cursor.js";
import { fleetList } from "../battleships/fleet-list.js";
import { grid } from "../battleships/grid.js";
import { certainWrecks } from "../battleships/inference.js";
import { siteHeader } from "../common/header.js";
import { t, tn } from "../common/messages.js";
import { attempt } from "../common/notices.js";
import { startPage } from "../common/page.js";
import { afterRedraw, find, h } from "../common/render.js";
import { BattleshipsOptions } from "../front/battleships.js";
import { estimateWords, heatMap, hint } from "./advice.js";
import { askForAnswer } from "./answer.js";
import { writeShot } from "./notation.js";
import { PaperGame } from "./paper-game.js";
import { reviewButton } from "./review.js";

/** @import { Rules, Shot } from "../battleships/types.js" */
/** @import { Position } from "./paper-game.js" */

/** @type {Omit<Shot, "volley">[]} */
const EXAMPLE = [
  { square: "C3", result: "miss" },
  { square: "D4", result: "hit" },
];

const options = new BattleshipsOptions();
const game = new PaperGame(options);
const cursor = new Cursor();

startPage(view, () => `${t("The odds")} · Weathergage`);
game.ask();
attempt(() => options.offers.get());

function view() {
  const { position, problem } = game;
  return [
    siteHeader(),
    h(
      "main.sheet.paper",
      { class: { "out-of-date": problem } },
      h(
        "header",
        h("p.eyebrow", t("Battleships on paper")),
        h("h1", t("The odds")),
        h("p.soft", t("Choose the square that you fired at, and say what the answer was.")),
      ),
      h(
        "div.board",
        h("div", { id: "chart" }, position && chart(position)),
        h("div", { id: "fleet" }, position && fleetList(position.rules, position.shots)),
      ),
      form(),
    ),
  ];
}

/** @param {Position} position */
function chart(position) {
  const { rules, shots, hint } = position;
  return grid(rules, t("Each square’s chance. Choose one to enter a shot"), {
    ...(hint && { ...heatMap(position), highlight: [hint.square] }),
    shots,
    ships: certainWrecks(shots, rules),
    cursor,
    onPick: (square) =>
      shots.some((shot) => shot.square === square) ||
      askForAnswer(square, rules, shots, (shot) => add(rules, shot)),
  });
}

function form() {
  const { position, problem, written } = game;
  // The written shots do not say which were called together.
  const review =
    position &&
    !position.rules.salvo &&
    reviewButton(position.rules, [{ name: t("You"), shots: position.shots }]);
  return h(
    "form.stack",
    { onsubmit: (event) => event.preventDefault() },
    h("p.problem", { id: "problem", role: "alert" }, problem),
    h(
      "div.card",
      { id: "advice", role: "status" },
      position ? advice(position) : t("Counting the placings…"),
    ),
    h(
      "div.row",
      h("button.small", { type: "button", onclick: () => game.undo() }, t("Undo")),
      h("button.small", { type: "button", onclick: () => game.clear() }, t("New game")),
      h("span", { id: "review" }, review),
    ),
    h("label.field", h("span", t("Shots so far, in order")), shotsBox()),
    h(
      "div.stack",
      options.offers.value && options.fields(written, (changes) => game.type(changes)),
    ),
    h("p.soft", h("a", { href: "/manual/odds" }, t("How the odds are counted"))),
  );
}

/** @param {Position} position */
function advice(position) {
  const placings = tn("{count} placing fits.", "{count} placings fit.", position.fleets);
  return [h("p", hint(position)), h("p.soft", position.exact ? placings : estimateWords(position))];
}

function shotsBox() {
  return h("textarea", {
    id: "shots",
    rows: 4,
    value: game.written.shots,
    placeholder: game.position && writeExample(game.position.rules),
    spellcheck: "false",
    autocapitalize: "off",
    "aria-describedby": "problem",
    "aria-invalid": Boolean(game.problem),
    oninput: ({ target }) => game.type({ shots: target.value }),
  });
}

/** @param {Rules} rules */
function writeExample(rules) {
  const ship = Object.keys(rules.lengths).at(-1);
  /** @type {typeof EXAMPLE} */
  const shots = [...EXAMPLE, { square: "D5", result: "sunk", ship }];
  return shots.map((shot) => writeShot(rules, shot)).join(", ");
}

/**
 * @param {Rules} rules
 * @param {Shot} shot
 */
function add(rules, shot) {
  game.add(rules, shot);
  afterRedraw(() => find("#shots").scrollTo({ top: find("#shots").scrollHeight }));
}
