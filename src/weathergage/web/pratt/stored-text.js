// What the game itself has named is stored in English, and worded here, as in stored_text.py.

import { t, tc, translationOf } from "../common/messages.js";
import { seatName } from "../common/names.js";

const DEALT_TITLE = /^(?:Fleet manoeuvres|(.+) – (.+)), (\d{4})$/;
const FORMED_DIVISION = /^(.+)’s division( \d+)?$/;
const UNNAMED_CAPTAIN = /^(blue|red)( \d+)?$/;

/** Those of the built-in scenarios. They need a context, since one is called Battleships. */
const DIVISIONS = new Map([
  ["Battle line", tc("division", "Battle line")],
  ["Battlecruisers", tc("division", "Battlecruisers")],
  ["Battleships", tc("division", "Battleships")],
  ["Centre column", tc("division", "Centre column")],
  ["Close escort", tc("division", "Close escort")],
  ["Cruisers", tc("division", "Cruisers")],
  ["Destroyers", tc("division", "Destroyers")],
  ["Fleet screen", tc("division", "Fleet screen")],
  ["Flotilla", tc("division", "Flotilla")],
  ["Home Fleet", tc("division", "Home Fleet")],
  ["Light cruisers", tc("division", "Light cruisers")],
  ["Light forces", tc("division", "Light forces")],
  ["Port column", tc("division", "Port column")],
  ["Starboard column", tc("division", "Starboard column")],
  ["Sweepers", tc("division", "Sweepers")],
  ["Transports", tc("division", "Transports")],
  // Translators: Destroyers of the Tribal class.
  ["Tribals", tc("division", "Tribals")],
  // Translators: The vanguard.
  ["Van", tc("division", "Van")],
  // Translators: This and those after it are admirals' surnames.
  ["Beatty", tc("division", "Beatty")],
  ["Cradock", tc("division", "Cradock")],
  ["Fölkersam", tc("division", "Fölkersam")],
  ["Hipper", tc("division", "Hipper")],
  ["Kamimura", tc("division", "Kamimura")],
  ["Moore", tc("division", "Moore")],
  ["Rozhestvensky", tc("division", "Rozhestvensky")],
  ["Spee", tc("division", "Spee")],
  ["Stoddart", tc("division", "Stoddart")],
  ["Sturdee", tc("division", "Sturdee")],
  ["Tōgō", tc("division", "Tōgō")],
]);

/** Such as a briefing. Only this module is sent the translations of such texts. @param {string} text */
export const storedText = (text) => translationOf("stored", text) ?? text;

/** @param {string} title */
export function battleTitle(title) {
  const [, blueNavy, redNavy, year] = DEALT_TITLE.exec(title) ?? [];
  if (!year) return storedText(title);
  if (!blueNavy) return t("Fleet manoeuvres, {year}", { year });
  const [blue, red] = [blueNavy, redNavy].map((navy) => translationOf("navy", navy));
  return blue && red ? t("{blue} – {red}, {year}", { blue, red, year }) : storedText(title);
}

/** @param {string} division */
export function divisionName(division) {
  const [, ship, number = ""] = FORMED_DIVISION.exec(division) ?? [];
  return ship ? t("{ship}’s division", { ship }) + number : (DIVISIONS.get(division) ?? division);
}

/** A name that somebody typed stays just as it was. @param {string} captain */
export const captainName = (captain) =>
  UNNAMED_CAPTAIN.test(captain) ? seatName(captain) : captain;
