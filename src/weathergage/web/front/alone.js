/** What there is to do alone: today's puzzle, the campaigns, and the player's record. */

import { api } from "../common/api.js";
import { t, tc, tn } from "../common/messages.js";
import { h, redraw } from "../common/render.js";
import { dotted, panel, rowParts } from "./panel.js";

/** @typedef {{state: "new" | "begun" | "finished", streak: number}} Puzzle */
/** @typedef {{id: string, title: string, battle: number, battles: number, over: boolean}} Campaign */
/** @typedef {{name: string, title: string, years: string}} Offer */

const PUZZLES = [
  ["battleships", t("Sink the hidden fleet"), t("In fewer shots than the admiral")],
  ["pratt", t("Guess five ranges"), t("By eye, to the inch")],
];
const VERBS = { new: t("Play"), begun: t("Continue"), finished: tc("puzzle", "Done") };

export class Alone {
  /** @type {Record<string, Puzzle> | undefined} */
  #puzzles;
  /** @type {{offers: Offer[], yours: Campaign[]} | undefined} */
  #campaigns;

  /** Neither fails: the links work without their figures. */
  async refreshPuzzles() {
    this.#puzzles = await api("/puzzles").catch(() => this.#puzzles);
    redraw();
  }

  async refreshCampaigns() {
    this.#campaigns = await api("/campaigns").catch(() => this.#campaigns);
    redraw();
  }

  view() {
    return h("div.panels", this.#puzzlePanel(), this.#campaignPanel(), recordPanel());
  }

  campaignsUnderWay() {
    if (this.#underWay.length === 0) return undefined;
    const rows = this.#underWay.map(({ id, title, ...progress }) =>
      h(
        "li.card",
        { key: id },
        h(
          "a",
          { href: `/campaign#${id}` },
          h("b", title),
          h("span.state", VERBS.begun),
          h("span.soft", progressOf(progress)),
        ),
      ),
    );
    return h(
      "section",
      { id: "your-campaigns", "aria-labelledby": "your-campaigns-title" },
      h("h2", { id: "your-campaigns-title" }, tn("Your campaign", "Your campaigns", rows.length)),
      h("ul", rows),
    );
  }

  get #underWay() {
    return this.#campaigns?.yours.filter(({ over }) => !over) ?? [];
  }

  #puzzlePanel() {
    const rows = PUZZLES.map(([game, title, pitch]) => {
      const { state = "new", streak = 0 } = this.#puzzles?.[game] ?? {};
      const note = streak ? tn("Streak: {count} day", "Streak: {count} days", streak) : pitch;
      return h(
        "a.entry",
        { href: `/puzzle#${game}`, class: { done: state === "finished" } },
        rowParts(title, note, VERBS[state]),
      );
    });
    return panel("puzzle", t("Today’s puzzle"), undefined, h("div.entries", rows));
  }

  #campaignPanel() {
    const offers = this.#campaigns?.offers ?? [
      { name: "", title: t("Lead a squadron"), years: "" },
    ];
    const rows = offers.map(({ name, title, years }) => {
      const own = this.#underWay.find((each) => each.title === title);
      return h(
        "a.entry",
        { href: own ? `/campaign#${own.id}` : `/campaign?offer=${name}` },
        own
          ? rowParts(title, progressOf(own), VERBS.begun)
          : rowParts(title, dotted(years, t("Damage carries over")), t("Command")),
      );
    });
    return panel("campaigns", t("Campaigns"), undefined, h("div.entries", rows));
  }
}

/** @param {Pick<Campaign, "battle" | "battles">} campaign */
function progressOf({ battle, battles }) {
  return t("Battle {battle} of {battles}", { battle, battles });
}

function recordPanel() {
  const rows = [
    ["/me", t("Your record"), t("Wins, shots and range error, on any device")],
    ["/school", t("Gunnery school"), t("Learn Pratt’s wargame in five minutes")],
  ].map(([href, title, note]) => h("a.entry", { href }, rowParts(title, note)));
  return panel("progress", t("Get better"), undefined, h("div.entries", rows));
}
