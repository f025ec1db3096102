/** The front page: any game is one click away, and its options are folded out of the way. */

import { prefetchGame } from "../common/games.js";
import { siteHeader } from "../common/header.js";
import { t } from "../common/messages.js";
import { startPage } from "../common/page.js";
import { h } from "../common/render.js";
import { directory } from "./directory.js";
import { OFFERS } from "./offers.js";
import { Launcher } from "./launcher.js";
import { YourGames } from "./your-games.js";

const games = OFFERS.map((offer) => ({
  ...offer,
  launcher: new Launcher(offer.game, offer.options),
}));
const yourGames = new YourGames();

startPage(view);
arrive();
// The browser may put this page by, and bring it back as it was.
addEventListener("pageshow", ({ persisted }) => persisted && arrive());
addEventListener("load", () => prefetchGame("battleships"));

function arrive() {
  for (const { launcher } of games) launcher.prepare();
  yourGames.refresh();
}

function view() {
  return [
    siteHeader(),
    h(
      "main.sheet.wide.front",
      h(
        "header.masthead",
        h("h1", t("Two games of war at sea")),
        h("p", t("Play a friend by link, or the computer. No account is needed.")),
      ),
      h("div.games", games.map(card)),
      yourGames.view(),
      directory(),
    ),
  ];
}

/** @param {(typeof games)[number]} offer */
function card({ game, title, pitch, picture, launcher }) {
  return h(
    "section.card.game",
    { id: game, "aria-labelledby": `${game}-title` },
    picture,
    h("div.pitch", h("h2", { id: `${game}-title` }, title), h("p", pitch)),
    launcher.view(),
  );
}
