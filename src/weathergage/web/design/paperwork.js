/** Printing and exporting designs. */

import { isSecondClick } from "../common/clicks.js";
import { download } from "../common/files.js";
import { icon } from "../common/icons.js";
import { t } from "../common/messages.js";
import { attempt, complain } from "../common/notices.js";
import { h } from "../common/render.js";
import { FORMATS, saveList } from "../lists/export.js";
import { savePdf } from "../paper/print.js";

/** @import { IconName } from "../common/icons.js" */
/** @import { Ship } from "./particulars.js" */

/**
 * @param {string} title
 * @param {() => Ship[]} ships Asked for at each press. If it gives none, it has said why.
 */
export function paperworkButtons(title, ships) {
  /** @type {(picture: IconName, label: string, work: (ships: Ship[]) => unknown) => any} */
  const button = (picture, label, work) => {
    /** @param {MouseEvent} event */
    function onclick(event) {
      const wanted = isSecondClick(event) ? [] : ships();
      if (wanted.length > 0) attempt(async () => work(wanted));
    }
    return h("button.small", { onclick }, icon(picture), label);
  };
  const exports = [...FORMATS, "json"].map((format) =>
    button("download", t("Export {format}", { format: format.toUpperCase() }), (ships) =>
      format === "json" ? download("fleet.json", ships) : saveList(asPicks(ships), format),
    ),
  );
  return h(
    "fieldset",
    h("legend", title),
    h("div.paperwork", button("print", t("Print"), printCards), exports),
  );
}

/** @param {Ship[]} ships */
async function printCards(ships) {
  const notes = await savePdf("/pratt/print", { ships }, "cards.pdf");
  for (const note of notes) complain(note);
}

/** @param {Ship[]} ships */
function asPicks(ships) {
  return ships.map((ship) => ({ name: ship.name, ship }));
}
