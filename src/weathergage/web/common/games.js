/** The games that have pages, and how to load one. */

import { t } from "./messages.js";

/**
 * @typedef {object} GameInfo
 * @property {string} title
 * @property {string} folder
 * @property {string} manual
 * @property {boolean} played False for a tally, which only keeps count of a game on a real floor.
 */

/** @type {Map<string, GameInfo>} */
const GAMES = new Map([
  [
    "battleships",
    { title: t("Battleships"), folder: "battleships", manual: "battleships", played: true },
  ],
  ["pratt", { title: t("Pratt’s wargame"), folder: "pratt", manual: "pratt", played: true }],
  [
    "pratt-tally",
    { title: t("Referee’s tally"), folder: "tally", manual: "refereeing", played: false },
  ],
]);

/** @param {string} game */
export function gameInfo(game) {
  const info = GAMES.get(game);
  if (info) return info;
  throw new Error(t("This version of Weathergage has no game called “{game}”.", { game }));
}

/**
 * A game's page or replay, with its styles in place.
 * @param {string} game
 * @param {"page" | "replay"} part
 * @returns {Promise<{createPage: import("./types.js").CreatePage, createReplay: import("./types.js").CreateReplay}>}
 */
export async function loadGame(game, part) {
  const folder = new URL(`../${gameInfo(game).folder}/`, import.meta.url);
  const [module] = await Promise.all([
    import(`${folder}${part}.js`),
    loadStyles(`${folder}page.css`),
  ]);
  return module;
}

/** @param {string} href */
function loadStyles(href) {
  return new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    link.onload = resolve;
    link.onerror = () => reject(new Error(t("Part of the page did not load. Please reload it.")));
    document.head.append(link);
  });
}
