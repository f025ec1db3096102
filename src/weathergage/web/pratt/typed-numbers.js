/**
 * Numbers in boxes. These are boxes for text, since one for numbers follows the browser's language
 * and not the page's, and makes 525 of "52,5".
 */

import { LOCALE, t } from "../common/messages.js";

/** @import { Attributes } from "../common/render.js" */
/** @typedef {{value: number, problem?: undefined} | {value?: undefined, problem: string}} Reading */

const GROUPED = /^(-?[1-9]\d{0,2}([\s,.'’])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d*)?$/;
const DECIMAL = /^-?(\d+[.,]?\d*|[.,]\d+)$/;
const STEPS = new Map([
  ["ArrowUp", 1],
  ["ArrowDown", -1],
]);

const ungrouped = new Intl.NumberFormat(LOCALE, { useGrouping: false, maximumFractionDigits: 6 });

/** As `readNumber` reads it back. @param {number} value */
export const writeNumber = (value) => ungrouped.format(value).replace("−", "-");

/** With a point or a comma before its decimals. NaN if it is not so. @param {string} text */
export const asDecimal = (text) => (DECIMAL.test(text) ? Number(text.replace(",", ".")) : NaN);

/** With its thousands marked in any of the usual ways. NaN if it is not so. @param {string} text */
export function asGrouped(text) {
  const [, groups, , decimals = ""] = GROUPED.exec(text) ?? [];
  return groups ? asDecimal(groups.replace(/[^\d-]/g, "") + decimals) : NaN;
}

/**
 * Only such as "1,200" can be read in two ways. It is taken as the page's language would write it,
 * if that is as a decimal, and otherwise is asked about. For a whole number it is the other way round.
 * @param {string} typed
 * @param {boolean} [isWhole] Whether the box is for whole numbers.
 * @returns {Reading}
 */
export function readNumber(typed, isWhole = false) {
  const text = typed.trim().replace("−", "-");
  const [small, large] = [asDecimal(text), asGrouped(text)];
  if (Number.isNaN(large)) {
    if (!Number.isNaN(small)) return { value: small };
    return { problem: t("“{text}” is not a number.", { text }) };
  }
  const hasDecimalMark = text.includes(writeNumber(0.5)[1]);
  if (Number.isNaN(small) || (isWhole && !hasDecimalMark)) return { value: large };
  if (hasDecimalMark && !isWhole) return { value: small };
  const ways = { text, large: writeNumber(large), small: writeNumber(small) };
  return { problem: t("“{text}” could be {large} or {small}. Write the one that you mean.", ways) };
}

/**
 * What makes a box for text behave as one for numbers.
 * @param {number | null | undefined} value
 * @param {(way: number, box: HTMLInputElement) => unknown} step For the up and down arrow keys.
 * @returns {Attributes}
 */
export function spinButton(value, step) {
  return {
    role: "spinbutton",
    inputmode: "decimal",
    autocomplete: "off",
    "aria-valuenow": value,
    onkeydown(event) {
      const way = STEPS.get(event.key);
      if (!way) return;
      event.preventDefault();
      step(way, event.target);
    },
  };
}
