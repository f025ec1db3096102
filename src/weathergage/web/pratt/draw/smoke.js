// Smoke screens, as cotton wool laid along a ship's track (P21).

import { sum } from "../../common/numbers.js";
import { along, distance, mix } from "../geometry.js";
import { noise } from "./noise.js";

/** @import { Point } from "../geometry.js" */
/** @import { SceneCloud } from "../scene.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Spot } from "./lens.js" */
/** @import { Palette } from "./palette.js" */
/** @typedef {Spot & {radius: number, opacity: number, kind: number}} Puff */

/** In shares of the spread: how far apart the puffs are, and how much track one takes to swell. */
const PUFFS = { apart: 0.7, swelling: 2 };
const MOST_TO_A_CLOUD = 40;
const SPRITES = { kinds: 3, billows: 6, pixels: 128 };

/** A puff's ragged edge makes it look a little smaller than it is. @type {(cloud: SceneCloud) => Puff[]} */
function puffsOf({ track, spread, thickness, laid = 1 }) {
  const whole = sum(track.slice(1), (to, index) => distance(track[index], to));
  const count = Math.min(MOST_TO_A_CLOUD, Math.ceil(whole / (spread * PUFFS.apart)) || 1);
  const swelling = Math.min(1, (PUFFS.swelling * spread) / whole) || 1;
  return Array.from({ length: count + 1 }, (_, n) => {
    const at = pointOn(track, n / count);
    const swollen = Math.min(1, (laid * (1 + swelling) - n / count) / swelling);
    const size = noise(at, 1, 1.1, 1.5) * mix(1.12, 1, thickness);
    return {
      ...along(at, noise(at, 2, 0, 360), spread * noise(at, 3, 0, 0.25)),
      z: spread * noise(at, 4, 0.5, 1.5) * swollen,
      radius: spread * size * Math.sqrt(Math.max(0, swollen)),
      kind: Math.floor(noise(at, 5, 0, SPRITES.kinds)),
      opacity: mix(0.28, 0.95, thickness ** 1.5),
    };
  }).filter(({ radius }) => radius > 0);
}

/** Its chords are all of one length. @type {(track: Point[], share: number) => Point} */
function pointOn(track, share) {
  const chords = share * (track.length - 1);
  const [from, to] = [track[Math.floor(chords)], track[Math.ceil(chords)]];
  return { x: mix(from.x, to.x, chords % 1), y: mix(from.y, to.y, chords % 1) };
}

/** @type {(brush: Brush, clouds: SceneCloud[]) => void} */
export function paintClouds(brush, clouds) {
  const { context, lens, palette } = brush;
  const puffs = clouds.flatMap(puffsOf).filter((puff) => brush.mayShow(puff, puff.radius));
  const { eye } = lens;
  if (eye) puffs.sort((one, other) => distance(eye, other) - distance(eye, one));
  for (const puff of puffs) {
    const pixel = lens.project(puff);
    if (!pixel) continue;
    const radius = Math.max(puff.radius * pixel.scale, 3);
    const sprite = spritesIn(palette)[puff.kind];
    brush.faded(puff.opacity, () =>
      context.drawImage(sprite, pixel.x - radius, pixel.y - radius, 2 * radius, 2 * radius),
    );
  }
}

/** @type {WeakMap<Palette, HTMLCanvasElement[]>} */
const teased = new WeakMap();

/** @param {Palette} palette */
function spritesIn(palette) {
  const sprites =
    teased.get(palette) ?? Array.from({ length: SPRITES.kinds }, (_, kind) => tuft(palette, kind));
  teased.set(palette, sprites);
  return sprites;
}

/** A ring of billows round one more, each lit from above. @type {(palette: Palette, kind: number) => HTMLCanvasElement} */
function tuft({ screen: [body, lit] }, kind) {
  const [sprite, half] = [document.createElement("canvas"), SPRITES.pixels / 2];
  sprite.width = sprite.height = SPRITES.pixels;
  const context = /** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d"));
  for (let billow = SPRITES.billows; billow >= 0; billow--) {
    const seed = { x: kind, y: billow };
    const radius = half * noise(seed, 1, 0.42, 0.6);
    const bearing = (360 * (billow + noise(seed, 2))) / SPRITES.billows;
    const { x, y } = along({ x: half, y: half }, bearing, billow ? half - radius : 0);
    const shading = context.createRadialGradient(x - radius / 4, y - radius / 3, 0, x, y, radius);
    shading.addColorStop(0, `rgb(${lit})`);
    shading.addColorStop(0.72, `rgb(${body} / 0.85)`);
    shading.addColorStop(1, `rgb(${body} / 0)`);
    context.fillStyle = shading;
    context.fillRect(0, 0, SPRITES.pixels, SPRITES.pixels);
  }
  return sprite;
}
