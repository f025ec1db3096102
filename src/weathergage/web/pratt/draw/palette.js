// The ballroom by day, and by lamplight.

import { colour, isDark } from "../../common/theme.js";

/** @import { Finish } from "./model.js" */
/** @typedef {ReturnType<typeof paletteIn>} Palette */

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
const NIGHT = {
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
  wall: {
    plaster: "#1f2c38",
    panel: "#263645",
    skirting: "#24160c",
    gilt: "#8a6c2c",
    velvet: ["#471519", "#561b1f", "#3b1115", "#5e2124", "#421317"],
  },
  finishes: { hull: [150, 162, 172], deck: [146, 157, 165], steel: [212, 218, 222] },
};

/** Paint on a model or ink on paper is the same colour in any light. */
const SIDES = { blue: "#1f66b3", red: "#c0331f" };
const SOOT = [48, 52, 57];

/** @type {{light: typeof DAY, palette: Palette} | undefined} */
let current;

/** The same object until the theme changes. */
export function currentPalette() {
  const light = isDark() ? NIGHT : DAY;
  if (current?.light !== light) current = { light, palette: paletteIn(light) };
  return current.palette;
}

/** @param {typeof DAY} light */
function paletteIn(light) {
  const finishes = { ...light.finishes, soot: SOOT };
  const chalks = [colour("--blue"), colour("--red")];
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
    side: (side) => (side === "red" ? SIDES.red : SIDES.blue),
    /** Chalk, unlike paint, has to show on the boards. @param {string} side */
    chalk: (side) => chalks[side === "red" ? 1 : 0],
    /** @type {(finish: Exclude<Finish, "side">, light: number) => string} */
    finish: (finish, light) =>
      `rgb(${finishes[finish].map((part) => Math.round(part * light)).join(" ")})`,
  };
}
