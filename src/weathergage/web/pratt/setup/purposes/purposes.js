/** What a battle can be set up for. Each has its own address, and all are the same page. */

import { t, tc } from "../../../common/messages.js";

/** @typedef {{page: "battle" | "kit" | "tally", label: string, title: string, lede?: string, manual?: [string, string]}} Purpose */

/** @type {Purpose} */
export const ONLINE = { page: "battle", label: t("Play online"), title: t("Set up a battle") };
/** @type {Purpose} */
export const PRINT = {
  page: "kit",
  label: tc("purpose", "Print"),
  title: t("Printed kit"),
  lede: t(
    "A card for every ship on your club’s list, and all that you need to play on a real floor besides a tape measure.",
  ),
  manual: ["printing", t("What is printed")],
};
/** @type {Purpose} */
const TALLY = {
  page: "tally",
  label: t("Tally"),
  title: t("Referee’s tally"),
  lede: t(
    "For a battle with models on a real floor. You enter the hits; the tally does the arithmetic, and each captain’s phone shows their own cards.",
  ),
  manual: ["refereeing", t("How an evening goes")],
};
export const PURPOSES = [ONLINE, PRINT, TALLY];

/** @param {string} path */
export function purposeAt(path) {
  return PURPOSES.find(({ page }) => path === `/${page}`) ?? ONLINE;
}
