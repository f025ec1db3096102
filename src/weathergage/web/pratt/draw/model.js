// A waterline model, carved from a class's card: hull, bridge, funnels, and a turret for each mount.
// A model's own x is to starboard and y ahead, in inches from her funnel.

import { clamp } from "../../common/numbers.js";
import { mix } from "../geometry.js";

/** @import { Point } from "../geometry.js" */
/** @import { Card } from "../view.js" */
/** @typedef {"hull" | "deck" | "steel" | "soot" | "side"} Finish */
/**
 * @typedef {object} Block a convex outline, anticlockwise, raised from `low` to `high`
 * @property {Point[]} outline
 * @property {number} low
 * @property {number} high
 * @property {Finish} finish
 * @property {Finish} [top] the finish on top, where that differs
 */
/**
 * @typedef {object} Mount
 * @property {number} battery
 * @property {number} index
 * @property {number} rest the way she trains it when no arrow is laid, from the bow
 * @property {number[]} barrels where each lies across the turret
 * @property {number} reach how far they stand out
 * @property {number} bore
 */
/**
 * @typedef {Point & {blocks: Block[], mast?: number, mount?: Mount}} Fitting
 * Blocks stacked on one spot of her deck, the lowest first.
 */
/** @typedef {{hull: Block, fittings: Fitting[]}} Model */
/** @typedef {{length: number, beam: number, fullBeam: number}} Hull `fullBeam` is a share of her length */
/** @typedef {Hull & {deck: number, storey: number}} Build */

const MOST_MOUNTS_SHOWN = 16;
const MOST_ON_THE_CENTRE_LINE = 6;

/** @type {(across: number, ahead: number) => Point[]} a box with its corners taken off */
function house(across, ahead) {
  const [x, y, bevel] = [across / 2, ahead / 2, Math.min(across, ahead) * 0.26];
  return [
    { x, y: -y + bevel / 2 },
    { x, y: y - bevel },
    { x: x - bevel, y },
    { x: -x + bevel, y },
    { x: -x, y: y - bevel },
    { x: -x, y: -y + bevel / 2 },
    { x: -x + bevel / 2, y: -y },
    { x: x - bevel / 2, y: -y },
  ];
}

/** @type {(across: number, ahead?: number) => Point[]} */
const oval = (across, ahead = across) =>
  Array.from({ length: 10 }, (_, step) => ({
    x: (across / 2) * Math.cos((step * Math.PI) / 5),
    y: (ahead / 2) * Math.sin((step * Math.PI) / 5),
  }));

/**
 * The hull that shells are measured against: full beam amidships, and pointed at both ends (P1).
 * @type {(hull: Hull) => Point[]}
 */
export const hullOutline = ({ length, beam, fullBeam }) => [
  { x: 0, y: length / 2 },
  { x: -beam / 2, y: (length * fullBeam) / 2 },
  { x: -beam / 2, y: (-length * fullBeam) / 2 },
  { x: 0, y: -length / 2 },
  { x: beam / 2, y: (-length * fullBeam) / 2 },
  { x: beam / 2, y: (length * fullBeam) / 2 },
];

/** @type {(hull: Hull, y: number) => number} */
const beamAt = ({ length, beam, fullBeam }, y) =>
  beam * Math.min(1, (1 - Math.abs(2 * y) / length) / (1 - fullBeam));

/** @type {(build: Build, storeys: [Point[], number, Finish?][]) => Block[]} */
function stack({ deck, storey }, storeys) {
  let high = deck;
  return storeys.map(([outline, height, finish = "steel"]) => {
    const low = high;
    high += height * storey;
    return { outline, low, high, finish };
  });
}

/** @type {(build: Build, card: Card) => Fitting[]} */
function upperworks(build, card) {
  const { length, beam, deck, storey } = build;
  const heavy = card.tons >= 9000;
  /** @type {(y: number, base: number) => Fitting} */
  const funnel = (y, base) => {
    const casing = oval(beam * 0.3, length * 0.046);
    const blocks = stack(build, [
      [house(beam * 0.52, length * base), 0.9],
      [casing, 1.5],
      [casing, 0.6, "side"],
      [casing, 0.25, "soot"],
    ]);
    return { x: 0, y: y * length, blocks };
  };
  /** @type {[Point[], number, Finish?][]} */
  const bridge = [
    [house(beam * 0.56, length * 0.105), 1.1],
    [house(beam * 0.44, length * 0.07), heavy ? 1.5 : 0.6],
    [house(beam * 0.42, length * 0.066), 0.22, "soot"],
    [house(beam * 0.48, length * 0.074), 0.25],
    [oval(beam * 0.22), heavy ? 0.9 : 0.4],
  ];
  const afterHouse = stack(build, [
    [house(beam * 0.46, length * 0.05), 0.9],
    [oval(beam * 0.22), 0.7],
  ]);
  return [
    { x: 0, y: length * 0.1, blocks: stack(build, bridge), mast: deck + storey * 6.2 },
    funnel(0, 0.09),
    ...(card.top_speed >= 24 ? [funnel(-0.085, 0.075)] : []),
    { x: 0, y: length * -0.15, blocks: afterHouse, mast: deck + storey * 4.8 },
  ];
}

/** A house and a funnel amidships, with hatches and a derrick post fore and aft. @type {(build: Build) => Fitting[]} */
function cargoWorks(build) {
  const { length, beam, deck, storey } = build;
  const casing = oval(beam * 0.28, length * 0.04);
  const midships = stack(build, [
    [house(beam * 0.86, length * 0.2), 1.3],
    [house(beam * 0.6, length * 0.12), 0.9],
    [casing, 1.2],
    [casing, 0.7, "side"],
    [casing, 0.25, "soot"],
  ]);
  const hatch = stack(build, [[house(beam * 0.46, length * 0.075), 0.35, "soot"]]);
  const post = stack(build, [[oval(beam * 0.16), 0.6]]);
  return [
    { x: 0, y: 0, blocks: midships },
    ...[-0.17, 0.17, -0.3, 0.3].map((y) => ({ x: 0, y: y * length, blocks: hatch })),
    ...[-0.235, 0.235].map((y) => ({
      x: 0,
      y: y * length,
      blocks: post,
      mast: deck + storey * 5.5,
    })),
  ];
}

/** @typedef {Point & {rest: number, raised: number}} Berth */

/** Turrets from bow to stern, the inner ones firing over the outer. @type {(build: Build, count: number) => Berth[]} */
function centreLine({ length }, count) {
  /** @type {(many: number, sign: number) => Berth[]} */
  const group = (many, sign) =>
    Array.from({ length: many }, (_, place) => ({
      x: 0,
      y: sign * length * (many === 1 ? 0.26 : mix(0.25 + many * 0.028, 0.21, place / (many - 1))),
      rest: sign > 0 ? 0 : 180,
      raised: place,
    }));
  return [...group(Math.ceil(count / 2), 1), ...group(Math.floor(count / 2), -1).reverse()];
}

/** Mounts in pairs down her sides. @type {(build: Build, count: number, shift: number) => Berth[]} */
function wings(build, count, shift) {
  const pairs = Math.ceil(count / 2);
  return Array.from({ length: count }, (_, place) => {
    const y = build.length * (mix(0.19, -0.19, (Math.floor(place / 2) + 0.5) / pairs) + shift);
    const sign = place % 2 ? 1 : -1;
    return { x: sign * beamAt(build, y) * 0.37, y, rest: sign * (y > 0 ? 35 : 145), raised: 0 };
  });
}

/** @type {(build: Build, count: number) => Berth[]} */
function mainBerths(build, count) {
  if (count <= MOST_ON_THE_CENTRE_LINE) return centreLine(build, count);
  const ends = centreLine(build, 4 - (count % 2));
  return [...ends.slice(0, 2), ...wings(build, count - ends.length, 0), ...ends.slice(2)];
}

/** @type {(build: Build, card: Card) => Fitting[]} */
const turrets = (build, card) =>
  card.batteries.slice(0, 3).flatMap(({ calibre, mounts }, battery) => {
    const count = Math.min(mounts.length, MOST_MOUNTS_SHOWN);
    const berths = battery ? wings(build, count, (battery - 1) * 0.02) : mainBerths(build, count);
    // A merchant's first gun is on her poop.
    if (card.merchant && !battery)
      berths[0] = { x: 0, y: build.length * -0.39, rest: 180, raised: 0 };
    return berths.map(({ x, y, rest, raised }, index) => {
      const guns = Math.min(mounts[index], 4);
      const wanted = build.length * (0.016 + calibre * 0.0017) * (0.8 + guns * 0.16);
      const size = Math.min(wanted, build.beam * (x ? 0.2 : 0.56));
      const blocks = stack(build, [
        [oval(size * 0.85), 0.15 + raised * 0.62],
        [house(size, size * 1.15), clamp(size / build.storey / 3, 0.35, 0.6)],
      ]);
      const barrels = Array.from(
        { length: guns },
        (_, gun) => ((gun - (guns - 1) / 2) * size * 0.72) / guns,
      );
      const mount = { battery, index, rest, barrels, reach: size * 1.55, bore: size * 0.11 };
      return { x, y, blocks, mount };
    });
  });

/** @type {WeakMap<Card, Model>} */
const carved = new WeakMap();

/** @type {(ship: Hull & {card: Card}) => Model} */
export function modelOf({ card, length, beam, fullBeam }) {
  let model = carved.get(card);
  if (!model) {
    const build = { length, beam, fullBeam, deck: length * 0.034, storey: length * 0.027 };
    const outline = hullOutline(build);
    model = {
      hull: { outline, low: 0, high: build.deck, finish: "hull", top: "deck" },
      fittings: [
        ...(card.merchant ? cargoWorks(build) : upperworks(build, card)),
        ...turrets(build, card),
      ],
    };
    carved.set(card, model);
  }
  return model;
}
