/** Entries and phases in words. The server words its English keys in the same way. */

import { listed, t, tn } from "../common/messages.js";
import { captainName } from "../pratt/stored-text.js";
import { shortLength, unitOf } from "../pratt/tape.js";
import { allEntries, entryNamed } from "./entries.js";
import { when } from "./periods.js";

/** @import { Action } from "../common/types.js" */
/** @import { Unit } from "../pratt/tape.js" */
/** @import { Context } from "./view.js" */
/** @import { LoggedEntry, ShellFigures } from "./views.js" */
/** @typedef {{turn: number, phase: string}} When */

/** Calibres and plates are given to two places. @param {number} inches */
export const size = (inches) => Number(inches.toFixed(2));

/** @param {number} count */
export const torpedoes = (count) => tn("{count} torpedo", "{count} torpedoes", count);

/** @param {When} when */
export function phaseTitle({ turn, phase }) {
  return phase === "moving"
    ? t("Turn {turn} · Moving", { turn })
    : t("Turn {turn} · Shooting", { turn });
}

/** @param {string} phase */
export const endPhaseLabel = (phase) => (phase === "moving" ? t("End moving") : t("End shooting"));

/** @type {Record<string, (values: {target: string}) => string>} */
const SAILINGS = {
  any: (values) => t("{target} sails off the floor", values),
  north: (values) => t("{target} sails off the north edge", values),
  east: (values) => t("{target} sails off the east edge", values),
  south: (values) => t("{target} sails off the south edge", values),
  west: (values) => t("{target} sails off the west edge", values),
};

/** @param {LoggedEntry | Action} entry In the log, or on its way there. */
export function entryTitle(entry) {
  const { type, by, target, count = 1, damage } = entry;
  const captain = captainName(entry.captain ?? "");
  switch (type) {
    case "hits":
      return tn("{by} on {target}: {count} hit", "{by} on {target}: {count} hits", count, {
        by,
        target,
      });
    case "torpedo":
      return by
        ? t("{by} on {target}: torpedo", { by, target })
        : t("Torpedo on {target}", { target });
    case "launch":
      return tn("{by} launches {count} torpedo", "{by} launches {count} torpedoes", count, { by });
    case "collision":
      return t("{by} and {target} collide", { by, target });
    case "aground":
      return t("{target} runs aground", { target });
    case "adjust":
      if (damage === undefined) return t("{target}: card corrected", { target });
      return damage > 0
        ? t("{target}: damage added", { target })
        : t("{target}: damage taken off", { target });
    case "sail":
      return SAILINGS[entry.edge ?? "any"]({ target });
    case "enlist":
      return t("{target} joins, under {captain}", { target, captain });
    case "transfer":
      return t("{target} passes to {captain}", { target, captain });
    default:
      return t("Undo entry {entry}", { entry: String(entry.undoes) });
  }
}

/**
 * The arithmetic, as a referee would say it.
 * @param {LoggedEntry} entry
 * @param {Unit} unit
 */
export function working(entry, unit) {
  const {
    shell,
    torpedo,
    nth,
    range,
    count = 1,
    damage,
    by,
    target,
    damage_to_other: other,
  } = entry;
  if (entry.void) return t("No effect: one of the ships had left the floor.");
  if (other !== undefined) {
    return t("{damage} to {target}, and {other} to {by}", { damage, target, other, by });
  }
  if (torpedo) {
    const figures = { ...torpedo, nth, damage };
    return torpedo.share === "all"
      ? tn(
          "torpedo hit {nth} on {count} ton: all of {points} = {damage}",
          "torpedo hit {nth} on {count} tons: all of {points} = {damage}",
          torpedo.tons,
          figures,
        )
      : tn(
          "torpedo hit {nth} on {count} ton: {share} of {points} = {damage}",
          "torpedo hit {nth} on {count} tons: {share} of {points} = {damage}",
          torpedo.tons,
          figures,
        );
  }
  if (!shell) return undefined;
  const one = shellWorking(shell, range, unit);
  return count > 1 ? t("{working}; × {count} = {damage}", { working: one, count, damage }) : one;
}

/**
 * @param {ShellFigures} shell
 * @param {number | undefined} range
 * @param {Unit} unit
 */
function shellWorking(shell, range, unit) {
  const { penetrated, damage, on_warship, full_damage: full } = shell;
  const figures = { hit: shellOnPlate(shell, range, unit), damage: on_warship ?? damage, full };
  const hit = penetrated
    ? t("{hit}: penetrates, {damage}", figures)
    : t("{hit}: does not penetrate, {damage} of {full}", figures);
  return on_warship === undefined ? hit : t("{hit}; on a merchant, {damage}", { hit, damage });
}

/**
 * @param {ShellFigures} shell
 * @param {number | undefined} range
 * @param {Unit} unit
 */
function shellOnPlate(shell, range, unit) {
  const { armour, calibre, thickness, pierces_to: limit } = shell;
  const figures = {
    calibre: size(calibre),
    thickness: size(thickness),
    range: range === undefined ? sideOfLimit(shell, unit) : shortLength(range, unit),
    limit: shortLength(limit ?? 0, unit),
  };
  if (limit === null) {
    return armour === "belt"
      ? t('{calibre}" shell at {range} on an unarmoured belt', figures)
      : t('{calibre}" shell at {range} on an unarmoured deck', figures);
  }
  if (limit === 0) {
    return armour === "belt"
      ? t('{calibre}" shell at {range} on a {thickness}" belt (never pierced)', figures)
      : t('{calibre}" shell at {range} on a {thickness}" deck (never pierced)', figures);
  }
  return armour === "belt"
    ? t('{calibre}" shell at {range} on a {thickness}" belt (pierced out to {limit})', figures)
    : t('{calibre}" shell at {range} on a {thickness}" deck (pierced out to {limit})', figures);
}

/**
 * @param {ShellFigures} shell
 * @param {Unit} unit
 */
function sideOfLimit({ pierces_to: limit, penetrated }, unit) {
  if (!limit) return t("any range");
  const length = shortLength(limit, unit);
  return penetrated ? t("{length} or less", { length }) : t("over {length}", { length });
}

/** @param {LoggedEntry} entry */
export function caution({ doubt }) {
  return (
    doubt &&
    tn(
      "That makes {hits} hits this phase from {count} gun. Has one been entered twice?",
      "That makes {hits} hits this phase from {count} guns. Has one been entered twice?",
      doubt.guns,
      { hits: doubt.hits },
    )
  );
}

/**
 * With enough figures to make it again, should it be refused.
 * @param {Action} action
 * @param {Context} context
 * @returns {string}
 */
export function describeAction(action, context) {
  const { type, range, armour, within, damage, period } = action;
  const unit = unitOf(context.envelope.view.rules);
  if (type === "undo") return describeUndo(action.undoes ?? action.entry, context);
  if (type === "end-phase") return endPhaseLabel(when(period).phase);
  if (type === "reopen-phase") return t("Reopen last phase");
  if (type === "end-battle") return t("End the battle");
  if (type === "told")
    return t("Read out to {ships}", { ships: listed(Object.keys(action.ships)) });
  const entry = entryTitle(type === "enlist" ? { ...action, target: action.name } : action);
  if (type === "adjust") return t("{entry} ({points})", { entry, points: Math.abs(damage) });
  if (type !== "hits") return entry;
  if (within)
    return armour === "belt" ? t("{entry} (belt)", { entry }) : t("{entry} (deck)", { entry });
  const figures = { entry, range: range ? shortLength(range, unit) : t("too far to penetrate") };
  return armour === "belt"
    ? t("{entry} (belt, {range})", figures)
    : t("{entry} (deck, {range})", figures);
}

/**
 * @param {number | string} name The number of the entry undone, or its label.
 * @param {Context} context
 */
function describeUndo(name, context) {
  if (typeof name === "number") return entryTitle({ type: "undo", undoes: name });
  const entry = entryNamed(allEntries(context), name);
  return entry
    ? t("Undo “{entry}”", { entry: describeAction(entry, context) })
    : t("Undo an entry that was refused");
}
