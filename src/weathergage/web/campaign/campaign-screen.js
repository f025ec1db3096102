/** One campaign: its chain of battles, and then a report, the dockyard or the ending. */

import { confirmDialog } from "../common/dialogs.js";
import { icon } from "../common/icons.js";
import { t, tn } from "../common/messages.js";
import { levelName } from "../common/names.js";
import { afterRedraw, find, h } from "../common/render.js";
import { recall, remember } from "../common/storage.js";
import { aimingName } from "../pratt/aiming.js";
import { briefing } from "./briefing.js";
import { chain } from "./chain.js";
import { Dockyard } from "./dockyard.js";
import { ending } from "./ending.js";
import { loading } from "./loading.js";
import { report } from "./report.js";
import { sailingBar } from "./sailing-bar.js";
import { CampaignSession } from "./session.js";
import { countFought } from "./squadron.js";

/** @import { CampaignView } from "./views.js" */

export class CampaignScreen {
  #session;
  #dockyard;
  #readKey;
  /** How many of the reports have been shown on this device. @type {number} */
  #read;
  /** The battle whose report was asked for. @type {number | undefined} */
  #chosen;

  /** @param {string} id */
  constructor(id) {
    this.#session = new CampaignSession(id);
    this.#dockyard = new Dockyard(this.#session);
    this.#readKey = `campaign-read:${id}`;
    this.#read = recall(this.#readKey) ?? 0;
  }

  get title() {
    return this.#session.campaign?.title ?? t("Campaigns");
  }

  load() {
    return this.#session.load();
  }

  view() {
    const { campaign, error } = this.#session;
    const heading = h(
      "header.heading",
      h(
        "div",
        h("a.eyebrow", { href: "#" }, icon("back"), t("All campaigns")),
        h("h1", this.title),
      ),
      campaign && laurelCount(campaign),
    );
    if (!campaign) return [heading, loading(error, () => this.load())];
    const fought = countFought(campaign);
    const isUnread = fought > this.#read && campaign.stage !== "at-sea";
    const shown = this.#chosen ?? (isUnread ? fought - 1 : undefined);
    return [
      heading,
      chain(campaign, shown ?? fought, (battle) => this.#turnTo(campaign, battle)),
      shown === undefined
        ? this.#present(campaign)
        : report(campaign, shown, () => this.#turnTo(campaign, fought)),
      this.#footer(campaign),
    ];
  }

  /** @param {CampaignView} campaign */
  #present(campaign) {
    const { verdict, next } = campaign;
    if (!next) return verdict && ending(campaign, verdict);
    return [
      h("div.port", briefing(campaign, next), this.#dockyard.view(campaign)),
      sailingBar(campaign, this.#session),
    ];
  }

  /** @param {CampaignView} campaign */
  #footer({ level, aiming, stage }) {
    const verb = stage === "over" ? t("Delete this campaign") : t("Abandon this campaign");
    const abandon = async () => {
      const warning =
        stage === "at-sea"
          ? t("The campaign is deleted for good, and you lose the battle that is under way.")
          : t("The campaign is deleted for good. Its battles stay in your record.");
      if (await confirmDialog(verb, warning, t("Delete"))) this.#session.abandon();
    };
    const terms = [
      t("Computer: {level}", { level: levelName(level) }),
      t("Aiming: {aiming}", { aiming: aimingName(aiming ?? "") ?? "" }),
    ];
    return h(
      "footer.row",
      h("p.soft", terms.join(" · ")),
      h("a", { href: "/manual/campaigns" }, t("How campaigns work")),
      h("button.quiet.small.danger", { onclick: abandon }, verb),
    );
  }

  /**
   * @param {CampaignView} campaign
   * @param {number} battle Counting from 0. One that has not been fought stands for the present.
   */
  #turnTo(campaign, battle) {
    this.#read = countFought(campaign);
    remember(this.#readKey, this.#read);
    this.#chosen = battle < this.#read ? battle : undefined;
    afterRedraw(() => {
      find("#subject").focus({ preventScroll: true });
      scrollTo(0, 0);
    });
  }
}

/** @param {CampaignView} campaign */
function laurelCount({ laurels, laurels_to_win }) {
  return h(
    "p.standing",
    h("b", tn("{count} laurel", "{count} laurels", laurels)),
    h("span.soft", t("of {laurels} needed", { laurels: laurels_to_win })),
  );
}
