/** The games on the front page. */

import { t } from "../common/messages.js";
import { h } from "../common/render.js";
import { BattleshipsOptions } from "./battleships.js";
import { gameInProgress } from "./picture.js";
import { PrattOptions } from "./pratt.js";

/**
 * @typedef {object} Offer
 * @property {string} game Its name to the server.
 * @property {string} title
 * @property {string} pitch
 * @property {import("../common/render.js").Child} picture Of class "picture".
 * @property {import("./launcher.js").Options} [options]
 */

/** @type {Offer[]} */
export const OFFERS = [
  {
    game: "battleships",
    title: t("Battleships"),
    pitch: t("Hide your fleet, call your shots, and sink theirs first."),
    picture: gameInProgress(),
    options: new BattleshipsOptions(),
  },
  {
    game: "pratt",
    title: t("Pratt’s naval wargame"),
    pitch: t("Real warships on a ballroom floor. Guess the range."),
    picture: h("img.picture", { src: new URL("./floor.svg", import.meta.url).href, alt: "" }),
    options: new PrattOptions(),
  },
];
