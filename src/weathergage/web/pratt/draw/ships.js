// Paints the models, from above or in the round.

import { clamp } from "../../common/numbers.js";
import { along, beside, distance, radians } from "../geometry.js";
import { hullOutline, modelOf } from "./model.js";
import { LIGHT } from "./palette.js";

/** @import { Pose } from "../geometry.js" */
/** @import { SceneShip } from "../scene.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Spot } from "./lens.js" */
/** @import { Block, Finish, Fitting, Mount } from "./model.js" */
/**
 * @typedef {object} Posed one ship as she is being painted
 * @property {Brush} brush
 * @property {SceneShip} ship
 * @property {number} scale pixels to the inch where she lies
 * @property {(spot: Spot) => Spot} settle where a part of her is, once she has begun to go down
 */

/** Her length on the screen, in pixels, at which each thing is worth painting. */
const WORTH = { upperworks: 22, secondaries: 110, edges: 130 };

/** @type {(pose: Pose, outline: Spot[]) => Spot[]} */
export const laidAt = (pose, outline) => outline.map(({ x, y }) => beside(pose, x, y));

/** @type {(brush: Brush, ship: SceneShip) => void} */
export function paintShip(brush, ship) {
  const pixel = brush.lens.project(ship);
  if (!pixel || !brush.mayShow(ship, ship.length)) return;
  const posed = { brush, ship, scale: pixel.scale, settle: settling(ship) };
  const { eye } = brush.lens;
  const shadow = { ...along(ship, LIGHT, -ship.beam * 0.2), heading: ship.heading };
  const spread = hullOutline({ ...ship, length: ship.length * 1.02, beam: ship.beam * 1.15 });
  brush.faded(1 - (ship.sunk ?? 0) * 0.6, () =>
    brush.fill(laidAt(shadow, spread), brush.palette.shadow),
  );
  if (eye && !ship.sunk) {
    const mirrored = (/** @type {Spot} */ spot) => ({ ...spot, z: -(spot.z ?? 0) });
    brush.faded(0.06, () => paintModel({ ...posed, settle: mirrored }));
  }
  paintModel(posed);
  if (ship.sunk) paintSmoke(brush, ship, ship.beam * 0.5 * ship.sunk);
}

/** A wreck settles by the stern until only her bow and upperworks show. @param {SceneShip} ship */
function settling({ x, y, heading, length, sunk }) {
  if (!sunk) return (/** @type {Spot} */ spot) => spot;
  const [sin, cos] = [Math.sin(radians(heading)), Math.cos(radians(heading))];
  return (/** @type {Spot} */ spot) => {
    const ahead = (spot.x - x) * sin + (spot.y - y) * cos;
    const z = (spot.z ?? 0) + sunk * (ahead * 0.14 - length * 0.06);
    return { ...spot, z: Math.max(0, z) };
  };
}

/** @param {Posed} posed */
function paintModel(posed) {
  const { brush, ship, scale } = posed;
  const { hull, fittings } = modelOf(ship);
  const pixels = ship.length * scale;
  paintBlock(posed, ship, hull);
  if (!brush.lens.eye) brush.lines([closed(laidAt(ship, hull.outline))], brush.palette.outline);
  if (pixels < WORTH.upperworks) return;
  const placed = fittings
    .filter(({ mount }) => !mount?.battery || pixels > WORTH.secondaries)
    .map((fitting) => ({ fitting, ...beside(ship, fitting.x, fitting.y) }));
  const { eye } = brush.lens;
  if (eye) placed.sort((one, other) => distance(eye, other) - distance(eye, one));
  for (const { fitting, x, y } of placed) {
    const pose = { x, y, heading: ship.heading };
    if (fitting.mount) paintTurret(posed, pose, fitting, fitting.mount);
    else paintUpperworks(posed, pose, fitting);
  }
}

/** @param {Spot[]} outline */
const closed = (outline) => [...outline, outline[0]];

/** @type {(posed: Posed, pose: Pose, fitting: Fitting) => void} */
function paintUpperworks(posed, pose, { blocks, mast }) {
  const { brush, ship, scale, settle } = posed;
  for (const block of blocks) paintBlock(posed, pose, block);
  if (!mast || !brush.lens.eye) return;
  /** @type {(starboard: number, z: number) => Spot} */
  const aloft = (starboard, z) => settle({ ...beside(pose, starboard, 0), z });
  const yard = ship.beam * 0.3;
  const spars = [
    [aloft(0, blocks[blocks.length - 1].high), aloft(0, mast)],
    [aloft(-yard, mast * 0.88), aloft(yard, mast * 0.88)],
  ];
  brush.lines(spars, brush.palette.outline, clamp(scale * 0.025, 0.7, 3));
  const fly = ship.length * -0.035;
  const pennant = [aloft(0, mast), settle({ ...beside(pose, 0, fly), z: mast * 0.96 })];
  brush.fill([...pennant, aloft(0, mast * 0.91)], brush.palette.side(ship.side));
}

/** @type {(posed: Posed, pose: Pose, fitting: Fitting, mount: Mount) => void} */
function paintTurret(posed, pose, { blocks: [barbette, gunhouse] }, mount) {
  const { brush, ship, scale, settle } = posed;
  if (ship.mounts?.[mount.battery][mount.index] === false && !ship.sunk) {
    paintBlock(posed, pose, { ...barbette, high: barbette.high * 1.1, finish: "soot" });
    paintSmoke(brush, { ...pose, z: barbette.high }, mount.reach * 0.2);
    return;
  }
  const trained = { ...pose, heading: ship.trained?.[mount.battery] ?? pose.heading + mount.rest };
  const z = (gunhouse.low + gunhouse.high) / 2;
  const barrels = mount.barrels.map((across) => [
    settle({ ...beside(trained, across, mount.reach * 0.36), z }),
    settle({ ...beside(trained, across, mount.reach), z: z + mount.reach * 0.16 }),
  ]);
  const paintBarrels = () =>
    brush.lines(barrels, brush.palette.outline, Math.max(0.6, mount.bore * scale));
  const { eye } = brush.lens;
  const pointsAway = eye && Math.cos(radians(trained.heading - eye.heading)) > 0;
  if (eye) paintBlock(posed, pose, barbette);
  if (pointsAway) paintBarrels();
  paintBlock(posed, trained, gunhouse);
  if (!pointsAway) paintBarrels();
}

/** @type {(posed: Posed, pose: Pose, block: Block) => void} */
function paintBlock({ brush, ship, scale, settle }, pose, { outline, low, high, finish, top }) {
  const { eye } = brush.lens;
  const corners = laidAt(pose, outline);
  const edge = ship.length * scale > WORTH.edges ? brush.palette.crease : undefined;
  /** @type {(finish: Finish, light: number) => string} */
  const colour = (finish, light) =>
    finish === "side"
      ? brush.palette.side(ship.side)
      : brush.palette.finish(finish, light * (1 - 0.5 * (ship.sunk ?? 0)));
  if (eye) {
    for (const [index, from] of corners.entries()) {
      const to = corners[(index + 1) % corners.length];
      const outward = { x: to.y - from.y, y: from.x - to.x };
      if (outward.x * (eye.x - from.x) + outward.y * (eye.y - from.y) <= 0) continue;
      const lit = Math.cos(Math.atan2(outward.x, outward.y) - radians(LIGHT));
      const face = [
        { ...from, z: low },
        { ...to, z: low },
        { ...to, z: high },
        { ...from, z: high },
      ];
      brush.fill(face.map(settle), colour(finish, 0.74 + 0.16 * lit));
    }
  }
  const roof = corners.map((corner) => settle({ ...corner, z: high }));
  brush.fill(roof, colour(top ?? finish, 1), edge);
}

/** A tuft of cotton wool. @type {(brush: Brush, spot: Spot, inches: number) => void} */
function paintSmoke(brush, spot, inches) {
  for (let puff = 0; puff < 5; puff++) {
    const drift = along(spot, 100 + 35 * Math.sin(puff * 2.4), inches * puff * 0.5);
    const pixel = brush.lens.project({ ...drift, z: (spot.z ?? 0) + inches * (0.6 + puff * 0.9) });
    if (!pixel) continue;
    const radius = inches * (0.6 + puff * 0.2) * pixel.scale;
    brush.faded(0.62 - puff * 0.11, () => brush.dot(pixel, radius, brush.palette.smoke));
  }
}
