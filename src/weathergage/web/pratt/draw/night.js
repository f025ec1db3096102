// Darkness over the floor, lifted round the ships that keep a lookout, and the glare of guns (P20).

import { clamp } from "../../common/numbers.js";
import { along, beside } from "../geometry.js";
import { noise } from "./noise.js";

/** @import { Point } from "../geometry.js" */
/** @import { Burst, Scene, SceneShip } from "../scene.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Spot } from "./lens.js" */
/** @typedef {{lamps: Point[], full: number, gone: number, sway?: Point}} Light inches at which it starts to fail, and ends */

/** Pixels. The darkness is worked out coarsely and stretched, which also softens it. */
const GRAIN = 16;
const DARKNESS = { red: 5, green: 11, blue: 28, deepest: 228 };
/** In shares of the visibility. An edge that could be seen would be a ruler (P13). */
const EDGE = { full: 0.6, gone: 1.3 };
const MOST_GLARES = 24;
/** How far ahead of her funnel each is, in shares of her length, and its size. */
const FLASHES = [
  [0.3, 1],
  [-0.3, 0.7],
];
const STAR = [1, 0.36, 0.7, 0.36];

/** @type {CanvasRenderingContext2D | undefined} */
let veil;

/** @type {(brush: Brush, scene: Scene, visibility: number) => void} */
export function paintNight(brush, scene, visibility) {
  const { context, lens } = brush;
  const [width, height] = [lens.size.width, lens.size.height].map((all) => Math.ceil(all / GRAIN));
  const light = lightIn(scene, visibility);
  light.lamps = light.lamps.filter((lamp) => brush.mayShow(lamp, 2 * light.gone));
  const image = new ImageData(width, height);
  for (let cell = 0; cell < width * height; cell++) {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    const spot = lens.under({ x: (column + 0.5) * GRAIN, y: (row + 0.5) * GRAIN });
    image.data[4 * cell] = DARKNESS.red;
    image.data[4 * cell + 1] = DARKNESS.green;
    image.data[4 * cell + 2] = DARKNESS.blue;
    image.data[4 * cell + 3] = DARKNESS.deepest * darknessAt(spot, light);
  }
  veil ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  Object.assign(veil.canvas, { width, height });
  veil.putImageData(image, 0, 0);
  context.drawImage(veil.canvas, 0, 0, width * GRAIN, height * GRAIN);
}

/**
 * By eye, the light fails all the way out from the ship, and reaches differently each turn and on
 * each bearing, so that how brightly an enemy is lit says nothing of her range.
 * @type {(scene: Pick<Scene, "ships" | "lookout" | "sway">, visibility: number) => Light}
 */
export function lightIn({ ships, lookout, sway }, visibility) {
  const lamps = ships
    .filter(({ side, sunk = 0 }) => sunk < 1 && side === (lookout ?? side))
    .map(({ x, y }) => ({ x, y }));
  if (!sway) return { lamps, full: EDGE.full * visibility, gone: EDGE.gone * visibility };
  return { lamps, full: 0, gone: noise(sway, 7, 1.15, 2) * visibility, sway };
}

/** From 0, in full light, to 1. @type {(spot: Point, light: Light) => number} */
export function darknessAt({ x, y }, { lamps, full, gone, sway }) {
  let nearest = Infinity;
  for (const lamp of lamps) nearest = Math.min(nearest, (x - lamp.x) ** 2 + (y - lamp.y) ** 2);
  const clouded = sway
    ? 1 + 0.3 * Math.sin((3.1 * x) / gone + sway.y) * Math.sin((2.3 * y) / gone + sway.x)
    : 1;
  const share = clamp((Math.sqrt(nearest) * clouded - full) / (gone - full), 0, 1);
  return share * share * (3 - 2 * share);
}

/** The floor lit by guns and by hits. @type {(brush: Brush, ships: SceneShip[], bursts: Burst[]) => void} */
export function paintGlares(brush, ships, bursts) {
  for (const ship of ships.filter(({ flashes }) => flashes)) {
    paintGlare(brush, ship, ship.length * 1.1, 0.6 * (ship.presence ?? 1) * (1 - (ship.sunk ?? 0)));
  }
  // A salvo's flashes fall on one spot, so each needs only a little strength.
  for (const burst of bursts.filter(({ kind }) => kind !== "splash").slice(-MOST_GLARES)) {
    paintGlare(brush, burst, 9, 0.35 * (1 - burst.age) ** 2);
  }
}

/** A star of flame, fore and aft, on a ship that has fired. @type {(brush: Brush, ship: SceneShip) => void} */
export function paintFlash(brush, ship) {
  const { context, lens } = brush;
  if (!brush.mayShow(ship, ship.length)) return;
  for (const [ahead, size] of FLASHES) {
    const pixel = lens.project({ ...beside(ship, 0, ship.length * ahead), z: ship.length * 0.09 });
    if (!pixel) continue;
    const radius = size * clamp(ship.length * pixel.scale * 0.11, 6, 18);
    context.beginPath();
    for (let point = 0; point < 12; point++) {
      const { x, y } = along(pixel, 30 * point + 10, radius * STAR[point % STAR.length]);
      context.lineTo(x, y);
    }
    context.fillStyle = "#ffc04d";
    brush.faded(ship.presence ?? 1, () => {
      context.fill();
      brush.dot(pixel, radius * 0.28, "#fffbe6");
    });
  }
}

/** A warm light, which spreads flat on the floor when it is seen from the side. @type {(brush: Brush, spot: Spot, inches: number, strength: number) => void} */
function paintGlare(brush, spot, inches, strength) {
  const { context, lens } = brush;
  const pixel = lens.project(spot);
  if (!pixel || strength <= 0 || !brush.mayShow(spot, inches)) return;
  const radius = Math.max(inches * pixel.scale, 16);
  const glare = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  glare.addColorStop(0, `rgb(255 226 150 / ${strength})`);
  glare.addColorStop(0.3, `rgb(255 160 60 / ${strength * 0.5})`);
  glare.addColorStop(1, "rgb(255 120 30 / 0)");
  context.save();
  context.translate(pixel.x, pixel.y);
  if (lens.eye) context.scale(1, 0.5);
  context.fillStyle = glare;
  context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
  context.restore();
}
