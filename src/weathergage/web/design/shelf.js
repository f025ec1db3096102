/** The list of this browser's designs, from which one is opened, copied or deleted. */

import { isSecondClick } from "../common/clicks.js";
import { confirmDialog } from "../common/dialogs.js";
import { iconButton, removeButton } from "../common/icons.js";
import { t } from "../common/messages.js";
import { announce } from "../common/notices.js";
import { afterRedraw, find, h } from "../common/render.js";
import { figure } from "../pratt/words.js";
import { allDesigns, isSaved, savedShips } from "./designs.js";
import { paperworkButtons } from "./paperwork.js";
import { readParticulars } from "./particulars.js";
import { reckonPoints } from "./points.js";

/** @import { DrawingBoard } from "./board.js" */
/** @import { Design } from "./designs.js" */

/** @param {Design} design */
export function designName({ typed }) {
  return typed.name.trim() || t("Unnamed ship");
}

/** @param {Design} design */
export function describeSaving(design) {
  // Translators: A design that has not been saved, not the depth of a hull.
  if (!design.saved) return t("Draft");
  return isSaved(design) ? t("Saved") : t("Changed since saving");
}

/** @param {DrawingBoard} board */
export function shelf(board) {
  const rows = allDesigns().map((design) => row(board, design));
  return h(
    "section.card.stack.shelf",
    { "aria-labelledby": "shelf-title" },
    h("h2", { id: "shelf-title", tabindex: -1 }, t("Your designs")),
    rows.length > 0 && h("ul", rows),
    h(
      "p.soft",
      t(
        "All that you type is kept in this browser. Saved ships are offered wherever ships are added.",
      ),
    ),
    savedShips().length > 0 && paperworkButtons(t("All saved ships"), savedShips),
  );
}

/**
 * @param {DrawingBoard} board
 * @param {Design} design
 */
function row(board, design) {
  const name = designName(design);
  const { ship } = readParticulars(design.typed, board.book);
  /** The page scrolls away to the form, so a double tap would land on whatever comes under it. */
  const opening = (/** @type {() => void} */ open) => (/** @type {MouseEvent} */ event) => {
    if (isSecondClick(event)) return;
    open();
    afterRedraw(() => {
      find("#particulars").focus({ preventScroll: true });
      find("#design").scrollIntoView();
    });
  };
  return h(
    "li",
    { key: design.id, "aria-current": design.id === board.design.id },
    h(
      "button.quiet.name",
      { onclick: opening(() => board.open(design)) },
      h("i", name),
      h("small.soft", describeSaving(design)),
    ),
    h("span.numeric", ship && figure(reckonPoints(ship, board.book.points).points)),
    iconButton(
      "copy",
      t("Copy {ship}", { ship: name }),
      opening(() => board.copy(design)),
    ),
    removeButton(t("Delete {ship}", { ship: name }), () => deleteIfSure(board, design)),
  );
}

/**
 * @param {DrawingBoard} board
 * @param {Design} design
 */
async function deleteIfSure(board, design) {
  const ship = designName(design);
  const warning = t("She stays in any fleet or battle that already has her.");
  if (!(await confirmDialog(t("Delete {ship}?", { ship }), warning, t("Delete her")))) return;
  board.delete(design);
  afterRedraw(() => find("#shelf-title").focus({ preventScroll: true }));
  announce(t("{ship} removed.", { ship }));
}
