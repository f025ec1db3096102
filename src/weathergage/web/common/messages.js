/**
 * Every sentence that a player reads is written whole, in English, inside one of these calls. The
 * English is its key in the catalogue. For any other language, the server joins to each module the
 * translations that it needs.
 */

/** @typedef {Record<string, string | number | null | undefined>} Values For the `{named}` gaps. */
/** @typedef {Record<string, import("./render.js").Leaf>} Elements */
/** @typedef {Partial<Record<Intl.LDMLPluralRule, string>>} PluralForms */

/** As gettext joins a context to a message. */
const IN_CONTEXT = "\u0004";
const GAP = /\{(\w+)\}/g;

/** @type {{tag: string, messages: Map<string, any>} | undefined} */
const language = /** @type {any} */ (globalThis).$language;
const catalogue = language?.messages ?? new Map();

/** For `Intl`. Our English is British. */
export const LOCALE = language?.tag ?? "en-GB";

const numbers = new Intl.NumberFormat(LOCALE);
const plurals = new Intl.PluralRules(LOCALE);
const lists = new Intl.ListFormat(LOCALE);

/**
 * @param {string} message
 * @param {Values} [values]
 */
export function t(message, values) {
  return fillIn(catalogue.get(message) ?? message, values);
}

/**
 * A message that depends on a number, which is its `{count}`.
 * @param {string} one
 * @param {string} other
 * @param {number} count
 * @param {Values} [values]
 */
export function tn(one, other, count, values) {
  return fillIn(formFor(one, other, count), { count, ...values });
}

/**
 * For words that mean two things, such as a ship's turn and a game's.
 * @param {string} context
 * @param {string} message
 * @param {Values} [values]
 */
export function tc(context, message, values) {
  return fillIn(catalogue.get(context + IN_CONTEXT + message) ?? message, values);
}

/**
 * A message with elements in its gaps.
 * @param {string} message
 * @param {Elements} values
 */
export function rich(message, values) {
  return interleave(catalogue.get(message) ?? message, values);
}

/**
 * The same, for a message that depends on a number. Its `{count}` may be given as an element.
 * @param {string} one
 * @param {string} other
 * @param {number} count
 * @param {Elements} values
 */
export function richn(one, other, count, values) {
  return interleave(formFor(one, other, count), { count, ...values });
}

/**
 * Text that is stored in English, such as a built-in scenario's briefing. It is looked up only among
 * texts of its kind, since a player's own words may happen to be some other message.
 * @param {"stored" | "navy"} kind
 * @param {string} text
 * @returns {string | undefined}
 */
export function translationOf(kind, text) {
  return catalogue.get(kind + IN_CONTEXT + text);
}

/** "Ajax, Achilles and Exeter". @param {Iterable<string>} names */
export function listed(names) {
  return lists.format(names);
}

/**
 * @param {string} one
 * @param {string} other
 * @param {number} count
 */
function formFor(one, other, count) {
  /** @type {PluralForms | undefined} */
  const forms = catalogue.get(one);
  return forms?.[plurals.select(count)] ?? forms?.other ?? (count === 1 ? one : other);
}

/**
 * @param {string} message
 * @param {Elements} values
 */
function interleave(message, values) {
  return message.split(GAP).map((piece, index) => (index % 2 ? localised(values[piece]) : piece));
}

/**
 * @param {string} message
 * @param {Values} values
 */
function fillIn(message, values = {}) {
  return message.replace(GAP, (gap, name) => String(localised(values[name]) ?? gap));
}

/**
 * @template Value
 * @param {Value} value
 */
function localised(value) {
  return typeof value === "number" ? numbers.format(value) : value;
}
