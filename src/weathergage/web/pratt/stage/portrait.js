// A class's model on the floor, seen from off her bow.

import { eyeLens } from "../draw/lens.js";
import { along } from "../geometry.js";
import { SceneCanvas } from "./canvas.js";

/** @import { Card } from "../view.js" */

const FEET_TO_THE_INCH = 100;
const FLOOR = [240, 180];

/**
 * Give its `canvas` a size in CSS, about three times as wide as it is high.
 * @type {(card: Card, fullBeam: number, side?: string) => SceneCanvas}
 */
export function portrait(card, fullBeam, side = "blue") {
  const [length, beam] = [card.length, card.beam].map((feet) => feet / FEET_TO_THE_INCH);
  const ship = { name: "", side, card, length, beam, fullBeam, x: 120, y: 90, heading: 108 };
  return new SceneCanvas(`A model of ${card.name}`, (size) => {
    const focal = size.width * 2;
    const back = (focal * length) / Math.min(size.width * 0.86, size.height * 3);
    const z = (size.height * 0.72 * back) / focal;
    const eye = { ...along(ship, 0, -back), z, heading: 0, focal, horizon: 0 };
    return { scene: { floor: FLOOR, ships: [ship] }, lens: eyeLens(size, eye) };
  });
}
