/**
 * Of some numbers, or of what each item is worth.
 * @type {<Item>(items: Item[], worth?: (item: Item, index: number) => number) => number}
 */
export const sum = (items, worth = Number) =>
  items.reduce((all, item, index) => all + worth(item, index), 0);
