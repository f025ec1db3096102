/** Ships, rule books and a stand-in for the server, for the tests of setting up. */

import { BattleSetup } from "../../../src/weathergage/web/pratt/setup/battle-setup.js";
import { withAdded } from "../../../src/weathergage/web/pratt/ships/picks.js";

function shipClass(name, more) {
  const batteries = [{ calibre: 6, mounts: [2, 2, 2, 2], range: 40 }];
  const card = { name, points: 1000, length: 600, beam: 60, top_speed: 30, tubes: 0, batteries };
  return { ...card, navy: "Britain", era: "Second World War", sisters: [], ...more };
}

export const CLASSES = [
  shipClass("Leander", { type: "light cruiser", year: 1933, sisters: ["Ajax"], top_speed: 32.5 }),
  shipClass("Hood", { type: "battlecruiser", year: 1920, era: "First World War", points: 9000 }),
  shipClass("König", { type: "battleship", year: 1914, era: "First World War", navy: "Germany" }),
];

export const cardOf = (name) => CLASSES.find((each) => each.name === name);

const book = (range_factor) => ({ scale: { model: 1200, range_factor }, hull: { full_beam: 0.5 } });
export const HOUSE = { choice: undefined, book: book(1) };
export const HALL = { choice: "hall", book: book(3) };

export function start(name, ship, side, x, y) {
  return { name, ship, side, captain: side, x, y, heading: 0 };
}

const ships = [
  start("Leander", "Leander", "blue", 50, 50),
  start("Ajax", "Leander", "blue", 50, 40),
  start("König", "König", "red", 150, 50),
];

export const RAID = {
  name: "raid",
  title: "The raid",
  battle: { briefing: "Dawn.", floor: [240, 180], last_turn: 30, scatter: 3, ships },
  class_of: Object.fromEntries(ships.map(({ name, ship }) => [name, ship])),
  classes: Object.fromEntries(CLASSES.map((card) => [card.name, card])),
};

/** Answer every request for cards with `CLASSES`, after waiting for `before`, which may throw. */
export function serveCards(before = () => {}) {
  globalThis.fetch = async (_, { body }) => {
    await before();
    return Response.json(JSON.parse(body).ships.map(cardOf));
  };
}

export async function opened(name) {
  const setup = new BattleSetup([RAID], HOUSE);
  await setup.resume(name);
  return setup;
}

export async function ownRaid() {
  const setup = await opened("raid");
  await setup.makeOwn();
  return setup;
}

export function add(setup, side, ...names) {
  const offers = names.map((ship) => ({ ship, card: cardOf(ship) }));
  setup.setShips(withAdded(setup.ships, offers, CLASSES, side));
}

export const places = ({ ships }) => ships.map(({ x, y }) => [x, y]);
