/** Going on with a campaign, or beginning one. */

import { api, ApiError, randomKey, serverInfo } from "../common/api.js";
import { selectField } from "../common/choices.js";
import { icon } from "../common/icons.js";
import { rich, t } from "../common/messages.js";
import { levelName } from "../common/names.js";
import { attempt } from "../common/notices.js";
import { ensurePlayer } from "../common/player.js";
import { h, redraw } from "../common/render.js";
import { recall, remember } from "../common/storage.js";
import { aimingField } from "../pratt/aiming.js";
import { portrait } from "../pratt/stage/portrait.js";
import { loading } from "./loading.js";
import { placeInChain } from "./words.js";

/** @import { Progress, Prospectus } from "./views.js" */

export class ChoiceScreen {
  title = t("Campaigns");
  /** @type {{offers: Prospectus[], yours: Progress[], levels: string[]} | undefined} */
  #listed;
  /** @type {unknown} */
  #error;
  /** @type {{level: string, aiming: string}} */
  #terms = { level: "cadet", aiming: "", ...recall("campaign-terms") };
  /** With it, asking again after a lost answer begins no second campaign. */
  #key = randomKey();
  /** The one that was tapped on the front page comes first: a phone shows only one at a time. */
  #askedFor = new URLSearchParams(location.search).get("offer");

  async load() {
    try {
      const [listed, { levels }] = await Promise.all([api("/campaigns"), serverInfo()]);
      this.#listed = { ...listed, levels: levels.pratt };
    } catch (error) {
      this.#error = error;
    }
    redraw();
  }

  view() {
    const link = h("a", { href: "/manual/campaigns" }, t("How campaigns work"));
    return [
      h("header", h("p.eyebrow", t("Pratt’s wargame")), h("h1", this.title)),
      h(
        "p.lede.soft",
        rich(
          "One squadron, battle after battle. Damage stays until you pay to repair it, and a ship that is sunk is gone. {link}",
          { link },
        ),
      ),
      this.#listed ? this.#choices(this.#listed) : loading(this.#error, () => this.load()),
    ];
  }

  /** @param {{offers: Prospectus[], yours: Progress[], levels: string[]}} listed */
  #choices({ offers, yours, levels }) {
    const { level, aiming } = this.#terms;
    const levelOptions = levels.map((each) => [each, levelName(each)]);
    const isAsked = (/** @type {Prospectus} */ { name }) => name === this.#askedFor;
    const inOrder = [...offers.filter(isAsked), ...offers.filter((offer) => !isAsked(offer))];
    return [
      yours.length > 0 && [h("h2", t("Your campaigns")), h("ul.begun", yours.map(progressRow))],
      h("h2", t("Begin a campaign")),
      h(
        "div.terms",
        selectField(t("The enemy’s captain"), levelOptions, level, (level) =>
          this.#choose({ level }),
        ),
        aimingField(aiming, (aiming) => this.#choose({ aiming })),
      ),
      h(
        "ul.prospectuses",
        inOrder.map((offer) => prospectus(offer, () => attempt(() => this.#begin(offer.name)))),
      ),
    ];
  }

  /** @param {{level?: string, aiming?: string}} change */
  #choose(change) {
    this.#terms = { ...this.#terms, ...change };
    remember("campaign-terms", this.#terms);
  }

  /** @param {string} name */
  async #begin(name) {
    const { level, aiming } = this.#terms;
    const [body, key] = [
      { name, level, aiming: aiming || null },
      this.#key + name + level + aiming,
    ];
    await ensurePlayer();
    try {
      location.hash = (await api("/campaigns", { body, key })).id;
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      throw new Error(t("A campaign needs a cookie, and this browser blocks them."));
    }
  }
}

/** @param {Progress} progress */
function progressRow({ id, title, battle, battles, rank }) {
  return h(
    "li",
    { key: id },
    h(
      "a.card",
      { href: `#${id}` },
      h("b", title),
      h("span.soft", rank ? t("Finished: {rank}", { rank }) : placeInChain(battle, battles)),
      icon("next"),
    ),
  );
}

/**
 * @param {Prospectus} offer
 * @param {() => unknown} onclick
 */
function prospectus({ name, title, years, briefing, battles, flagship, full_beam }, onclick) {
  return h(
    "li.card.stack",
    { key: name },
    h("div.portrait", portrait(flagship, full_beam)),
    h("div", h("p.eyebrow", years), h("h3", title)),
    h("p", briefing),
    h(
      "ol.soft",
      battles.map((battle) => h("li", battle)),
    ),
    h(
      "button.primary",
      { onclick, "aria-label": t("Take command: {campaign}", { campaign: title }) },
      t("Take command"),
    ),
  );
}
