// Paper tags for ships and tees. Each takes the first free place beside its owner, or goes unwritten.

import { t } from "../../common/messages.js";
import { clamp } from "../../common/numbers.js";
import { bearingTo, beside, least, relativeTo, turnBetween } from "../geometry.js";
import { CROWD } from "../scene.js";
import { edgeOf } from "./chalk.js";
import { SANS, SERIF } from "./fonts.js";
import { UNDER_THE_BUTTONS } from "./lens.js";
import { TEE_HEIGHT } from "./markers.js";
import { hullOutline } from "./model.js";
import { laidAt } from "./ships.js";

/** @import { Point } from "../geometry.js" */
/** @import { Edge } from "../objectives.js" */
/** @import { Mark, Scene, SceneShip, SceneTee } from "../scene.js" */
/** @import { PaperArrow } from "./arrows.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Size } from "./lens.js" */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {{text: string, font: string, paper: string, ink: string, owner: Box, tied?: boolean, aloft?: boolean, needed?: boolean, towards?: Point | null, opacity?: number, elsewhere?: Box[]}} Tag */

const HEIGHT = 17;
const GAP = 5;
/** A tee is often hemmed in by hulls and other tees, so its tag may lie some way off, on a thread. */
const TETHERS = [12, 30, 52, 80];
/** Degrees. Within so many of the way that it should lie, a tag takes the nearest place. */
const ON_ITS_SIDE = 60;
const SHIP_FONT = `italic 600 12px ${SERIF}`;
const TEE_FONT = `600 12px ${SANS}`;
/** In a crowd, a ship shorter than this on the screen goes unnamed unless she is selected. */
const LEAST_NAMED = 16;
/** Where the way out may be labelled, in shares of the picture. */
const ALONG_AN_EXIT = [0.5, 0.7, 0.35, 0.85];
const WAYS = { north: "↑", east: "→", south: "↓" };

/** @type {(points: Point[]) => Box} */
function boxRound(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - 3,
    top: Math.min(...ys) - 3,
    right: Math.max(...xs) + 3,
    bottom: Math.max(...ys) + 3,
  };
}

/** @type {(one: Box, other: Box) => boolean} */
const overlap = (one, other) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

/** @type {(brush: Brush, ship: SceneShip, crowded: boolean) => Tag[]} */
function shipTag(brush, ship, crowded) {
  const { lens, palette } = brush;
  const centre = lens.project(ship);
  if (!ship.name || !centre || !brush.mayShow(ship, 0)) return [];
  if (crowded && !ship.selected && (ship.sunk || centre.scale * ship.length < LEAST_NAMED))
    return [];
  const hull = laidAt(ship, hullOutline(ship));
  const owner = boxRound(lens.outline([...hull, { ...ship, z: ship.length * 0.2 }]));
  const text = [ship.name, ship.sunk ? t("wreck") : ship.note].filter(Boolean).join(" · ");
  const paper = ship.sunk ? "#4f5c66" : palette.side(ship.side);
  return [
    {
      text,
      font: SHIP_FONT,
      paper,
      ink: "#fff",
      owner,
      aloft: lens.eye && !ship.selected,
      needed: lens.eye && (ship.yardstick ?? ship.selected),
      opacity: ship.presence,
    },
  ];
}

/** @type {(brush: Brush, mark: Mark) => Tag[]} */
function markTag(brush, mark) {
  const { lens, palette } = brush;
  if (!lens.project(mark) || !brush.mayShow(mark, 0)) return [];
  const owner = boxRound(lens.outline(laidAt(mark, hullOutline({ ...mark, fullBeam: 0.5 }))));
  const [text, ink] = [`${mark.name} · ${mark.note}`, palette.side(mark.side)];
  const opacity = Math.min(1, mark.opacity * 1.5);
  return [{ text, font: SHIP_FONT, paper: palette.paper, ink, owner, aloft: !!lens.eye, opacity }];
}

/** On the edge itself or, if that is off the chart, on the way to it. @type {(brush: Brush, floor: number[], edge: Edge) => Tag[]} */
function exitTag({ lens }, floor, edge) {
  const { width, height } = lens.size;
  const onIt = lens.project(edgeOf(floor, edge));
  if (lens.eye || !onIt) return [];
  const isUpright = edge === "east" || edge === "west";
  const [owner, ...elsewhere] = ALONG_AN_EXIT.map((share) => {
    const x = isUpright ? clamp(onIt.x, 0, width) : width * share;
    const y = isUpright ? height * share : clamp(onIt.y, UNDER_THE_BUTTONS, height);
    return { left: x, right: x, top: y, bottom: y };
  });
  // Translators: A label on the edge by which ships must get away. Not the key.
  const escape = t("Escape");
  const text = edge === "west" ? `← ${escape}` : `${escape} ${WAYS[edge]}`;
  return [{ text, font: TEE_FONT, paper: "#1c6b3e", ink: "#fff", owner, elsewhere }];
}

/** At the edge of the picture, on the side where she lies. @type {(brush: Brush, ship: SceneShip) => Tag[]} */
function signpost({ lens, palette }, ship) {
  const { width, height } = lens.size;
  const across = lens.project(ship)?.x ?? NaN;
  if (!lens.eye || (across >= 0 && across <= width)) return [];
  const toTheRight = relativeTo(lens.eye, ship).starboard > 0;
  const [x, y] = [toTheRight ? width : 0, height * 0.4];
  const owner = { left: x, right: x, top: y, bottom: y };
  const text = toTheRight ? `${ship.name} →` : `← ${ship.name}`;
  return [{ text, font: SHIP_FONT, paper: palette.side(ship.side), ink: "#fff", owner }];
}

/** @type {(brush: Brush, tee: SceneTee) => Tag[]} */
function teeTag(brush, tee) {
  if (!tee.label || (tee.risen ?? 1) < 1 || !brush.mayShow(tee, 0)) return [];
  const { lens, palette } = brush;
  const points = lens.outline([tee, { ...tee, z: TEE_HEIGHT }]);
  if (!points.length) return [];
  const ink = tee.hit ? "#b02412" : palette.ink;
  const owner = boxRound(points);
  const towards = tee.away && lens.project(tee.away);
  return [
    { text: tee.label, font: TEE_FONT, paper: palette.paper, ink, owner, tied: true, towards },
  ];
}

/** @type {(brush: Brush, arrow: PaperArrow) => Box} */
function boxRoundArrow(brush, { pose, length, width }) {
  const corners = [-width, width].flatMap((x) => [0, length].map((y) => beside(pose, x, y)));
  return boxRound(brush.lens.outline(corners));
}

/** Above or below, then to either side, then off the corners. @type {(tag: Tag, width: number, gap: number) => Box[]} */
function placesFor({ owner, aloft }, width, gap) {
  const [x, y] = [(owner.left + owner.right - width) / 2, (owner.top + owner.bottom - HEIGHT) / 2];
  const levels = [owner.bottom + gap, owner.top - gap - HEIGHT];
  if (aloft) levels.reverse();
  const corners = [
    ...levels.map((top) => [x, top]),
    ...[owner.right + gap, owner.left - gap - width].map((left) => [left, y]),
    ...levels.flatMap((top) => [owner.left, owner.right - width].map((left) => [left, top])),
  ];
  return corners.map(([left, top]) => ({ left, top, right: left + width, bottom: top + HEIGHT }));
}

/** The last resort for the ship that the eye lies behind, which may fill a small picture. @type {(size: Size, width: number) => Box} */
function inTheCorner({ height }, width) {
  return { left: GAP, top: height - GAP - HEIGHT, right: GAP + width, bottom: height - GAP };
}

/** @type {(brush: Brush, scene: Scene, arrows: PaperArrow[], covered: Box[]) => void} */
export function paintLabels(brush, scene, arrows, covered) {
  const { floor, ships, tees = [], marks = [], exits = [], sought } = scene;
  const { context, lens } = brush;
  const inOrder = ships.toSorted((one, other) => Number(!!other.selected) - Number(!!one.selected));
  const tags = [
    ...inOrder.flatMap((ship) => shipTag(brush, ship, ships.length > CROWD)),
    ...ships.flatMap((ship) => (ship.name === sought ? signpost(brush, ship) : [])),
    // A miss's tag has one right side, and a hit's may go anywhere, so the misses choose first.
    ...tees.toSorted((one, other) => +one.hit - +other.hit).flatMap((tee) => teeTag(brush, tee)),
    ...marks.slice(0, CROWD).flatMap((mark) => markTag(brush, mark)),
    // If any edge will do, there is no way to point.
    ...(exits.length < 4 ? exits.flatMap((edge) => exitTag(brush, floor, edge)) : []),
  ];
  const inHand = arrows.filter(({ active }) => active).map((each) => boxRoundArrow(brush, each));
  const taken = [...covered, ...inHand, ...tags.map((tag) => tag.owner)];
  /** @param {Box} box */
  const free = (box) =>
    box.left >= 0 &&
    box.top >= 0 &&
    box.right <= lens.size.width &&
    box.bottom <= lens.size.height &&
    !taken.some((other) => overlap(box, other));
  const placed = tags.flatMap((tag) => {
    context.font = tag.font;
    const width = Math.min(context.measureText(tag.text).width, 220) + 10;
    const gaps = tag.tied ? TETHERS : [GAP];
    const wanted = [tag.owner, ...(tag.elsewhere ?? [])].flatMap((owner) =>
      gaps.flatMap((gap) => placesFor({ ...tag, owner }, width, gap)),
    );
    const places = wanted.map((box) => (tag.tied ? slidInto(lens.size, box) : box)).filter(free);
    const near = least(places, (place) => Math.max(ON_ITS_SIDE, degreesAstray(tag, place)));
    const place = near ?? (tag.needed && inTheCorner(lens.size, width));
    if (!place) return [];
    taken.push({ ...place, left: place.left - 2, right: place.right + 2 });
    return [{ tag, place }];
  });
  for (const { tag, place } of placed) if (tag.tied) paintThread(brush, tag.owner, place);
  for (const { tag, place } of placed) {
    brush.faded(tag.opacity ?? 1, () => paintTag(brush, tag, place));
  }
}

/** @type {(size: Size, box: Box) => Box} */
function slidInto({ width }, box) {
  const left = clamp(box.left, 1, width - 1 - (box.right - box.left));
  return { ...box, left, right: left + box.right - box.left };
}

/** @type {(tag: Tag, place: Box) => number} */
function degreesAstray({ owner, towards }, place) {
  if (!towards) return 0;
  const [[x, y], [across, down]] = [middleOf(owner), middleOf(place)];
  const [wanted, placed] = [towards, { x: across, y: down }].map((to) => bearingTo({ x, y }, to));
  return Math.abs(turnBetween(wanted, placed));
}

/** @param {Box} box */
const middleOf = (box) => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];

/** @type {(brush: Brush, owner: Box, place: Box) => void} */
function paintThread({ context, palette }, owner, place) {
  const [x, y] = middleOf(place);
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(clamp(x, owner.left, owner.right), clamp(y, owner.top, owner.bottom));
  context.strokeStyle = palette.sight;
  context.lineWidth = 0.75;
  context.stroke();
}

/** @type {(brush: Brush, tag: Tag, place: Box) => void} */
function paintTag({ context }, { text, font, paper, ink }, place) {
  const [x, y] = middleOf(place);
  context.beginPath();
  context.roundRect(place.left, place.top, place.right - place.left, HEIGHT, 3);
  context.fillStyle = paper;
  context.fill();
  context.font = font;
  context.fillStyle = ink;
  context.fillText(text, x, y + 1, 220);
}
