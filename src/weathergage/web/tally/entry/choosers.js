/** The controls that an entry is made with. Each keeps its height, whatever it comes to offer. */

import { shortcutOf } from "../../common/keyboard.js";
import { t } from "../../common/messages.js";
import { sideName } from "../../common/names.js";
import { h } from "../../common/render.js";

/** @import { Ship } from "../view.js" */
/** @typedef {{value: string, label: string, side?: string, disabled?: boolean}} Offer */

/**
 * @typedef {object} Choice
 * @property {Offer[]} offers
 * @property {string} chosen Empty for none.
 * @property {(value: string) => unknown} choose
 */

const CHIPS_TO_A_ROW = 4;
/** Pixels of the window that a row takes, for shooter and target together, and that all else takes. */
const [ROW_HEIGHT, REST_HEIGHT] = [88, 460];
const ROWS_ALWAYS_ALLOWED = 2;

/**
 * The rows of buttons that so many ships need. If those would push the keys out of the window, the
 * one row of a list.
 * @param {number} ships
 */
export function rowsFor(ships) {
  const rows = Math.max(1, Math.ceil(ships / CHIPS_TO_A_ROW));
  return rows <= ROWS_ALWAYS_ALLOWED || REST_HEIGHT + rows * ROW_HEIGHT <= innerHeight ? rows : 1;
}

/**
 * One of a few, side by side.
 * @param {string} caption
 * @param {Choice} choice
 * @param {string} [look] A class.
 */
export function segments(caption, choice, look) {
  const strip = h("div.segments", { onkeydown: byLetter(choice) }, radios(caption, choice));
  return h("fieldset", { class: look }, h("legend", caption), strip);
}

/**
 * One of many: a button each, or a list if the rows would be crowded.
 * @param {string} caption
 * @param {number} rows
 * @param {Choice} choice
 */
export function chips(caption, rows, choice) {
  const { length } = choice.offers;
  if (length > rows * (CHIPS_TO_A_ROW + 1)) return list(caption, choice);
  const all = radios(caption, choice);
  const start = (/** @type {number} */ row) => Math.ceil((row * length) / rows);
  const lines = Array.from({ length: rows }, (_, row) => all.slice(start(row), start(row + 1)));
  return h(
    "fieldset",
    h("legend", caption),
    h(
      "div.chips",
      { onkeydown: byLetter(choice) },
      lines.map((line) => line.length > 0 && h("div", line)),
    ),
  );
}

/**
 * @param {string} caption
 * @param {Choice} choice
 */
export function list(caption, { offers, chosen, choose }) {
  const groups = [...new Set(offers.map(({ side }) => side))].map((side) => {
    const options = offers
      .filter((offer) => offer.side === side)
      .map(({ value, label, disabled }) => h("option", { key: value, value, disabled }, label));
    return side ? h("optgroup", { label: sideName(side) }, options) : options;
  });
  const select = h(
    "select",
    { "aria-label": caption, value: chosen, onchange: ({ target }) => choose(target.value) },
    h("option", { value: "", hidden: true }, t("Choose…")),
    groups,
  );
  return h("fieldset", h("legend", caption), select);
}

/**
 * @param {string} name
 * @param {Choice} choice
 */
function radios(name, { offers, chosen, choose }) {
  return offers.map(({ value, label, side, disabled }) => {
    const state = { checked: value === chosen, disabled, onchange: () => choose(value) };
    const input = h("input", { type: "radio", name, value, ...state });
    return h("label", { key: value, "data-side": side }, input, h("bdi", label));
  });
}

/** @param {Choice} choice */
function byLetter({ offers, chosen, choose }) {
  return (/** @type {KeyboardEvent & {currentTarget: Element}} */ event) => {
    if (hasModifier(event)) return;
    // Ships' names are often in Latin letters when the keyboard is not.
    const next =
      nextBeginningWith(event.key, offers, chosen) ??
      nextBeginningWith(shortcutOf(event), offers, chosen);
    if (!next) return;
    event.currentTarget.querySelectorAll("input")[offers.indexOf(next)].focus();
    if (next.value !== chosen) choose(next.value);
  };
}

/**
 * A letter goes to the next name that begins with it, as it would in a list.
 * @param {string} key
 * @param {Offer[]} offers
 * @param {string} chosen
 */
export function nextBeginningWith(key, offers, chosen) {
  if (!/^\p{L}$/u.test(key)) return undefined;
  const after = offers.findIndex(({ value }) => value === chosen) + 1;
  return [...offers.slice(after), ...offers.slice(0, after)].find(
    ({ label, disabled }) => !disabled && label.toLowerCase().startsWith(key.toLowerCase()),
  );
}

/**
 * A choice counts only while it is on offer.
 * @type {(chosen: string | undefined, offers: Offer[]) => string}
 */
export const ifOffered = (chosen, offers) =>
  offers.find(({ value, disabled }) => value === chosen && !disabled)?.value ?? "";

/**
 * Every ship keeps her place, whether or not she can be chosen, so that a thumb learns it.
 * @type {(ships: Ship[], able: (ship: Ship) => boolean) => Offer[]}
 */
export const shipOffers = (ships, able) =>
  ships.map((ship) => ({
    value: ship.name,
    label: ship.name,
    side: ship.side,
    disabled: !able(ship),
  }));

/** @param {KeyboardEvent} event */
export function hasModifier({ ctrlKey, metaKey, altKey }) {
  return ctrlKey || metaKey || altKey;
}
