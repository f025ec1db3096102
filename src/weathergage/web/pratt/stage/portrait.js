// A class's model on the floor, seen from off her bow.

import { t } from "../../common/messages.js";
import { eyeLens } from "../draw/lens.js";
import { along } from "../geometry.js";
import { sceneCanvas } from "./canvas.js";

/** @import { Size } from "../draw/lens.js" */
/** @import { Card } from "../view.js" */

const FEET_TO_THE_INCH = 100;
const FLOOR = [240, 180];

/**
 * Give its holder a size in CSS, about three times as wide as it is high.
 * @param {Card} card
 * @param {number} fullBeam
 */
export function portrait(card, fullBeam, side = "blue") {
  const [length, beam] = [card.length, card.beam].map((feet) => feet / FEET_TO_THE_INCH);
  const ship = { name: "", side, card, length, beam, fullBeam, x: 120, y: 90, heading: 108 };
  /** @param {Size} size */
  function lensFor(size) {
    const focal = size.width * 2;
    const back = (focal * length) / Math.min(size.width * 0.86, size.height * 3);
    const z = (size.height * 0.72 * back) / focal;
    return eyeLens(size, { ...along(ship, 0, -back), z, heading: 0, focal, horizon: 0 });
  }
  return sceneCanvas(t("A model of {ship}", { ship: card.name }), (canvas) =>
    canvas.show({ scene: { floor: FLOOR, ships: [ship] }, lensFor }),
  );
}
