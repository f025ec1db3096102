/** Light or dark, moving or still: the system's choice, until the player makes one. */

import { redraw } from "./render.js";
import { recall, remember } from "./storage.js";

const systemDark = () => matchMedia("(prefers-color-scheme: dark)");

export function followTheme() {
  systemDark().addEventListener("change", apply);
  // It may be chosen in another tab, or while this page is put by.
  for (const change of ["storage", "pageshow"]) addEventListener(change, apply);
  apply();
}

/** @returns {boolean} */
export function isDark() {
  return recall("dark") ?? systemDark().matches;
}

export function toggleTheme() {
  const dark = !isDark();
  remember("dark", dark === systemDark().matches ? null : dark);
  apply();
}

export function prefersStill() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * A token's present colour, for a canvas, which cannot read CSS variables.
 * @param {string} token Such as "--sea".
 */
export function colour(token) {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.color = `var(${token})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

function apply() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  redraw();
}
