/** Ships drawn from above, for the grids. A square is 40 units, and the bow is to the right. */

import { svg } from "../common/render.js";

const SQUARE = 40;

/** @typedef {"boat" | "patrol" | "cruiser" | "submarine" | "battleship" | "carrier"} Kind */

/**
 * A custom game may call a ship anything, so all but the submarine go by length.
 * @param {string} name
 * @param {number} length
 * @returns {Kind}
 */
export function kindOf(name, length) {
  if (length > 1 && /submarine|sous-marin|u-boat/i.test(name)) return "submarine";
  return (
    /** @type {const} */ (["boat", "patrol", "cruiser", "battleship"])[length - 1] ?? "carrier"
  );
}

/**
 * @param {string} name
 * @param {number} length
 */
export function hull(name, length) {
  const long = length * SQUARE;
  const viewBox = `0 ${-SQUARE / 2} ${long} ${SQUARE}`;
  return svg("svg.hull", { viewBox, "aria-hidden": true }, PLANS[kindOf(name, length)](long));
}

/** @type {Record<Kind, (long: number) => import("../common/render.js").Child>} */
const PLANS = {
  boat: (long) => [...plating(long, 9.5), block(11, 11, 9), line("M19-3v6"), ring(27.5, 1.6)],
  patrol: (long) => [
    ...plating(long, 11),
    line("M10-5h9M10 5h9M10 0h5"),
    block(25, 21, 12),
    block(36, 7, 8),
    funnel(29, 3),
    turret(56, 1, 4.2),
  ],
  cruiser: (long) => [
    ...plating(long, 12.5),
    turret(24, -1, 5.4),
    block(34, 46, 13),
    funnel(44, 4.4),
    funnel(57, 4.4),
    block(68, 9, 17),
    line("M72.5-10v20"),
    turret(89, 1, 5.4),
  ],
  battleship: (long) => [
    ...plating(long, 15.5),
    turret(29, -1, 7.4),
    block(41, 52, 18),
    ...[48, 60, 72].map((x) => line(`M${x}-9l3-4M${x} 9l3 4`)),
    funnel(53, 5.4),
    funnel(68, 5.4),
    block(79, 12, 13),
    line("M84-12v24"),
    turret(125, 1, 7),
    turret(103, 1, 7.4),
  ],
  submarine: (long) => [
    svg("path.dark", { d: `M5-9h6l5 9-5 9H5zM${long - 32}-13h7l2 13-2 13h-7z` }),
    svg("path.dark", {
      d: `M3 0C20-7 30-10 ${long / 2}-10S${long - 3}-10 ${long - 3} 0 ${long * 0.75} 10 ${long / 2} 10 20 7 3 0z`,
    }),
    svg("path.casing", { d: `M16 0H${long - 12}` }),
    svg("rect.steel", { x: long / 2 - 10, y: -5, width: 26, height: 10, rx: 5 }),
    ring(long / 2 + 9, 1.8),
    line(`M${long / 2 - 4} 0h8`),
    turret(long / 2 + 26, 1, 2.8),
  ],
  carrier: (long) => [
    ...plating(long, 14),
    svg("path.dark", {
      d: `M7-11l12-4H${long - 42}l29 6V9l-29 6H19L7 11z`,
    }),
    svg("path.paint", { d: `M26 2H${long - 18}`, "stroke-dasharray": "7 5" }),
    svg("path.paint", { d: "M12-7V7M16-8V8M20-8V8" }),
    svg("rect.steel", { x: long * 0.52, y: -17.5, width: 34, height: 10, rx: 3 }),
    svg("ellipse.soot", { cx: long * 0.52 + 10, cy: -12.5, rx: 5, ry: 2.6 }),
    ...[40, 62, 84].map((x, index) => aeroplane(x, index % 2 ? 5 : -4)),
    aeroplane(long - 42, 2),
  ],
};

/**
 * The hull, and the planked deck inside it.
 * @param {number} long
 * @param {number} halfBeam
 */
function plating(long, halfBeam) {
  /** @param {number} inset */
  function outline(inset) {
    const [stern, bow, half] = [3 + inset, long - 2 - inset * 2.4, halfBeam - inset];
    const [waist, shoulder] = [long * 0.42, long * 0.8];
    return `M${stern} 0C${stern} ${-half * 0.85} ${waist / 2} ${-half} ${waist} ${-half}
      S${shoulder} ${-half} ${bow} 0C${shoulder} ${half} ${waist * 1.5} ${half} ${waist} ${half}
      S${stern} ${half * 0.85} ${stern} 0z`;
  }
  return [svg("path.steel", { d: outline(0) }), svg("path.deck", { d: outline(2.2) })];
}

/**
 * @param {number} x
 * @param {1 | -1} facing
 * @param {number} radius
 */
function turret(x, facing, radius) {
  const barrels = radius > 7 ? [-3, 0, 3] : radius > 5 ? [-1.8, 1.8] : [0];
  return svg(
    "g",
    { transform: `translate(${x}) scale(${facing} 1)` },
    svg("path.barrels", { d: barrels.map((y) => `M0 ${y}h${radius * 2.1}`).join("") }),
    svg("path.steel", {
      d: `M0 ${-radius}a1 1 0 0 0 0 ${radius * 2}l${radius * 0.9} ${-radius * 0.3}v${-radius * 1.4}z`,
    }),
  );
}

/**
 * @param {number} x
 * @param {number} width
 * @param {number} height
 */
function block(x, width, height) {
  return svg("rect.steel", { x, y: -height / 2, width, height, rx: 2.5 });
}

/**
 * @param {number} cx
 * @param {number} radius
 */
function funnel(cx, radius) {
  return svg("ellipse.soot", { cx, rx: radius, ry: radius * 0.75 });
}

/**
 * @param {number} cx
 * @param {number} r
 */
function ring(cx, r) {
  return svg("circle.soot", { cx, r });
}

/** @param {string} d */
function line(d) {
  return svg("path.rigging", { d });
}

/**
 * @param {number} x
 * @param {number} y
 */
function aeroplane(x, y) {
  const d = `M${x} ${y}m7 0-3-1.2-1-6h-2.6l-.4 6-5 .4-.8-2.4H${x - 7}v6.4h1.2l.8-2.4 5 .4.4 6h2.6l1-6z`;
  return svg("path.aeroplane", { d });
}
