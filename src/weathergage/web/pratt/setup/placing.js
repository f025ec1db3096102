// The floor of the battle being set up, on which ships are moved by pointer, keys or figures.

import { fill, h } from "../../common/dom.js";
import { iconButton } from "../../common/icons.js";
import { capitalised } from "../../common/names.js";
import { along, bearingTo, compass, distance, turnBetween } from "../geometry.js";
import { Chart, roomRound, shipAt } from "../stage/chart.js";
import { keptOn } from "./deployment.js";
import { fleetOf, SIDES } from "./draft.js";
import { numberField } from "./fields.js";
import { onTheFloor } from "./rules.js";

/** @import { Point, Pose } from "../geometry.js" */
/** @import { Berth, Draft } from "./draft.js" */
/** @import { Book } from "./rules.js" */

const TURN = 15;
const LONG_STRIDE = 10;
/** @type {Record<string, number>} */
const BEARING_KEYS = { ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 };
/** @type {Record<string, number>} */
const TURN_KEYS = { ",": -TURN, ".": TURN };
const ANYWHERE = { min: 0, max: Infinity };

/** @param {() => void} moved called after any ship is */
export function placing(moved) {
  /** @type {{draft: Draft, book: Book, fixed: boolean}} */
  let shown;
  /** @type {Berth | undefined} */
  let inHand;
  /** What is framed stays put while a ship is carried across it. @type {Point[]} */
  let action = [];

  const chart = new Chart("The floor, with both fleets at their starting places", { tap, grab });
  const chooser = h("select");
  chooser.onchange = () => take(named(chooser.value));
  const together = h("input", { type: "checkbox", onchange: draw });
  const figures = {
    x: numberField("East", ANYWHERE, (x) => move({ x })),
    y: numberField("North", ANYWHERE, (y) => move({ y })),
    heading: numberField("Heading", { min: -360, max: 360 }, (heading) => move({ heading })),
  };
  const helm = h(
    "fieldset.helm",
    Object.values(figures).map(({ element }) => element),
    h("div.turners", turnButton("Turn to port", -TURN), turnButton("Turn to starboard", TURN)),
    h("label.row.together", together, "Her whole fleet with her"),
  );
  const controls = h("div.placing", h("label.field", h("span", "Ship to place"), chooser), helm);
  const zooms = h(
    "div.zooms",
    iconButton("plus", "Zoom in", () => chart.zoom(1.5)),
    iconButton("minus", "Zoom out", () => chart.zoom(1 / 1.5)),
    iconButton("target", "Show every ship", reframe),
  );
  chart.canvas.overlays = [zooms];
  const holder = h("div.chart", chart.element, zooms);
  // Caught on the way down, since the chart would pan for the same keys.
  holder.addEventListener("keydown", steer, { capture: true });

  /** @type {(label: string, turn: number) => HTMLElement} */
  function turnButton(label, turn) {
    return iconButton("turn", label, () => inHand && move({ heading: inHand.heading + turn }));
  }

  /** @param {string} [name] */
  function named(name) {
    return shown.draft.ships.find((ship) => ship.name === name);
  }

  function carried() {
    if (!inHand) return [];
    return together.checked ? fleetOf(shown.draft.ships, inHand.side) : [inHand];
  }

  function models() {
    const selected = new Set(carried());
    return shown.draft.ships.map((ship) => ({
      ...ship,
      length: onTheFloor(ship.card.length, shown.book),
      beam: onTheFloor(ship.card.beam, shown.book),
      fullBeam: shown.book.hull.full_beam,
      selected: selected.has(ship),
    }));
  }

  /** @type {(point: Point, reach: number) => Berth | undefined} */
  function under(point, reach) {
    return shown.fixed ? undefined : named(shipAt(models(), point, reach)?.name);
  }

  /** @type {(point: Point, reach: number) => void} */
  function tap(point, reach) {
    const ship = under(point, reach);
    if (ship) return take(ship === inHand ? undefined : ship);
    move(point);
  }

  /** @type {(from: Point, reach: number) => ((to: Point) => void) | undefined} */
  function grab(from, reach) {
    const ship = under(from, reach);
    if (!ship) return undefined;
    const { x, y } = ship;
    return (to) => {
      inHand = ship;
      move({ x: x + to.x - from.x, y: y + to.y - from.y });
    };
  }

  /** @param {KeyboardEvent} event */
  function steer(event) {
    const { key } = event;
    if (!inHand || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in BEARING_KEYS)
      move(along(inHand, BEARING_KEYS[key], event.shiftKey ? LONG_STRIDE : 1));
    else if (key in TURN_KEYS) move({ heading: inHand.heading + TURN_KEYS[key] });
    else if (key === "Escape") take(undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {Berth | undefined} ship */
  function take(ship) {
    inHand = ship;
    if (ship) chart.reveal(ship);
    draw();
  }

  /** Those carried with the ship in hand keep their stations on her. @param {Partial<Pose>} change */
  function move(change) {
    if (!inHand) return;
    const { draft } = shown;
    const [from, to] = [{ ...inHand }, { ...inHand, ...change }];
    const turn = turnBetween(from.heading, to.heading);
    for (const ship of carried()) {
      const station = along(to, bearingTo(from, ship) + turn, distance(from, ship));
      const heading = compass(Math.round(ship.heading + turn));
      Object.assign(ship, keptOn(station, draft.terms.floor), { heading });
    }
    draft.byHand = true;
    draw();
    moved();
  }

  function draw() {
    chart.show({ floor: shown.draft.terms.floor, ships: models() }, action);
    chooser.value = inHand?.name ?? "";
    helm.disabled = !inHand;
    for (const key of /** @type {const} */ (["x", "y", "heading"]))
      figures[key].show(inHand?.[key] ?? NaN);
  }

  function reframe() {
    action = models().flatMap(roomRound);
    chart.frame();
    draw();
  }

  /** @type {(draft: Draft, book: Book, fixed: boolean) => void} */
  function show(draft, book, fixed) {
    shown = { draft, book, fixed };
    inHand = fixed ? undefined : draft.ships.find((ship) => ship === inHand);
    const groups = SIDES.map((side) => {
      const options = fleetOf(draft.ships, side).map(({ name }) => new Option(name, name));
      return h("optgroup", { label: capitalised(side) }, options);
    });
    fill(chooser, new Option("None", ""), groups);
    reframe();
  }

  return { chart: holder, controls, show };
}
