/** The Admiralty's verdict on a campaign that is over. */

import { listed, t, tc, tn } from "../common/messages.js";
import { h, svg } from "../common/render.js";

/** @import { CampaignView, Casualty, Verdict } from "./views.js" */

/**
 * @param {CampaignView} campaign
 * @param {Verdict} verdict
 */
export function ending({ ranks, battles, squadron }, { won, cut_short, rank, citation }) {
  const ships = battles.flatMap(({ report }) => report?.ships ?? []);
  const ladder = ranks.map(({ title, laurels }) =>
    h(
      "li",
      { "aria-current": title === rank ? "true" : undefined },
      h("span", title),
      h("span", tn("{count} laurel", "{count} laurels", laurels)),
    ),
  );
  return h(
    "section.ending.card",
    h(
      "div.stack.citation",
      sleeve(ranks.findIndex(({ title }) => title === rank)),
      h("p.eyebrow", won ? t("The campaign is won") : t("The campaign is lost")),
      h("h2", { id: "subject", tabindex: -1 }, rank),
      cut_short && h("p", t("You have no ship left, and too few points to buy one.")),
      h("p.story", citation),
      h("a.button.primary", { href: "#" }, t("Begin another campaign")),
    ),
    h(
      "div.stack",
      h("ol.ranks", { "aria-label": t("Ranks") }, ladder.reverse()),
      h(
        "dl.roll.stack",
        roll(t("Enemy ships sunk"), listLost(ships, "enemy")),
        roll(t("Your ships lost"), listLost(ships, "own")),
        roll(
          t("Your ships that came home"),
          squadron.map(({ name }) => name),
        ),
      ),
    ),
  );
}

/** @type {(ships: Casualty[], role: Casualty["role"]) => string[]} */
function listLost(ships, role) {
  const lost = ships.filter(({ fate }) => fate === "wrecked" || fate === "scuttled");
  return lost.filter((ship) => ship.role === role).map(({ name }) => name);
}

/** @type {(term: string, names: string[]) => ReturnType<typeof h>} */
function roll(term, names) {
  return h(
    "div",
    h("dt.eyebrow", term),
    h("dd", names.length ? listed(names) : tc("ships", "None")),
  );
}

/** A cuff, with a stripe of gold lace for each step up the ranks. @param {number} stripes */
function sleeve(stripes) {
  if (!stripes) return undefined;
  const top = 92 - 13 * stripes;
  return svg(
    "svg.sleeve",
    { viewBox: "0 0 100 100", "aria-hidden": true },
    Array.from({ length: stripes }, (_, index) => svg("path", { d: `M0 ${top + 13 * index}h100` })),
    svg("circle", { cx: 50, cy: top - 13, r: 12 }),
  );
}
