/** Ships seen from the side, as in a recognition manual. A square is 20 units of waterline. */

import { svg } from "../common/render.js";
import { kindOf } from "./hulls.js";

/** @type {Record<import("./hulls.js").Kind, [length: number, outline: string]>} */
const PROFILES = {
  boat: [1, "M2 0 1-4l19-1-3 5zM6-4v-4h6l2 4zM8-8v-4h1v4z"],
  patrol: [
    2,
    "M2 0 1-4h16l23-2-5 6zM13-4v-4h4v-3h7l2 6zM19-11v-6h1v6zM29-5v-3h3l4-2v1l-3 2v2zM5-4v-2h6v2z",
  ],
  cruiser: [
    3,
    `M3 0 1-4h30l29-2-4 6zM15-4v-3h20v3zM19-7l-1-6h4l1 6zM26-7l-1-7h4l1 7zM33-4v-7h2v-2h5l1 8z
     M35-13v-7h1v7zM33-17h5v-.8h-5zM44-5v-3h4l7-2v1l-6 2v2zM14-4v-3h-4L4-9v1l5 2v2z`,
  ],
  submarine: [
    3,
    "M1 0l5-2 14-1.5h30L59-5l-2 5zM24-3l1-3h3v-3h8l1 6zM31-9v-6h2.5v1H32v5zM34-9v-4h.8v4zM41-3v-2.5l6-1.5v1l-4 1.2V-3z",
  ],
  battleship: [
    4,
    `M3 0 1-5h52l27-1.5L76 0zM21-5v-3.5h30V-5zM26-8v-7h5v7zM34-8v-8h5v8zM41-8v-6h1.5v-4h4.5v4h1.5l1 6z
     M44-18v-4h1v4zM22.5-8v-11h1v11zM50-5v-6.5h5l9-2v1l-8 2.3V-5zM59-5v-3.5h5l9-2v1l-8 2.3V-5zM20-5v-4h-6l-9-2v1l8 2.5V-5z`,
  ],
  carrier: [
    5,
    `M6 0 4-4h4v-3H1v-2h98v2h-7l4 1-4 6zM52-9v-7h6v3h2v-4h6v3h2v5zM62-17v-5h1v5zM60-20h5v-.8h-5z
     M12-9l-1-4h1.5l1.5 1.5h7V-10h-2v1zM27-9l-1-4h1.5l1.5 1.5h7V-10h-2v1zM80-9l-1-4h1.5l1.5 1.5h7V-10h-2v1z`,
  ],
};

/**
 * @param {string} name
 * @param {number} length
 */
export function silhouette(name, length) {
  const [drawnLength, d] = PROFILES[kindOf(name, length)];
  const viewBox = `0 -22 ${drawnLength * 20} 22`;
  return svg(
    "svg.silhouette",
    { viewBox, preserveAspectRatio: "xMidYMax", "aria-hidden": true },
    svg("path", { d }),
  );
}
