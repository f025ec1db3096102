/** Both fleets at a glance, and the torpedoes that are running between them. */

import { openDialog } from "../common/dialogs.js";
import { rich, t, tn } from "../common/messages.js";
import { sideName } from "../common/names.js";
import { sum } from "../common/numbers.js";
import { h } from "../common/render.js";
import { damageGauge } from "../pratt/card/card.js";
import { cardWithReports, statusOf } from "./reports.js";
import { isKnown, shipNamed } from "./view.js";
import { torpedoes } from "./words.js";

/** @import { CardReport, Ship } from "./view.js" */
/** @import { KnownShip, View } from "./views.js" */
/** @typedef {() => Pick<View, "ships" | "classes" | "rules"> & {reports: CardReport[]}} Current */

/** @param {Current} current Asked again by an open card, which keeps up with the battle. */
export function fleets(current) {
  const { ships } = current();
  const sides = [...new Set(ships.map(({ side }) => side))].map((side) => {
    const rows = ships.filter((ship) => ship.side === side).map((ship) => row(current, ship));
    return h("div.card", { "data-side": side }, h("h3.eyebrow", sideName(side)), h("ul", rows));
  });
  return h("section.fleets", { "aria-label": t("Fleets") }, sides);
}

/**
 * @param {Current} current
 * @param {Ship} ship
 */
function row(current, ship) {
  const { name, status } = ship;
  const onclick = () => openDialog(t("Ship’s card"), () => cardOf(current(), name));
  return h(
    "li",
    { "data-status": status },
    h("button.quiet", { onclick }, h("bdi", name)),
    h("span.soft", status === "afloat" && isKnown(ship) ? inBrief(ship) : statusOf(ship)),
    isKnown(ship) && damageGauge(current().classes[ship.class], ship.damage),
  );
}

/**
 * @param {ReturnType<Current>} view
 * @param {string} name
 */
function cardOf(view, name) {
  const ship = shipNamed(view, name);
  const hers = view.reports.filter((report) => report.ship === name);
  return ship && cardWithReports(ship, view, hers);
}

/** @param {KnownShip} ship */
function inBrief({ top_speed: speed, guns, torpedoes: left }) {
  const inAll = sum(guns);
  const parts = [
    t("{speed} kn", { speed }),
    guns.length && tn("{guns} gun", "{guns} guns", inAll, { guns: guns.join("+") }),
    left && tn("{count} torp", "{count} torp", left),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {View} view */
export function runningTorpedoes(view) {
  const items = view.torpedoes.map(({ by, count, moves_left: moves }) =>
    h(
      "li",
      h(
        "span",
        rich("{torpedoes} from {ship}", { torpedoes: torpedoes(count), ship: h("bdi", by) }),
      ),
      h("b", moves === 1 ? t("last move") : tn("{count} move left", "{count} moves left", moves)),
    ),
  );
  return (
    items.length > 0 &&
    h("section.running", h("h3.eyebrow", t("Torpedoes running")), h("ul", items))
  );
}
