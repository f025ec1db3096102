export const RULES = {
  variant: "custom",
  size: 6,
  lengths: { Cruiser: 3, Destroyer: 2 },
  touching: true,
  salvo: false,
  named_hits: false,
  extra_shot: false,
};

/** "A1 hit, A2 sunk Destroyer", all in one volley if that is given. */
export function shots(written, volley) {
  return written.split(", ").map((entry, index) => {
    const [square, result, ship] = entry.split(" ");
    return { square, result, ...(ship && { ship }), volley: volley ?? index + 1 };
  });
}

/** What the shell gives Blue's page, on Blue's turn. All that is sent stays in the outbox. */
export function seatContext(view = {}, envelope = {}) {
  const drafts = new Map();
  const seats = ["blue", "red"].map((seat) => ({ seat, side: seat, name: "", kind: "person" }));
  const position = { phase: "firing", allowance: 1, shots: [], incoming: [], happenings: [] };
  const fleet = { Cruiser: "A1-C1", Destroyer: "A3-B3" };
  const context = {
    envelope: {
      ...{ seat: "blue", side: "blue", to_act: ["blue"], outcome: null, seats, ...envelope },
      view: { ...RULES, ...position, fleet, ...view },
    },
    waiting: [],
    get sent() {
      return context.waiting.length > 0;
    },
    send: (action) => context.waiting.push(action),
    recall: (key) => drafts.get(key) ?? null,
    remember: (key, value) => drafts.set(key, value),
    nameOfSide: (side) => ({ blue: "Ann", red: "Bob" })[side],
    hotSeat: false,
  };
  return context;
}
