/** The controls that an entry is made with. */

import { t } from "../../common/messages.js";
import { find, h } from "../../common/render.js";

/** @import { Ship } from "../view.js" */
/** @typedef {{value: string, label: string, side?: string, disabled?: boolean}} Offer */

/**
 * @typedef {object} Choice
 * @property {Offer[]} offers
 * @property {string} chosen Empty for none.
 * @property {(value: string) => unknown} choose
 */

const MOST_BUTTONS = 12;

/**
 * One of several: a button each, or a list for a fleet too large for that.
 * @param {string} caption
 * @param {"chips" | "segments" | "kinds"} look
 * @param {Choice} choice
 */
export function chooser(caption, look, choice) {
  const control = choice.offers.length > MOST_BUTTONS ? list : buttons;
  return h(
    "fieldset",
    { class: { kinds: look === "kinds" } },
    h("legend", caption),
    control(caption, choice, look === "chips" ? "chips" : "segments"),
  );
}

/**
 * @param {string} caption
 * @param {Choice} choice
 * @param {string} look
 */
function buttons(caption, { offers, chosen, choose }, look) {
  /** @param {KeyboardEvent & {currentTarget: Element}} event */
  function onkeydown(event) {
    const next = hasModifier(event) ? undefined : nextBeginningWith(event.key, offers, chosen);
    if (!next) return;
    event.currentTarget.querySelectorAll("input")[offers.indexOf(next)].focus();
    if (next.value !== chosen) choose(next.value);
  }
  const labels = offers.map(({ value, label, side, disabled }) => {
    const state = { checked: value === chosen, disabled, onchange: () => choose(value) };
    const input = h("input", { type: "radio", name: caption, value, ...state });
    return h("label", { key: value, "data-side": side }, input, h("bdi", label));
  });
  return h(`div.${look}`, { onkeydown }, labels);
}

/**
 * @param {string} caption
 * @param {Choice} choice
 */
function list(caption, { offers, chosen, choose }) {
  return h(
    "select",
    { "aria-label": caption, value: chosen, onchange: ({ target }) => choose(target.value) },
    h("option", { value: "" }, t("Choose…")),
    offers.map(({ value, label, disabled }) => h("option", { value, disabled }, label)),
  );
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
 * A choice that is no longer on offer is cleared.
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

/**
 * A form that ends in a row of numbers, of which one tap makes the entry. So does a digit, unless
 * it is being typed into a field.
 * @param {import("../../common/render.js").Child} fields
 * @param {object} keypad
 * @param {string} keypad.caption
 * @param {(count: number) => string} keypad.label
 * @param {number} keypad.most
 * @param {(count: number) => unknown} keypad.enter
 */
export function withKeypad(fields, { caption, label, most, enter }) {
  /** @param {KeyboardEvent & {target: Element}} event */
  function onkeydown(event) {
    const typing = event.target.matches("input:not([type=radio])");
    if (typing || event.repeat || hasModifier(event) || !/^[1-9]$/.test(event.key)) return;
    event.preventDefault();
    if (Number(event.key) <= most) enter(Number(event.key));
  }
  const keys = Array.from({ length: MOST_BUTTONS }, (_, index) => index + 1).map((count) => {
    const state = { disabled: count > most, onclick: () => enter(count) };
    return h("button.primary", { type: "button", "aria-label": label(count), ...state }, count);
  });
  return h(
    "div.stack",
    { onkeydown },
    fields,
    h("fieldset", h("legend", caption), h("div.keypad", keys)),
  );
}

/**
 * Has the browser say what is wrong with a field, if anything is.
 * @param {string} selector
 */
export function isValid(selector) {
  return /** @type {HTMLInputElement} */ (find(selector)).reportValidity();
}

/** @param {KeyboardEvent} event */
function hasModifier({ ctrlKey, metaKey, altKey }) {
  return ctrlKey || metaKey || altKey;
}
