/** The log as it will be once the outbox is empty. */

import { randomKey } from "../common/api.js";

/** @import { Action } from "../common/types.js" */
/** @import { Context } from "./view.js" */

const NOT_ENTRIES = ["end-phase", "reopen-phase", "end-battle", "told"];

/** So that it can be undone before it has a number. @param {Action} entry */
export const labelled = (entry) => ({ ...entry, label: randomKey() });

/** @param {Action} entry */
export const undoOf = ({ entry, label }) =>
  labelled({ type: "undo", entry: entry ?? label, step: null });

/**
 * @param {Action[]} entries
 * @param {number | string} name A number, or a label.
 */
export const entryNamed = (entries, name) =>
  entries.find(({ entry, label }) => name === entry || name === label);

/**
 * Oldest first. Those that are unsent have no number, and the status "waiting".
 * @param {Context} context
 * @returns {Action[]}
 */
export function allEntries({ envelope: { view }, waiting }) {
  const logged = view.entries ?? [];
  // The socket may tell of an entry before its answer has taken it out of the outbox.
  const unsent = waiting
    .filter(
      ({ type, label }) => !NOT_ENTRIES.includes(type) && !(label && entryNamed(logged, label)),
    )
    .map(({ entry: undoes, ...action }) => ({ ...action, undoes, status: "waiting" }));
  const undone = new Set();
  // An undo only points back, and may itself be undone.
  const marked = [...logged, ...unsent].reverse().map((/** @type {Action} */ each) => {
    const isUndone = undone.has(each.entry) || undone.has(each.label);
    if (each.type === "undo" && !isUndone) undone.add(each.undoes);
    // A redraw asks many times, and a long log is slow to copy.
    return each.undone === isUndone ? each : { ...each, undone: isUndone };
  });
  return marked.reverse();
}

/**
 * The entries of a type that stand, sent or not, oldest first.
 * @param {Context} context
 * @param {string} type
 */
export const entriesInForce = (context, type) =>
  allEntries(context).filter((entry) => entry.type === type && !entry.undone);
