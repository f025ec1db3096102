// The ballroom by day, by lamplight, and with the lamps put out for a night action.

import { colour, isDark } from "../../common/theme.js";

/** @import { Finish } from "./model.js" */
/** @typedef {ReturnType<typeof paletteIn>} Palette */

/** The bearing of the chandelier. */
export const LIGHT = 315;

const DAY = {
  boards: ["#dfbf8e", "#dab885", "#e3c597", "#d6b27e", "#ddbb8b", "#e1c291"],
  seam: "#7a4f2230",
  grain: "#8a5a2420",
  sheen: "255 248 228",
  offFloor: "#4a2b1652",
  beyond: "#3b2516",
  shadow: "#3a220c59",
  paper: "#fffdf4",
  smoke: "#3b3d40",
  sight: "#15293b",
  chalks: { blue: "#1a5a9c", red: "#ad2e20" },
  exit: "#1c7a45",
  /** Red, green and blue of a smoke screen: its body, and where the light catches it. */
  screen: ["132 135 143", "250 249 245"],
  /** Shades run from the darkest. */
  land: {
    shallows: "#4b97b552",
    beach: "#f4e6b8",
    baize: "#86a35f",
    cliff: ["#6b5236", "#86694a", "#a3865f"],
    slope: ["#5c7a48", "#6b8950", "#7b9859", "#95af69", "#a9bf79"],
  },
  wall: {
    plaster: "#e6dcc2",
    panel: "#efe7d2",
    skirting: "#5d3a20",
    gilt: "#b8933f",
    velvet: ["#7d2429", "#8f2d30", "#6b1d23", "#98373a", "#752026"],
  },
  /** Red, green and blue in full light. */
  finishes: { hull: [124, 137, 148], deck: [140, 151, 159], steel: [200, 208, 214] },
};

/** @type {typeof DAY} */
const LAMPLIGHT = {
  boards: ["#4a3322", "#452f1f", "#503826", "#412c1d", "#483120", "#4d3524"],
  seam: "#120a0455",
  grain: "#d9a86614",
  sheen: "150 108 58",
  offFloor: "#05030185",
  beyond: "#09131d",
  shadow: "#0a050180",
  paper: "#f2ead5",
  smoke: "#9a9a98",
  sight: "#ffe9b0",
  chalks: { blue: "#85bdf5", red: "#ff9583" },
  exit: "#7fd3a0",
  screen: ["92 94 100", "168 170 176"],
  land: {
    shallows: "#5fb0d640",
    beach: "#b9a878",
    baize: "#45603d",
    cliff: ["#2a1f14", "#54422d", "#75603f"],
    slope: ["#2c422d", "#344c32", "#3d5738", "#516d45", "#607c4e"],
  },
  wall: {
    plaster: "#1f2c38",
    panel: "#263645",
    skirting: "#24160c",
    gilt: "#8a6c2c",
    velvet: ["#471519", "#561b1f", "#3b1115", "#5e2124", "#421317"],
  },
  finishes: { hull: [150, 162, 172], deck: [146, 157, 165], steel: [212, 218, 222] },
};

/** The floor as it is within sight of a ship. The rest of it is darkened afterwards. @type {typeof DAY} */
const MOONLIGHT = {
  ...LAMPLIGHT,
  boards: ["#405373", "#3c4e6d", "#445878", "#394b69", "#3e5171", "#425575"],
  seam: "#0b122455",
  grain: "#dbe6ff14",
  sheen: "150 170 210",
  offFloor: "#03071485",
  shadow: "#03071480",
  screen: ["98 110 138", "184 195 218"],
  land: {
    shallows: "#a9d8f026",
    beach: "#8f9a98",
    baize: "#1f3739",
    cliff: ["#0b1119", "#27303a", "#434e58"],
    slope: ["#122227", "#162a2e", "#1b3134", "#2b4746", "#395854"],
  },
};

/** Paint on a model or ink on paper is the same colour in any light. */
const PAINTS = { blue: "#1f66b3", red: "#c0331f" };
const SOOT = [48, 52, 57];

/** @type {{light: typeof DAY, palette: Palette} | undefined} */
let current;

/** The same object until the light changes. A night action is dark in either theme. */
export function currentPalette(atNight = false) {
  const light = atNight ? MOONLIGHT : isDark() ? LAMPLIGHT : DAY;
  if (current?.light !== light) current = { light, palette: paletteIn(light) };
  return current.palette;
}

/** @param {typeof DAY} light */
function paletteIn(light) {
  const finishes = { ...light.finishes, soot: SOOT };
  return {
    ...light,
    ink: "#15293b",
    crease: "#1d2c3866",
    stick: "#f3dc8f",
    outline: colour("--hull-line"),
    hit: colour("--peg-hit"),
    miss: colour("--peg-miss"),
    brass: colour("--brass"),
    danger: colour("--danger"),
    /** @param {string} side */
    side: (side) => (side === "red" ? PAINTS.red : PAINTS.blue),
    /** Chalk, unlike paint, has to show on the boards. @param {string} side */
    chalk: (side) => (side === "red" ? light.chalks.red : light.chalks.blue),
    /** @type {(finish: Exclude<Finish, "side">, light: number) => string} */
    finish: (finish, light) =>
      `rgb(${finishes[finish].map((part) => Math.round(part * light)).join(" ")})`,
  };
}
