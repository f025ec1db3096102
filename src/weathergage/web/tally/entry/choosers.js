/** The controls that an entry is made with. Each keeps its choice while its offers change. */

import { h } from "../../common/dom.js";
import { drawing } from "../drawing.js";

/** @import { Ship } from "../view.js" */
/** @typedef {{value: string, label: string, side?: string, disabled?: boolean}} Offer */

const MOST_BUTTONS = 12;

/**
 * One of several: a button each, or a list for a fleet too large for that.
 * @param {string} caption
 * @param {"chips" | "segments"} look
 * @param {() => void} onChoose
 */
export function chooser(caption, look, onChoose) {
  const holder = h("div");
  const element = h("fieldset", { onchange, onkeydown }, h("legend", caption), holder);
  /** @type {Offer[]} */
  let offers = [];
  let chosen = "";

  const draw = drawing(holder, (/** @type {Offer[]} */ offers) =>
    offers.length > MOST_BUTTONS ? list(offers) : h(`div.${look}`, offers.map(button)),
  );

  /** @param {Offer} offer */
  function button({ value, label, side, disabled }) {
    const input = h("input", { type: "radio", name: caption, value, disabled, "data-key": value });
    return h("label", { "data-side": side }, input, h("bdi", label));
  }

  /** @param {Offer[]} offers */
  function list(offers) {
    return h(
      "select",
      { "aria-label": caption, "data-key": caption },
      h("option", { value: "" }, "Choose…"),
      offers.map(({ value, label, disabled }) => h("option", { value, disabled }, label)),
    );
  }

  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    chosen = target.value;
    onChoose();
  }

  /** A letter goes to the next name that begins with it, as it would in a list. */
  function onkeydown(/** @type {KeyboardEvent} */ event) {
    if (!/^\p{L}$/u.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    const inputs = [...holder.querySelectorAll("input")];
    const after = inputs.findIndex(({ checked }) => checked) + 1;
    const next = [...inputs.slice(after), ...inputs.slice(0, after)].find(
      ({ value, disabled }) => !disabled && value.toLowerCase().startsWith(event.key.toLowerCase()),
    );
    next?.focus();
    next?.click();
  }

  /** @param {string | undefined} value One that is not on offer clears the choice. */
  function choose(value) {
    chosen = offers.find((offer) => offer.value === value && !offer.disabled)?.value ?? "";
    for (const input of holder.querySelectorAll("input")) input.checked = input.value === chosen;
    for (const select of holder.querySelectorAll("select")) select.value = chosen;
  }

  return {
    element,
    choose,
    value: () => chosen,
    focus: () => /** @type {HTMLElement | null} */ (holder.querySelector(":enabled"))?.focus(),
    /** @param {Offer[]} fresh */
    offer(fresh) {
      offers = fresh;
      draw(offers);
      choose(chosen);
    },
  };
}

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
 * A row of numbers, of which one tap makes the entry.
 * @param {string} caption
 * @param {(count: number) => string} label
 * @param {(count: number) => unknown} enter
 */
export function keypad(caption, label, enter) {
  const keys = Array.from({ length: MOST_BUTTONS }, (_, index) =>
    h(
      "button.primary",
      { type: "button", "aria-label": label(index + 1), onclick: () => enter(index + 1) },
      index + 1,
    ),
  );
  return {
    element: h("fieldset", h("legend", caption), h("div.keypad", keys)),
    focus: () => keys[0].focus(),
    /** @param {number} most */
    allow(most) {
      keys.forEach((key, index) => (key.disabled = index >= most));
    },
    /** A digit does the same, unless it is being typed into a field. */
    onkeydown(/** @type {KeyboardEvent} */ event) {
      const typing = /** @type {Element} */ (event.target).matches("input:not([type=radio])");
      if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!/^[1-9]$/.test(event.key)) return;
      event.preventDefault();
      keys[Number(event.key) - 1].click();
    },
  };
}
