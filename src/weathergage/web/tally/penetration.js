/** How far a gun pierces a plate (P10), so that the form can ask about it before the entry. */

/** A result without its floating-point noise. @param {number} number */
const settled = (number) => Number(number.toFixed(9));

/**
 * @param {number} calibre
 * @param {number} thickness
 * @param {{armour: {reach: number, ratio: number}, scale: {range_factor: number}}} rules
 * @returns {number | null} In inches: 0 for never, and null for no armour.
 */
export function penetrationRange(calibre, thickness, { armour, scale }) {
  if (!thickness) return null;
  const overmatch = Math.log(armour.ratio * calibre) - Math.log(thickness);
  const standard = Math.max(0, Math.floor(settled(armour.reach * calibre * overmatch)));
  return settled(standard * scale.range_factor);
}
