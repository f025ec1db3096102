/** The buttons that start a game, and the options that they start it with. */

import { serverInfo } from "../common/api.js";
import { nameField, selectField, timeLimitField } from "../common/choices.js";
import { fill, h } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { capitalised } from "../common/names.js";
import { wordsOf } from "../common/notices.js";
import { startGame } from "../common/start.js";
import { recall, remember } from "../common/storage.js";

/**
 * A game's own options.
 * @typedef {object} Options
 * @property {Node[]} fields
 * @property {(opponent?: string) => object} settings
 * @property {() => string[]} summary
 * @property {() => Record<string, any>} chosen What to start from next time.
 */

/** @type {[opponent: string, picture: import("../common/icons.js").IconName, label: string][]} */
const OPPONENTS = [
  ["computer", "computer", "the computer"],
  ["friend", "link", "a friend"],
  ["hot-seat", "people", "hot-seat"],
];

/**
 * @param {string} game
 * @param {(last: Record<string, any>) => Promise<Options>} optionsOf
 */
export function launcher(game, optionsOf) {
  const summary = h("span.soft");
  const fields = h("div.fields");
  const details = h("details.options", h("summary", "Options ", summary), fields);
  const problem = h("p.problem", { role: "alert", hidden: true });
  const buttons = OPPONENTS.map(([opponent, picture, label]) =>
    h(
      opponent === "computer" ? "button.primary" : "button",
      { onclick: () => start(opponent) },
      icon(picture),
      h("span", `Play ${label}`),
    ),
  );
  let starting = false;
  let loading = load();
  loading.catch(fail);
  addEventListener("pageshow", () => (starting = false));

  async function load() {
    const last = recall(`options:${game}`) ?? {};
    const [{ levels }, own] = await Promise.all([serverInfo(), optionsOf(last)]);
    const offered = levels[game].map((name) => [name, capitalised(name)]);
    const level = selectField("Computer’s level", offered, last.level);
    const limit = timeLimitField(last.limit);
    const describe = () =>
      fill(
        summary,
        [...own.summary(), level.label(), limit.value() && limit.label()]
          .filter(Boolean)
          .join(" · "),
      );
    fill(fields, own.fields, level.element, limit.element, nameField().element);
    fields.oninput = () => {
      remember(`options:${game}`, { ...own.chosen(), level: level.value(), limit: limit.value() });
      problem.hidden = true;
      describe();
    };
    describe();
    /** @param {string} kind */
    return (kind) => {
      const opponent = kind === "computer" ? `computer:${level.value()}` : kind;
      return { game, opponent, settings: own.settings(opponent), time_limit: limit.value() };
    };
  }

  /** @param {string} opponent */
  async function start(opponent) {
    if (starting) return;
    starting = true;
    try {
      loading = loading.catch(load);
      await startGame((await loading)(opponent));
    } catch (error) {
      starting = false;
      fail(error);
    }
  }

  /** @param {unknown} error */
  function fail(error) {
    problem.hidden = false;
    problem.textContent = wordsOf(error);
  }

  return h("div.launcher", h("div.opponents", buttons), problem, details);
}
