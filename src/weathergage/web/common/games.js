/** The games that have pages, and how to load one. */

import { t } from "./messages.js";

/**
 * @typedef {object} GameInfo
 * @property {string} title
 * @property {string} manual
 * @property {boolean} played False for a tally, which only keeps count of a game on a real floor.
 */

/** @type {Map<string, GameInfo>} */
const GAMES = new Map([
  ["battleships", { title: t("Battleships"), manual: "battleships", played: true }],
  ["pratt", { title: t("Pratt’s wargame"), manual: "pratt", played: true }],
  ["pratt-tally", { title: t("Referee’s tally"), manual: "refereeing", played: false }],
]);

/** @type {HTMLLinkElement | undefined} */
let styles;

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
  gameInfo(game); // Refuses a game that we do not have.
  const folder = folderOf(game);
  const [module] = await Promise.all([
    import(`${folder}${part}.js`),
    loadStyles(`${folder}page.css`),
  ]).catch((cause) => {
    throw new Error(t("Part of the page did not load. Please reload it."), { cause });
  });
  return module;
}

/**
 * Put a game's page in the browser's cache, while the player is still choosing. The shell goes
 * first and alone, since every game needs it, and what is half fetched is lost on leaving.
 * @param {string} game
 */
export function prefetchGame(game) {
  addLink("prefetch", urlOf("./shell/shell.css"));
  addLink("prefetch", urlOf("./shell/main.js")).onload = () => {
    for (const file of ["page.js", "page.css"]) addLink("prefetch", folderOf(game) + file);
  };
}

/**
 * It is named for the last word of the game's name. The server, which preloads it, agrees.
 * @param {string} game
 */
function folderOf(game) {
  return urlOf(`../${game.split("-").at(-1)}/`);
}

/** @param {string} path */
function urlOf(path) {
  return new URL(path, import.meta.url).href;
}

/** In place of any other game's, since they use the same names. @param {string} href */
function loadStyles(href) {
  return new Promise((resolve, reject) => {
    styles?.remove();
    const link = (styles = addLink("stylesheet", href));
    link.onload = resolve;
    link.onerror = reject;
  });
}

/**
 * @param {string} rel
 * @param {string} href
 */
function addLink(rel, href) {
  return document.head.appendChild(Object.assign(document.createElement("link"), { rel, href }));
}
