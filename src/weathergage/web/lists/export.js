/** Saving ships as a list. */

import { apiBlob } from "../common/api.js";
import { download } from "../common/files.js";
import { icon } from "../common/icons.js";
import { t } from "../common/messages.js";
import { attempt } from "../common/notices.js";
import { h } from "../common/render.js";

/** @import { Pick } from "../pratt/ships/picks.js" */

export const FORMATS = ["csv", "xlsx"];

/** @param {Pick[]} ships */
export function exportButtons(ships) {
  const buttons = FORMATS.map((format) =>
    h(
      "button.small.quiet",
      { type: "button", onclick: () => attempt(() => saveList(ships, format)) },
      icon("download"),
      t("Export {format}", { format: format.toUpperCase() }),
    ),
  );
  return h("span.row", buttons);
}

/**
 * @param {Omit<Pick, "card">[]} ships
 * @param {string} format
 */
export async function saveList(ships, format) {
  if (ships.length === 0) throw new Error(t("There are no ships to export yet."));
  const body = {
    ships: ships.map(({ name, ship, side, captain }) => ({ name, ship, side, captain })),
    format,
  };
  download(`fleet.${format}`, await apiBlob("/pratt/lists/export", { body }));
}
