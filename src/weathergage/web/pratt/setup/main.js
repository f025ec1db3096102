/** The page on which a battle is set up, to be played online, printed or tallied. */

import { api, serverInfo } from "../../common/api.js";
import { siteHeader } from "../../common/header.js";
import { t } from "../../common/messages.js";
import { attempt, wordsOf } from "../../common/notices.js";
import { startPage } from "../../common/page.js";
import { h, redraw } from "../../common/render.js";
import { shipClasses } from "../ships/register.js";
import { BattleSetup } from "./battle-setup.js";
import { clubRules, importOldDrafts } from "./keeping/old-drafts.js";
import { lastShown, OWN } from "./keeping/open-battle.js";
import { OneCard } from "./one-card.js";
import { ONLINE, PRINT, purposeAt } from "./purposes/purposes.js";
import { ruleBooks } from "./rules.js";
import { heading, SetupPage } from "./setup-page.js";
import { askForBook, isRefusal } from "./shelf.js";
import { watchUndoKeys } from "./undoing.js";

/** @import { Child } from "../../common/render.js" */
/** @import { Rules } from "./rules.js" */

/** Until the page has opened whole, there is nothing on it that could change what is kept. @type {{page?: {view(): Child}, failure?: {error: unknown, remedies?: Child}}} */
let state = {};
const linked = new URLSearchParams(location.search);
const purpose = purposeAt(location.pathname);

startPage(view, () => t("{page} · Weathergage", { page: purposeAt(location.pathname).title }));
load();

async function load() {
  state = {};
  const ship = purpose === PRINT && linked.get("ship");
  await (ship ? openOneCard(ship) : openBattle()).catch(
    (error) => (state = { failure: { error } }),
  );
  redraw();
}

/** The page of ships links here. @param {string} ship */
async function openOneCard(ship) {
  const books = await ruleBooks();
  const page = new OneCard(ship, books);
  await page.adopt(usualRules(books));
  state = { page };
}

async function openBattle() {
  const [scenarios, books, classes, { levels }] = await Promise.all([
    api("/pratt/scenarios"),
    ruleBooks(),
    shipClasses(),
    serverInfo(),
  ]);
  importOldDrafts(purpose.page, [...books.values()]);
  const setup = new BattleSetup(scenarios, [...books.values()][0]);
  setup.rules = usualRules(books);
  const names = [...setup.scenarios.map(({ name }) => name), OWN];
  const asked = [linked.get("scenario"), lastShown()?.name].find((each) =>
    names.includes(each ?? ""),
  );
  const name = asked ?? (purpose === ONLINE ? names[0] : OWN);
  const show = () => {
    const page = new SetupPage(setup, purpose, { books, classes, levels: levels.pratt });
    if (asked) setup.rememberShown();
    watch(setup, page);
    state = { page };
  };
  try {
    await setup.resume(name);
    show();
  } catch (error) {
    if (!isRefusal(error) || name !== OWN) throw error;
    const chooseBook = () =>
      askForBook(error, books, (rules) => setup.openOwnUnder(rules).then(show));
    const setAside = () => attempt(() => setup.setOwnAside().then(show));
    const remedies = [
      h("button", { onclick: chooseBook }, t("Choose its rule book")),
      h("button", { onclick: setAside }, t("Set it aside")),
    ];
    state = { failure: { error, remedies } };
  }
}

/** @param {Map<string, Rules>} books */
function usualRules(books) {
  const [house] = books.values();
  const last = lastShown()?.rules ?? (purpose === ONLINE ? house : clubRules([...books.values()]));
  return last.choice === undefined ? house : last;
}

/**
 * @param {BattleSetup} setup
 * @param {SetupPage} page
 */
function watch(setup, page) {
  const catchUp = () => attempt(() => setup.catchUp());
  // A box's text counts when it loses the focus, which a reload would not wait for.
  const settle = () =>
    document.activeElement instanceof HTMLInputElement && document.activeElement.blur();
  // The browser may put this page by, and bring it back as it was.
  addEventListener("pageshow", ({ persisted }) => persisted && page.reset());
  for (const change of ["storage", "pageshow", "focus", "online"])
    addEventListener(change, catchUp);
  for (const leaving of ["beforeunload", "pagehide"]) addEventListener(leaving, settle);
  document.addEventListener("visibilitychange", () => (document.hidden ? settle() : catchUp()));
  watchUndoKeys(setup);
  catchUp();
}

function view() {
  return [siteHeader(), h("main.sheet.wide.stack", state.page?.view() ?? waitingView())];
}

function waitingView() {
  const { failure } = state;
  return [
    heading(purpose),
    failure
      ? h(
          "div.notice.stack",
          h("p.problem", { role: "alert" }, wordsOf(failure.error)),
          h("p", t("All that you had set up is still kept.")),
          h("div.row", h("button.primary", { onclick: load }, t("Try again")), failure.remedies),
        )
      : h("p.soft", { role: "status" }, t("Fetching the ships…")),
  ];
}
