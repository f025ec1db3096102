/** The rule books on offer: the standard one, the hall's, this server's own, or a club's file. */

import { api } from "../../common/api.js";
import { isSameJson } from "../../common/equal.js";
import { t } from "../../common/messages.js";
import { recall } from "../../common/storage.js";
import { INCHES_TO_THE_FOOT } from "../tape.js";

/** @import { RuleChoice } from "../ships/register.js" */
/** @typedef {{scale: {model: number, knot: number, range_factor: number}, hull: {full_beam: number}, tape?: {unit: import("../tape.js").Unit}}} Book */
/**
 * @typedef {object} Rules
 * @property {RuleChoice} choice What a game's settings say.
 * @property {Book} book The book that it means.
 * @property {RuleChoice} [written] What a battle file says for a server's own book, unless that is the standard one.
 */

/** Where earlier releases kept the book of Kit and Tally. */
export const CLUB_BOOK = "club-rules";

/**
 * The inches that a model takes up.
 * @param {number} feet
 * @param {{scale: {model: number}}} book
 */
export function modelInches(feet, book) {
  return (feet * INCHES_TO_THE_FOOT) / book.scale.model;
}

/**
 * @param {"house" | "standard" | "hall"} name
 * @returns {Promise<Book>}
 */
export function fetchBook(name) {
  return api(`/pratt/rules?book=${name}`);
}

/** By name. The first is the server's. @returns {Promise<Map<string, Rules>>} */
export async function ruleBooks() {
  const names = /** @type {const} */ (["house", "standard", "hall"]);
  const [house, standard, hall] = await Promise.all(names.map(fetchBook));
  /** @type {[string, Rules][]} */
  const named = [
    [t("Standard"), { choice: {}, book: standard }],
    [t("Hall: Pratt’s own scale"), { choice: "hall", book: hall }],
  ];
  const same = named.find(([, { book }]) => isSameJson(book, house));
  const others = named.filter((each) => each !== same);
  const written = isSameJson(house, standard) ? undefined : (same?.[1].choice ?? house);
  /** @type {Rules} */
  const own = { choice: undefined, book: house, ...(written && { written }) };
  const books = new Map([[same?.[0] ?? t("House rules"), own], ...others]);
  /** @type {Rules | null} */
  const club = recall(CLUB_BOOK);
  if (club?.choice && typeof club.choice === "object" && Object.keys(club.choice).length > 0) {
    books.set(t("Your club’s book"), club);
  }
  return books;
}

/**
 * @param {File} file
 * @returns {Promise<Rules>}
 */
export async function readClubBook(file) {
  const book = await api("/pratt/rules/upload", { body: file });
  return { choice: book, book };
}
