/** The games on the front page, and what strangers may ask of each. */

import { isSameJson } from "../common/equal.js";
import { gameInfo } from "../common/games.js";
import { t } from "../common/messages.js";
import { h } from "../common/render.js";
import { BattleshipsOptions } from "./battleships.js";
import { dotted } from "./panel.js";
import { gameInProgress } from "./picture.js";
import { PrattOptions } from "./pratt.js";

/** @import { Wish } from "../strangers/seek.js" */

/**
 * @typedef {object} Offer
 * @property {string} game Its name to the server.
 * @property {string} title
 * @property {string} pitch
 * @property {import("../common/render.js").Child} picture Of class "picture".
 * @property {import("./launcher.js").Options} options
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

/** @param {string} game */
function optionsOf(game) {
  const offer = OFFERS.find((each) => each.game === game);
  if (!offer) throw new Error(`The front page has no ${game}.`);
  return offer.options;
}

/** @type {(game: string) => Wish} */
export const usualWish = (game) => ({ game, settings: optionsOf(game).seekable({}) ?? {} });

/** A seek's settings may leave out whatever is usual. @param {Wish} wish */
function spellOut({ game, settings }) {
  return optionsOf(game).seekable(settings) ?? settings;
}

/** @type {(one: Wish, other: Wish) => boolean} */
export const isSameWish = (one, other) =>
  one.game === other.game && isSameJson(spellOut(one), spellOut(other));

/** @param {Wish} wish */
export function termsOf(wish) {
  return optionsOf(wish.game).terms(spellOut(wish));
}

/** @param {Wish} wish */
export function describeWish(wish) {
  const options = optionsOf(wish.game);
  const labels = options.offers.value ? options.summary(spellOut(wish)) : [];
  return dotted(gameInfo(wish.game).title, ...labels);
}

/** @param {import("./lobby.js").Listing} listing */
export function describeListing({ game, listed_as }) {
  const offer = optionsOf(game).offers.value?.find(({ name }) => name === listed_as);
  return dotted(gameInfo(game).title, offer?.title);
}
