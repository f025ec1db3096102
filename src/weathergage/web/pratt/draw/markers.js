// Tees, torpedoes, tracks, and the shells and splashes of a measuring.

import { clamp } from "../../common/numbers.js";
import { along, beside } from "../geometry.js";

/** @import { Point } from "../geometry.js" */
/** @import { Burst, SceneTee, Track } from "../scene.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Spot } from "./lens.js" */

/** Half a golf tee that stands on its head, as [radius, height] in shares of its height. */
const TEE = [
  [0.2, 0],
  [0.19, 0.06],
  [0.07, 0.24],
  [0.05, 0.8],
  [0, 1],
];
export const TEE_HEIGHT = 0.7;

/** @type {(brush: Brush, tee: SceneTee) => void} */
export function paintTee(brush, tee) {
  const foot = brush.lens.project(tee);
  const risen = tee.risen ?? 1;
  if (!foot || !risen || !brush.mayShow(tee, 2)) return;
  const { context, lens, palette } = brush;
  const colour = tee.hit ? palette.hit : palette.miss;
  if (!lens.eye) {
    const radius = clamp(foot.scale * 0.26, tee.hit ? 3 : 2.2, 9) * risen;
    brush.dot(foot, radius, colour, palette.outline);
    if (radius > 4.5) brush.dot(foot, radius * 0.3, colour, palette.crease);
    return;
  }
  const height = Math.max(foot.scale * TEE_HEIGHT, 9) * risen;
  context.beginPath();
  for (const [radius, up] of [...TEE, ...TEE.map(([x, y]) => [-x, y]).reverse()]) {
    context.lineTo(foot.x + radius * height, foot.y - up * height);
  }
  context.closePath();
  context.fillStyle = colour;
  context.strokeStyle = palette.crease;
  context.lineWidth = 1;
  context.fill();
  context.stroke();
}

/** @type {(brush: Brush, torpedo: Point & {bearing: number}) => void} */
export function paintTorpedo(brush, torpedo) {
  const pixel = brush.lens.project(torpedo);
  if (!pixel) return;
  const length = brush.lens.eye ? 1.2 : Math.max(1.2, 10 / pixel.scale);
  const pose = { ...torpedo, heading: torpedo.bearing };
  const wake = [
    pose,
    beside(pose, length / 4, -length * 3),
    beside(pose, -length / 4, -length * 3),
  ];
  brush.faded(0.65, () => brush.fill(wake, brush.palette.miss));
  const body = [along(torpedo, torpedo.bearing, -length), torpedo];
  const pixels = clamp(pixel.scale * 0.16, 2.5, 7);
  brush.lines([body], brush.palette.outline, pixels);
  brush.dot(pixel, pixels * 0.7, brush.palette.hit);
}

/** Chalked on the chart only. @type {(brush: Brush, track: Track) => void} */
export function paintTrack(brush, { side, points }) {
  if (brush.lens.eye) return;
  brush.faded(0.55, () => brush.lines([points], brush.palette.chalk(side), 2));
}

/** @type {(brush: Brush, wake: Track) => void} */
export function paintWake(brush, { side, points }) {
  const pixels = clamp((brush.lens.project(points[0])?.scale ?? 0) * 0.1, 1.5, 3);
  brush.faded(0.7, () => brush.lines([points], brush.palette.chalk(side), pixels));
}

/** @type {(brush: Brush, streaks: Spot[][]) => void} */
export function paintShells(brush, streaks) {
  brush.lines(streaks, "#d9531fb0", 4);
  brush.lines(streaks, "#ffe08a", 1.5);
  for (const streak of streaks) {
    const nose = brush.lens.project(streak[streak.length - 1]);
    if (nose) brush.dot(nose, clamp(nose.scale * 0.09, 2, 6), brush.palette.outline);
  }
}

/** In inches: how wide each is, how far above the floor it starts, and how high it climbs. */
const BURSTS = {
  flash: { radius: 0.7, base: 0.5, climb: 0, colours: ["#f08a1d", "#fff3c4"] },
  splash: { radius: 0.32, base: 0, climb: 2.6, colours: ["#bcd9e6", "#ffffff"] },
  blast: { radius: 0.75, base: 0.3, climb: 1.9, colours: ["#d9331f", "#ffc94d"] },
};

/** A plume's jagged outline, as [across, up] in shares of its radius and its height. */
const PLUME = [
  [-1.3, 0],
  [-0.6, 0.14],
  [-1.1, 0.58],
  [-0.5, 0.46],
  [-0.55, 0.86],
  [-0.2, 0.72],
  [0.05, 1],
  [0.3, 0.68],
  [0.65, 0.8],
  [0.5, 0.4],
  [1.1, 0.5],
  [0.6, 0.14],
  [1.3, 0],
];

/** A disc from above, and a plume from the side. @type {(brush: Brush, burst: Burst) => void} */
export function paintBurst(brush, burst) {
  const { context, lens } = brush;
  const { radius, base, climb, colours } = BURSTS[burst.kind];
  const foot = lens.project({ ...burst, z: base });
  if (!foot) return;
  const swell = Math.sqrt(burst.age);
  const across = Math.max(radius * foot.scale, lens.eye ? 2 : 9) * swell;
  /** @type {(share: number, colour: string) => void} */
  const layer = (share, colour) => {
    if (!lens.eye || !climb) return brush.dot(foot, across * share, colour);
    const height = climb * foot.scale * swell * share;
    context.beginPath();
    for (const [x, y] of PLUME) context.lineTo(foot.x + x * across * share, foot.y - y * height);
    context.fillStyle = colour;
    context.fill();
  };
  brush.faded((1 - burst.age ** 2) * 0.9, () => {
    layer(1, colours[0]);
    layer(0.68, colours[1]);
  });
}
