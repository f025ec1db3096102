/** Battles that have been set aside, and opening one whose rule book has gone astray. */

import { ApiError } from "../../common/api.js";
import { isSecondClick } from "../../common/clicks.js";
import { openDialog } from "../../common/dialogs.js";
import { t, tc, tn } from "../../common/messages.js";
import { attempt, toast, wordsOf } from "../../common/notices.js";
import { h } from "../../common/render.js";
import { battleTitle } from "../stored-text.js";
import { someOf } from "../words.js";
import { RuleBookField } from "./rule-book-field.js";

/** @import { OpenBattle } from "./keeping/open-battle.js" */
/** @import { Aside, Origin } from "./keeping/store.js" */
/** @import { Rules } from "./rules.js" */

/** @type {Record<Origin, string>} */
const ORIGINS = {
  battle: t("Your earlier battle"),
  kit: t("Your earlier list for the kit"),
  tally: t("Your earlier fleets for the tally"),
  tab: t("The battle as another tab had it"),
  own: t("Your other battle"),
};

/** Whether the server has understood, and will say the same again. @param {unknown} error */
export const isRefusal = (error) => error instanceof ApiError && error.status === 422;

/**
 * @param {OpenBattle} setup
 * @param {Map<string, Rules>} books
 */
export function shelfView(setup, books) {
  const { aside } = setup.kept;
  if (aside.length === 0) return undefined;
  return h(
    "section.notice.shelf",
    { "aria-label": t("Set aside") },
    h("h2.eyebrow", t("Set aside")),
    h(
      "ul",
      aside.map((each) => asideView(setup, each, books)),
    ),
  );
}

/** @type {(setup: OpenBattle, aside: Aside, books: Map<string, Rules>) => import("../../common/render.js").Child} */
function asideView(setup, aside, books) {
  const { terms, ships, reserve } = aside.battle;
  const names = [...ships, ...reserve].map(({ name }) => name);
  const title = terms.title ? battleTitle(terms.title) : ORIGINS[aside.from];
  const about = tn("{count} ship: {ships}", "{count} ships: {ships}", names.length, {
    ships: someOf(names),
  });
  const open = () =>
    attempt(() =>
      setup.takeUp(aside).catch((error) => {
        if (!isRefusal(error)) throw error;
        askForBook(error, books, (rules) => setup.takeUp(aside, rules));
      }),
    );
  const discard = () => {
    setup.discard(aside);
    toast(t("It is discarded. Undo brings it back."));
  };
  /** @type {(label: string, work: () => unknown) => import("../../common/render.js").Child} */
  const button = (label, work) =>
    h("button.small", { onclick: (event) => isSecondClick(event) || work() }, label);
  return h(
    "li",
    h("p", h("b", title), " ", names.length > 0 && h("span.soft", about)),
    button(tc("verb", "Open"), open),
    button(t("Discard"), discard),
  );
}

/**
 * The first release kept a battle without its book, and a server's own book may change.
 * @param {unknown} refusal
 * @param {Map<string, Rules>} books
 * @param {(rules: Rules) => Promise<unknown>} openUnder
 */
export function askForBook(refusal, books, openUnder) {
  const owner = {
    rules: [...books.values()][0],
    adopt: async (/** @type {Rules} */ rules) => {
      await openUnder(rules);
      dialog.close();
    },
  };
  const field = new RuleBookField(owner, books);
  const dialog = openDialog(t("Which rule book?"), () => [
    h("p.problem", wordsOf(refusal)),
    h("p", t("Nothing is lost. Choose the rule book that these ships were made for.")),
    field.view(),
  ]);
}
