/** The designs that this browser keeps. Each has a key of its own, so two tabs lose none. */

import { isSameJson } from "../common/equal.js";
import { LOCALE } from "../common/messages.js";
import { keysUnder, recall, remember } from "../common/storage.js";

/** @import { Ship, Typed } from "./particulars.js" */

/**
 * @typedef {object} Design
 * @property {string} id
 * @property {Typed} typed As the form stands, mistakes and all.
 * @property {{typed: Typed, ship: Ship}} [saved] As she is offered to fleets.
 * @property {number} [touched] When she was last stored.
 */

const PREFIX = "design:";

/**
 * @param {string} id
 * @returns {Design | undefined}
 */
export function findDesign(id) {
  return recall(PREFIX + id) ?? undefined;
}

/** In order of name. */
export function allDesigns() {
  const designs = keysUnder(PREFIX).flatMap((key) => findDesign(key.slice(PREFIX.length)) ?? []);
  return designs.sort(
    (one, other) =>
      one.typed.name.localeCompare(other.typed.name, LOCALE, { numeric: true }) ||
      one.id.localeCompare(other.id),
  );
}

export function savedShips() {
  return allDesigns().flatMap(({ saved }) => saved?.ship ?? []);
}

/** @param {Design} design */
export function isSaved({ typed, saved }) {
  return isSameJson(typed, saved?.typed);
}

/**
 * @param {Design} design
 * @returns {boolean} Whether it will outlast this page.
 */
export function keepDesign(design) {
  return remember(PREFIX + design.id, { ...design, touched: Date.now() });
}

/** @param {Design} design */
export function forgetDesign({ id }) {
  remember(PREFIX + id, null);
}
