/** Comparing plain data. */

/**
 * Whether they would be stored or sent alike, where `undefined` is left out and NaN becomes null.
 * @type {(one: unknown, other: unknown) => boolean}
 */
export const isSameJson = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Quick enough for every frame, since what they share, such as a card, is not looked into.
 * @type {(one: any, other: any) => boolean}
 */
export function isEqual(one, other) {
  if (Object.is(one, other)) return true;
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return false;
  const keys = Object.keys(one);
  return (
    keys.length === Object.keys(other).length &&
    keys.every((key) => key in other && isEqual(one[key], other[key]))
  );
}
