/** A seat at a small tally, as the shell would give it to the page. */

const CRUISER = {
  batteries: [{ calibre: 8, mounts: [2, 2], range: 50 }],
  tubes: 4,
  belt: 0,
  deck: 0,
};

const ship = (name, side, more) => ({
  ...{ name, side, captain: name, class: "Heavy", status: "afloat", since: 0, until: null },
  ...{ damage: 0, guns: [4], torpedoes: 0, ...more },
});

export function seatAt(changes, more) {
  const view = {
    ...{ refereed: true, period: 1, torpedoes: [], entries: [], reports: [], objectives: [] },
    ships: [
      ship("Ajax", "blue", { class: "Light", torpedoes: 4 }),
      ship("Lion", "red"),
      ship("Leopard", "red"),
    ],
    classes: { Light: CRUISER, Heavy: { ...CRUISER, belt: 6, deck: 1 } },
    rules: {
      armour: { reach: 5, ratio: 1.55 },
      scale: { range_factor: 1 },
      torpedoes: { moves: 4 },
    },
    ...changes,
  };
  const context = {
    ...{ envelope: { view, seat: "referee" }, waiting: [], online: true, connected: [] },
    send: (action) => context.waiting.push(action),
    recall: () => null,
    nameOf: (seat) => seat,
    ...more,
  };
  return context;
}
