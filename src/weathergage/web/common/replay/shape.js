/** Checking that a part of a record is what it should be, and naming what is not. */

import { t } from "../messages.js";

/**
 * What a value must be: a test of it, a list of one shape, or an object with at least some keys.
 * @typedef {((value: any) => boolean) | Shape[] | {[key: string]: Shape}} Shape
 */

export const number = Number.isFinite;
/** @param {unknown} value */
export const text = (value) => typeof value === "string";
/** @param {unknown} value */
export const object = (value) => typeof value === "object" && value !== null;
/** @type {(...allowed: unknown[]) => Shape} */
export const oneOf =
  (...allowed) =>
  (value) =>
    allowed.includes(value);
/** @type {(shape: Shape) => Shape} */
export const optional = (shape) => (value) => value == null || faultIn(value, shape) === undefined;
/** @type {(least: number, shape: Shape) => Shape} */
export const atLeast = (least, shape) => (list) => list?.length >= least && !faultIn(list, [shape]);
/** @type {(names: string[], shape: (name: string) => Shape) => Shape} */
export const forEach = (names, shape) =>
  Object.fromEntries(names.map((name) => [name, shape(name)]));
/** @type {(shape: Shape) => Shape} */
export const eachValue = (shape) => (value) =>
  object(value) && !faultIn(Object.values(value), [shape]);

/**
 * Throws an error that names the first part which is missing or wrong.
 * @param {string} path Where the value lies in the record.
 * @param {unknown} value
 * @param {Shape} shape
 */
export function check(path, value, shape) {
  const fault = faultIn(value, shape);
  if (fault) throw damaged([path, ...fault].join("."));
}

/** @param {string} part */
export const damaged = (part) => new Error(t("“{part}” is missing or wrong.", { part }));

/** The keys that lead to the first fault. @type {(value: any, shape: Shape) => string[] | undefined} */
export function faultIn(value, shape) {
  if (typeof shape === "function") return shape(value) ? undefined : [];
  if (!(Array.isArray(shape) ? Array.isArray(value) : object(value))) return [];
  for (const key of Object.keys(Array.isArray(shape) ? value : shape)) {
    const fault = faultIn(value[key], Array.isArray(shape) ? shape[0] : shape[key]);
    if (fault) return [key, ...fault];
  }
  return undefined;
}
