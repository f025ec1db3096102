/** What a battle leaves behind: each captain's honours, and the ships that can fight again. */

import { download } from "../common/files.js";
import { icon } from "../common/icons.js";
import { listed, t } from "../common/messages.js";
import { attempt } from "../common/notices.js";
import { h } from "../common/render.js";
import { figure } from "../pratt/words.js";

/** @import { Context } from "./view.js" */
/** @import { Honours } from "./views.js" */

const COLUMNS = [t("Damage dealt"), t("Shell hits"), t("Torpedo hits")];

/**
 * @param {Honours[] | undefined} honours Best first. A record of format 1 has none.
 * @param {(seat: string) => string} nameOf
 */
export function honoursTable(honours, nameOf) {
  if (!honours) return undefined;
  const rows = honours.map(({ captain, side, damage, shell_hits, torpedo_hits, sunk }) =>
    h(
      "tr",
      { "data-side": side },
      h(
        "th",
        { scope: "row" },
        h("bdi", nameOf(captain)),
        sunk.length > 0 && h("p.soft", t("Sank {ships}", { ships: listed(sunk) })),
      ),
      [damage, shell_hits, torpedo_hits].map((each) => h("td.numeric", figure(each))),
    ),
  );
  const headings = COLUMNS.map((heading) => h("th.numeric", { scope: "col" }, heading));
  return h(
    "section.honours.card",
    { "aria-label": t("Honours") },
    h("h3.eyebrow", t("Honours")),
    h(
      "table",
      h("thead", h("tr", h("th", { scope: "col" }, t("Captain")), headings)),
      h("tbody", rows),
    ),
  );
}

/** @param {Context} context */
export function survivors({ envelope: { view }, request }) {
  if (view.ships.every(({ status }) => status === "wrecked")) return undefined;
  const save = async () => download("survivors.json", await request("/survivors"));
  return h(
    "section.card.stack",
    h("h3.eyebrow", t("Next time")),
    h(
      "p",
      t(
        "The ships that were not wrecked can start the next battle, with their damage and their captains. Open the file with “Load a battle”, where a battle is set up.",
      ),
    ),
    h(
      "div.row",
      h("button", { onclick: () => attempt(save) }, icon("download"), t("Save the survivors")),
      h("a", { href: "/tally" }, t("Set up a battle")),
    ),
  );
}
