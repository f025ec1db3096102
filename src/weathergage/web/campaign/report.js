/** The report of one battle: how it went, what it cost and what it earned. */

import { icon } from "../common/icons.js";
import { t, tc, tn } from "../common/messages.js";
import { sum } from "../common/numbers.js";
import { h } from "../common/render.js";
import { figure } from "../pratt/words.js";
import { gauge } from "./fitness.js";
import { percent, RESULTS } from "./words.js";

/** @import { CampaignView, Casualty, Earning, Report } from "./views.js" */

const FATES = {
  afloat: undefined,
  sailed: tc("ship", "Sailed away"),
  wrecked: t("Sunk"),
  scuttled: tc("ship", "Scuttled"),
};

/**
 * @param {CampaignView} campaign
 * @param {number} battle
 * @param {() => unknown} goOn
 */
export function report(campaign, battle, goOn) {
  const { title, date, report } = campaign.battles[battle];
  if (!report) return undefined;
  const { result, laurels, story, history, ships, game_id } = report;
  const [own, enemy] = [false, true].map((isEnemy) =>
    ships.filter(({ role }) => (role === "enemy") === isEnemy),
  );
  return h(
    "section.report",
    { key: battle, "data-result": result },
    h(
      "div.card.stack.outcome",
      h(
        "header",
        h("p.eyebrow", [title, date].join(" · ")),
        h("h2", { id: "subject", tabindex: -1 }, RESULTS[result]),
        laurels > 0 && h("p.laurels", tn("{count} laurel won", "{count} laurels won", laurels)),
      ),
      h("p.story", story),
      accounts(campaign, report),
      h(
        "div.row",
        h(
          "button.primary",
          { onclick: goOn },
          campaign.verdict ? t("The Admiralty’s verdict") : t("Prepare for the next battle"),
          icon("next"),
        ),
        h("a.button", { href: `/replay#game=${game_id}` }, icon("play"), t("Replay")),
      ),
    ),
    casualties(campaign, t("Your ships"), own),
    casualties(campaign, t("The enemy’s ships"), enemy),
    h("aside.history", h("h3.eyebrow", t("What really happened")), h("p.soft", history)),
  );
}

/**
 * @param {CampaignView} campaign
 * @param {Report} report
 */
function accounts({ rates }, { result, earnings }) {
  if (result === "resigned") {
    return h("p.soft", t("Resigning earns nothing, and the ships still on the floor are lost."));
  }
  if (!earnings.length) return undefined;
  /** @type {(words: string, points: number) => ReturnType<typeof h>} */
  const row = (words, points) =>
    h("tr", h("th", { scope: "row" }, words), h("td.numeric", figure(points)));
  const total = sum(earnings, ({ points }) => points);
  return h(
    "table.accounts",
    h(
      "tbody",
      earnings.map((earning) => row(describeEarning(earning, rates.damage_pay), earning.points)),
    ),
    h("tfoot", row(t("Points won"), total)),
  );
}

/**
 * @param {Earning} earning
 * @param {number} damagePay
 */
function describeEarning({ what, count = 0 }, damagePay) {
  switch (what) {
    case "damage":
      return t("{share} of {damage} damage done", { share: percent(damagePay), damage: count });
    case "sink":
      return tn("Objective: {count} ship sunk", "Objective: {count} ships sunk", count);
    case "escape":
      return tn(
        "Objective: {count} ship got through",
        "Objective: {count} ships got through",
        count,
      );
    case "allowance":
      return t("The Admiralty’s allowance");
    default:
      return RESULTS[what];
  }
}

/**
 * @param {CampaignView} campaign
 * @param {string} heading
 * @param {Casualty[]} ships
 */
function casualties({ hulls }, heading, ships) {
  const rows = ships.map(({ name, before, after, fate }) => {
    const isLost = fate === "wrecked" || fate === "scuttled";
    return h(
      "li",
      { class: { gone: isLost } },
      h("p.who", h("span.name", name), h("span.fate", FATES[fate])),
      !isLost && gauge(hulls[name].card, before, after, "suffered"),
    );
  });
  return h("div.card.stack", h("h3", heading), h("ul.casualties", rows));
}
