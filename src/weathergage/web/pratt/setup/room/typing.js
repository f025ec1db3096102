/** A wall's length and a scale, as people type them. */

import { LOCALE, t } from "../../../common/messages.js";
import { INCHES_TO_THE_FOOT as FOOT, TO_THE_INCH } from "../../tape.js";
import { asDecimal, writeNumber } from "../../typed-numbers.js";

/** @import { Unit } from "../../tape.js" */
/** @import { Reading } from "../../typed-numbers.js" */

export const USUAL_SCALES = [600, 700, 1200, 1250, 1800, 2400, 3000, 4800, 6000];

const CENTIMETRE = 1 / TO_THE_INCH.cm;
const METRE = 100 * CENTIMETRE;
const LONGEST_WALL = 100 * METRE;
/** A longer figure with no unit may be in the tape's own, and not in feet or metres. */
const LONGEST_UNMARKED = { in: 99, cm: 50 };

/** Each with its worth in inches, and that of the unit which may follow it, as in 12' 6". */
const UNITS = [
  { names: ["'", ...namesOf("foot")], worth: FOOT, then: 1 },
  { names: ['"', "ins", ...namesOf("inch")], worth: 1 },
  { names: ["yds", ...namesOf("yard")], worth: 3 * FOOT },
  { names: namesOf("meter"), worth: METRE, then: CENTIMETRE },
  { names: namesOf("centimeter"), worth: CENTIMETRE },
  { names: namesOf("millimeter"), worth: CENTIMETRE / 10 },
];
const METRES = new Intl.NumberFormat(LOCALE, {
  style: "unit",
  unit: "meter",
  maximumFractionDigits: 2,
});
const FIGURE = String.raw`\d+(?:[.,]\d+)?`;
const UNIT = String.raw`['"]|\p{L}+`;
const LENGTH = new RegExp(
  String.raw`^(${FIGURE}) ?(${UNIT})?\.?(?:(?<=\D)[ -]*(${FIGURE}) ?(${UNIT})?\.?)?$`,
  "u",
);

/**
 * In inches. A figure alone is feet or metres, as the tape is.
 * @param {string} typed
 * @param {Unit} unit
 * @returns {Reading}
 */
export function readWall(typed, unit) {
  const text = plainly(typed);
  // 12 6, or a builder's 12-6.
  const [, figure, written, over, overWritten] =
    (unit === "in" ? text.replace(/^(\d+)[ -]+(\d\d?)"?$/, "$1'$2") : text).match(LENGTH) ?? [];
  const first = unitCalled(written ?? (unit === "in" ? "ft" : "m"));
  if (!figure || !first) return notALength(unit);
  if (/[.,]\d{3}$/.test(figure) || (first.worth === FOOT && /[.,]1[01]$/.test(figure))) {
    return ambiguous(typed);
  }
  if (!written && asDecimal(figure) > LONGEST_UNMARKED[unit]) {
    return { problem: t("Give {typed} its unit: ft, in, m or cm.", { typed }) };
  }
  let inches = asDecimal(figure) * first.worth;
  if (over) {
    const worth = overWritten ? unitCalled(overWritten)?.worth : first.then;
    if (!worth || worth !== first.then || asDecimal(over) * worth >= first.worth) {
      return notALength(unit);
    }
    if (worth === CENTIMETRE && !overWritten && over.length === 1) {
      return ambiguous(typed);
    }
    inches += asDecimal(over) * worth;
  }
  if (inches < FOOT || inches > LONGEST_WALL) {
    return { problem: t("A wall can be from 1 foot to 100 metres long, not {typed}.", { typed }) };
  }
  return { value: Number(inches.toFixed(9)) };
}

/**
 * The 2400 of 1:2400.
 * @param {string} typed
 * @returns {Reading}
 */
export function readScale(typed) {
  const [, digits] = plainly(typed).match(/^(?:1 ?[:/] ?)?(\d[ ,.']?\d{3}|\d+)(?:th)?$/) ?? [];
  const value = Number(digits?.replace(/\D/, ""));
  const isAllowed = value >= Math.min(...USUAL_SCALES) && value <= Math.max(...USUAL_SCALES);
  return isAllowed ? { value } : { problem: t("Give a scale from 1:600 to 1:6000.") };
}

/**
 * A wall as `readWall` reads it back, in any language.
 * @param {number} inches
 * @param {Unit} unit
 */
export function writeWall(inches, unit) {
  if (unit === "cm") return METRES.format(inches / METRE);
  const hundredths = Math.round(inches * 100);
  const [feet, over] = [Math.floor(hundredths / (100 * FOOT)), (hundredths % (100 * FOOT)) / 100];
  return over ? `${feet}' ${writeNumber(over)}"` : `${feet}'`;
}

/** A phone types curly quotes for feet and inches. @param {string} typed */
function plainly(typed) {
  return typed
    .replace(/[‘’′´`]/g, "'")
    .replace(/[“”″]|''/g, '"')
    .replace(/[¼½¾]/g, " $&")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/ 1[/⁄]4\b/g, ".25")
    .replace(/ 1[/⁄]2\b/g, ".5")
    .replace(/ 3[/⁄]4\b/g, ".75")
    .trim();
}

/** @param {string} word */
function unitCalled(word) {
  return UNITS.find(({ names }) => names.includes(word));
}

/** Long and short, singular and plural, in English and in the page's language. @param {string} unit */
function namesOf(unit) {
  const formats = ["en-GB", "en-US", LOCALE].flatMap((locale) =>
    /** @type {const} */ (["long", "short"]).map(
      (unitDisplay) => new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay }),
    ),
  );
  return formats
    .flatMap((format) => [1, 2, 5].flatMap((count) => format.formatToParts(count)))
    .filter(({ type }) => type === "unit")
    .map(({ value }) => value.toLowerCase().replace(/\.$/, ""));
}

/** 6,500 is six and a half or thousands, 12.10 may mean ten inches, and 6 m 5 either 5 cm or 50. @param {string} typed */
function ambiguous(typed) {
  const problem = t("{typed} could be read in two ways. Write it like 12' 10\" or 6.5 m.", {
    typed,
  });
  return { problem };
}

/** @param {Unit} unit */
function notALength(unit) {
  const problem =
    unit === "in"
      ? t("Give one length, such as 20 or 12' 6\".")
      : t("Give one length, such as 6.5 or 650 cm.");
  return { problem };
}
