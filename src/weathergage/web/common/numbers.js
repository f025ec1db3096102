/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/**
 * Of some numbers, or of what each item is worth.
 * @type {<Item>(items: Item[], worth?: (item: Item, index: number) => number) => number}
 */
export const sum = (items, worth = Number) =>
  items.reduce((all, item, index) => all + worth(item, index), 0);
