/** Which ships a few typed words mean: by name, navy, type or year. */

import { t, tc } from "../../common/messages.js";
import { folded } from "./picks.js";
import { namesOf } from "./register.js";

/** @import { Listing, ShipClass } from "./register.js" */

/** What else each navy is called, and the titles that its ships bear. Keyed as the server names it. */
const NAVIES = new Map([
  // Translators: Search words for a navy, here and below: its adjective first, then any other names and its ships' prefixes (keep HMS, USS…), separated by commas.
  [t("Argentina"), t("Argentine, Argentinian, ARA")],
  [t("Austria-Hungary"), t("Austrian, Austro-Hungarian, SMS")],
  [
    t("Britain"),
    t(
      "British, Great Britain, English, England, United Kingdom, UK, Royal Navy, RN, HMS, HMAS, HMCS, HMNZS",
    ),
  ],
  [t("France"), t("French, Marine Nationale")],
  [t("Germany"), t("German, Kriegsmarine, SMS, KMS, DKM")],
  [t("Italy"), t("Italian, Regia Marina, RN")],
  [t("Japan"), t("Japanese, IJN, HIJMS")],
  [t("Netherlands"), t("Dutch, Holland, HNLMS")],
  [t("Russia"), t("Russian, Soviet, USSR")],
  [t("United States"), t("American, America, US Navy, USA, US, USN, USS")],
]);
const ANY_NAVY = [...NAVIES.keys()].flatMap(namesOfNavy);
/** These tell no ship from another. */
const FILLERS = [
  ...splitWords(t("{name} class", { name: "" })),
  // Translators: Words that a search for a ship passes over.
  ...splitWords(t("the, ships, SS, MV, RMS")),
];
// Translators: The endings that a type of ship or a navy's adjective may take in a search (plural, gender), separated by commas. French might have "s, e, es, ne, nes".
const ENDINGS = ["", ...splitWords(tc("word endings", "s"))];

/**
 * Each ship that is named, or else one for each class. The very name comes first.
 * @param {ShipClass[]} classes
 * @param {string} text
 * @returns {Listing[]}
 */
export function search(classes, text) {
  const typed = splitWords(text);
  const [navies, words] = takeNavies(typed);
  const wanted = words.filter((word) => !FILLERS.includes(word));
  const found = classes.flatMap((shipClass) => {
    const foreign = navies.filter((name) => !namesOfNavy(shipClass.navy).includes(name));
    const spellings = [typed, [...foreign, ...wanted]].map((each) => each.join(""));
    const exact = namesOf(shipClass).filter((name) => spellings.includes(spellingOf(name)));
    /** @type {(names: string[], rank: number) => (Listing & {rank: number})[]} */
    const ranked = (names, rank) => names.map((name) => ({ name, shipClass, rank }));
    // The Americans had a destroyer called French.
    if (foreign.length > 0) return ranked(exact, 3);
    const others = namesFound(shipClass, wanted).filter((name) => !exact.includes(name));
    // A battlecruiser is a cruiser of a sort, but not the first that is meant.
    const isLoose = wanted.some((word) => endsKind(shipClass, word));
    return [...ranked(exact, 0), ...ranked(others, isLoose ? 2 : 1)];
  });
  return found.sort((one, other) => one.rank - other.rank);
}

/** Without the year that tells her from a namesake. @param {string} name */
function spellingOf(name) {
  return splitWords(name.replace(/\(\d+\)$/, "")).join("");
}

/**
 * A navy's name counts only when it is whole, so that "royal" still finds Royal Oak.
 * @param {string[]} words
 * @returns {[navies: string[], rest: string[]]}
 */
function takeNavies(words) {
  let rest = ` ${words.join(" ")} `;
  const navies = [];
  for (const name of ANY_NAVY) {
    if (rest.includes(` ${name} `)) navies.push(name);
    rest = rest.replace(` ${name} `, " ");
  }
  return [navies, splitWords(rest)];
}

/** The longest first, since one may hold another. @param {string} navy */
function namesOfNavy(navy) {
  const names = [navy, ...(NAVIES.get(navy)?.split(",") ?? [])];
  return names
    .map((name) => splitWords(name).join(" "))
    .sort((one, other) => other.length - one.length);
}

/**
 * Words that say what kind of ship is wanted find the class, and any others must name a ship.
 * @param {ShipClass} shipClass
 * @param {string[]} words
 */
function namesFound(shipClass, words) {
  const naming = words.filter((word) => !beginsKind(shipClass, word) && !endsKind(shipClass, word));
  if (naming.length === 0) return [shipClass.name];
  return namesOf(shipClass).filter(
    (name) =>
      naming.some((word) => answersTo(name, word)) &&
      naming.every((word) => answersTo(name, word) || answersTo(shipClass.name, word)),
  );
}

/**
 * Words still being typed count, and so do plurals.
 * @param {ShipClass} shipClass
 * @param {string} word
 */
function beginsKind({ navy, type, known_as, year }, word) {
  const [adjective] = NAVIES.get(navy)?.split(",") ?? [];
  const kind = splitWords([navy, adjective, type, known_as, year, ...FILLERS].join(" "));
  return kind.flatMap(stemsOf).some((stem) => ENDINGS.some((end) => (stem + end).startsWith(word)));
}

/**
 * As "cruiser" ends "battlecruiser".
 * @param {ShipClass} shipClass
 * @param {string} word
 */
function endsKind({ type }, word) {
  const stems = stemsOf(word).filter(({ length }) => length > 3);
  return splitWords(type).some((each) => stems.some((stem) => each.slice(1).endsWith(stem)));
}

/** As it is, and without each ending that it has. @param {string} word */
function stemsOf(word) {
  const endings = ENDINGS.filter((ending) => word.endsWith(ending) && word !== ending);
  return endings.map(({ length }) => word.slice(0, word.length - length));
}

/**
 * From the start of any of its words, so that "bannon" and "obannon" both find O'Bannon.
 * @param {string} name
 * @param {string} word
 */
function answersTo(name, word) {
  return splitWords(name).some((_, start, parts) => parts.slice(start).join("").startsWith(word));
}

/**
 * Without capitals, accents or punctuation, so that "konig" finds König and "U.S.S." is one word.
 * @param {string} text
 * @returns {string[]}
 */
function splitWords(text) {
  const plain = folded(text).normalize("NFKD").replace(/\p{M}/gu, "");
  return plain.replace(/\b(\p{L})\.(?=\p{L}\b)/gu, "$1").match(/[\p{L}\p{N}]+/gu) ?? [];
}
