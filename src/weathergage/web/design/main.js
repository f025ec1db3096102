/** The page on which a ship is designed. */

import { serverInfo } from "../common/api.js";
import { confirmDialog } from "../common/dialogs.js";
import { siteHeader } from "../common/header.js";
import { icon } from "../common/icons.js";
import { t } from "../common/messages.js";
import { announce, wordsOf } from "../common/notices.js";
import { startPage } from "../common/page.js";
import { afterRedraw, find, h, redraw } from "../common/render.js";
import { pointsInBold } from "../pratt/card/card.js";
import { fetchBook } from "../pratt/setup/rules.js";
import { shipClasses } from "../pratt/ships/register.js";
import { DrawingBoard } from "./board.js";
import { isSaved } from "./designs.js";
import { ParticularsForm } from "./form.js";
import { paperworkButtons } from "./paperwork.js";
import { reckonPoints } from "./points.js";
import { Preview } from "./preview.js";
import { describeSaving, shelf } from "./shelf.js";
import { shipField } from "./ship-field.js";
import { Trial } from "./trial.js";

/** @import { DesignBook } from "./particulars.js" */
/** @typedef {Awaited<ReturnType<typeof load>>} Parts */

/** @type {{problem?: string, parts?: Parts}} */
const state = {};

startPage(view);
load()
  .then((parts) => (state.parts = parts))
  .catch((error) => (state.problem = wordsOf(error)))
  .finally(redraw);
addEventListener("popstate", () => (state.parts?.board.followAddress(), redraw()));
addEventListener("pageshow", () => (state.parts?.trial.reset(), redraw()));

async function load() {
  const [classes, book, { levels }] = await Promise.all([
    shipClasses(),
    fetchBook("house"),
    serverInfo(),
  ]);
  const board = new DrawingBoard(classes, /** @type {DesignBook} */ (book));
  const trial = new Trial(board, levels.pratt);
  return { board, trial, form: new ParticularsForm(board), preview: new Preview(board) };
}

function view() {
  const { problem, parts } = state;
  return [
    siteHeader(),
    h(
      "main.sheet.wide.stack",
      h(
        "header.heading",
        h("div", h("p.eyebrow", t("Pratt’s wargame")), h("h1", t("Design a ship"))),
        parts && starters(parts.board),
      ),
      parts
        ? partsView(parts)
        : h("p.soft", { role: "status" }, problem ?? t("Fetching the ships…")),
    ),
  ];
}

/** @param {DrawingBoard} board */
function starters(board) {
  const start = (/** @type {string} */ name) => board.start(name);
  return h(
    "div.starters",
    shipField(t("Start from a class"), [["", t("Choose…")]], board.classes, board.origin, start),
    h("button", { onclick: () => start("") }, icon("plus"), t("Blank sheet")),
  );
}

/** @param {Parts} parts */
function partsView({ board, form, preview, trial }) {
  return h(
    "div",
    { id: "design" },
    statusBar(board),
    form.view(() => save(board)),
    preview.view(),
    h(
      "section.card.stack.uses",
      { "aria-labelledby": "uses-title" },
      h("h2", { id: "uses-title" }, t("Put to sea")),
      trial.view(() => finished(board)),
      paperworkButtons(t("This ship"), () => [finished(board) ?? []].flat()),
    ),
    shelf(board),
  );
}

/** It stays in sight, since on a phone her card is far below the boxes. @param {DrawingBoard} board */
function statusBar(board) {
  const { design, reading, book, isStored, isForgetful } = board;
  const points = reading.ship && reckonPoints(reading.ship, book.points).points;
  const warning = t("This browser cannot store her. Export her before you leave the page.");
  return h(
    "div.status-bar",
    h(
      "div",
      h(
        "p.points",
        { role: "status" },
        points ? pointsInBold(points) : t("Her points await her figures"),
      ),
      h("small.soft", isStored && describeSaving(design)),
    ),
    design.saved &&
      !isSaved(design) &&
      h("button.quiet", { onclick: () => revertIfSure(board) }, t("Revert")),
    h("button.primary", { form: "particulars" }, t("Save")),
    isForgetful && h("p.problem", { role: "alert" }, warning),
  );
}

/** Her, if nothing is wrong. Otherwise the first fault is brought into view. @param {DrawingBoard} board */
function finished(board) {
  const { ship, faults } = board.reading;
  if (faults.size === 0) return ship;
  board.isExacting = true;
  afterRedraw(() => find("[aria-invalid=true]").focus());
}

/** @param {DrawingBoard} board */
function save(board) {
  const ship = finished(board);
  if (!ship) return;
  board.save(ship);
  announce(t("{ship} is saved.", { ship: ship.name }));
}

/** @param {DrawingBoard} board */
async function revertIfSure(board) {
  const warning = t("What you have changed since saving her is lost.");
  const isSure = await confirmDialog(t("Go back to the saved ship?"), warning, t("Revert"));
  if (isSure) board.edit(board.design.saved?.typed ?? {});
}
