/** A lettered and numbered grid of water. It draws what it is told to, and holds no rules. */

import { isSecondClick } from "../common/clicks.js";
import { t, tc } from "../common/messages.js";
import { h } from "../common/render.js";
import { explosion } from "./falls.js";
import { hull } from "./hulls.js";
import { COLUMNS, shipName, squareName } from "./names.js";
import { lastVolley, shipsSunk } from "./shots.js";
import { readRun, squareAt, squaresOf } from "./squares.js";
import { initials } from "./words.js";

/** @import { Child } from "../common/render.js" */
/** @import { Fleet, Rules, Shot } from "./types.js" */

/**
 * @typedef {object} Scene
 * @property {Shot[]} [shots] In order. The last volley is marked.
 * @property {Fleet} [ships] Those that the shots sank are wrecks.
 * @property {string[]} [empty] Squares that cannot hold a ship.
 * @property {string[]} [aimed] Squares chosen, and not yet answered.
 * @property {import("./falls.js").Burst[]} [bursts]
 * @property {Record<string, number>} [heat] From 0 to 1.
 * @property {Record<string, string>} [figures] A few characters written on a square, and spoken.
 * @property {string[]} [highlight]
 * @property {import("./cursor.js").Cursor} [cursor] Without one, the squares are only a picture.
 * @property {(square: string) => unknown} [onPick] For a click, a tap, Enter or Space.
 */

/** @typedef {Pick<Rules, "variant" | "size" | "lengths">} GridRules */

/** The classes that a square may have, and how each is spoken. */
const MARKS = {
  miss: tc("square", "miss"),
  hit: tc("square", "hit"),
  sunk: tc("square", "sunk"),
  "last-shot": t("last shot"),
  "must-be-empty": t("must be empty"),
  aimed: tc("square", "aimed"),
  highlighted: tc("square", "highlighted"),
};

/** A square that is hotter than this shows dark figures better than white ones. */
const PALE = 0.36;

/**
 * It is square, and as wide as its parent.
 * @param {GridRules} rules
 * @param {string} label
 * @param {Scene} scene
 * @param {Child} [above] Laid over the sea.
 */
export function grid(rules, label, scene, above) {
  const { size } = rules;
  const { cursor, onPick } = scene;
  const lines = Array.from({ length: size }, (_, index) => index);
  const cell = cellsOf(rules, scene, cursor?.squareOn(size));
  const cells = h(
    "div.cells",
    { role: "grid", "aria-label": label, inert: !cursor, ...cursor?.attributes(size) },
    lines.map((y) =>
      h(
        "div",
        { role: "row" },
        lines.map((x) => cell(squareAt({ x, y }))),
      ),
    ),
  );
  return h(
    "div.grid",
    { style: { "--size": size }, "data-picking": Boolean(onPick) },
    h(
      "div.letters",
      { "aria-hidden": true },
      lines.map((x) => h("span", COLUMNS[x])),
    ),
    h(
      "div.numbers",
      { "aria-hidden": true },
      lines.map((y) => h("span", y + 1)),
    ),
    h("div.sea", h("div.hulls", hulls(scene)), cells, above),
  );
}

/**
 * The style that lays a ship over her squares.
 * @param {import("./squares.js").Run} run
 */
export function berth({ x, y, length, down }) {
  return { "--x": x, "--y": y, "--length": length, "--down": Number(down) };
}

/** @param {Scene} scene */
function hulls({ ships = {}, shots = [] }) {
  const sunk = shipsSunk(shots);
  return Object.entries(ships).map(([name, text]) => {
    const run = readRun(text);
    return h(
      "div.ship",
      { key: name, class: { wreck: sunk.includes(name) }, style: berth(run), "data-ship": name },
      hull(name, run.length),
    );
  });
}

/**
 * @param {GridRules} rules
 * @param {Scene} scene
 * @param {string | undefined} tabStop
 * @returns {(square: string) => Child}
 */
function cellsOf(rules, scene, tabStop) {
  const { shots = [], ships = {}, empty = [], aimed = [], bursts = [], onPick } = scene;
  const { heat = {}, figures = {}, highlight = [] } = scene;
  const shotAt = new Map(shots.map((shot) => [shot.square, shot]));
  const shipAt = shipsBySquare(ships);
  const [latest, sunk] = [lastVolley(shots), shipsSunk(shots)];

  return (square) => {
    const shot = shotAt.get(square);
    const ship = shipAt.get(square) ?? shot?.ship;
    const result = shot && ship && sunk.includes(ship) ? "sunk" : shot?.result;
    const marks = /** @type {(keyof typeof MARKS)[]} */ (
      [
        result,
        shot && latest.includes(shot) && "last-shot",
        !shot && empty.includes(square) && "must-be-empty",
        !shot && aimed.includes(square) && "aimed",
        highlight.includes(square) && "highlighted",
      ].filter(Boolean)
    );
    const name = ship && shipName(rules, ship);
    const spoken = [squareName(square), name, ...marks.map((mark) => MARKS[mark]), figures[square]];
    const tag = result === "hit" && name && !shipAt.has(square) ? initials(name) : "";
    const burst = bursts.find((each) => each.square === square);
    return h(
      "div",
      { role: "gridcell", style: { "--after": burst && `${burst.after}s` } },
      h("button.square", {
        type: "button",
        class: [...marks, ...heatClasses(heat[square])].join(" "),
        style: { "--heat": heat[square] },
        tabindex: square === tabStop ? 0 : -1,
        "data-square": square,
        "data-figure": figures[square] ?? tag,
        "aria-label": spoken.filter(Boolean).join(", "),
        onclick: onPick && ((event) => isSecondClick(event) || onPick(square)),
      }),
      burst && explosion(burst),
    );
  };
}

/** @param {number | undefined} heat */
function heatClasses(heat) {
  if (heat === undefined) return [];
  return heat > PALE ? ["heated", "pale"] : ["heated"];
}

/** @param {Fleet} fleet */
function shipsBySquare(fleet) {
  return new Map(
    Object.entries(fleet).flatMap(([name, run]) =>
      squaresOf(readRun(run)).map((square) => [square, name]),
    ),
  );
}
