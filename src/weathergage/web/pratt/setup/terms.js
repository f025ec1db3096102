// What a player's own battle has besides ships: its title, its floor, its length and its scatter.

import { h } from "../../common/dom.js";
import { LONGEST_NAME } from "../catalogue/picks.js";
import { numberField } from "./fields.js";

/** @import { Terms } from "./draft.js" */

const FLOOR_SIDE = { min: 1, max: 100_000 };

/** @param {(change: Partial<Terms>) => void} set */
export function termsFields(set) {
  let floor = [0, 0];
  const title = h("input", { maxlength: LONGEST_NAME, placeholder: "Optional" });
  title.onchange = () => set({ title: title.value.trim() || undefined });
  const width = numberField("Floor width", FLOOR_SIDE, (side) => set({ floor: [side, floor[1]] }));
  const depth = numberField("Floor depth", FLOOR_SIDE, (side) => set({ floor: [floor[0], side] }));
  const nightfall = numberField("Last turn", { min: 1, max: 1000, whole: true }, (last_turn) =>
    set({ last_turn }),
  );
  const scatter = numberField("Scatter", { ...FLOOR_SIDE, min: 0 }, (scatter) => set({ scatter }));
  const fleetScatter = numberField("Fleet scatter", { ...FLOOR_SIDE, min: 0 }, (fleet_scatter) =>
    set({ fleet_scatter }),
  );
  const fields = [width, depth, nightfall, scatter, fleetScatter].map(({ element }) => element);
  return {
    element: h(
      "div.stack",
      h("div.terms", h("label.field", h("span", "Title"), title), fields),
      h(
        "p.soft.hint",
        "Distances are in inches. Each ship starts somewhere within the scatter of her mark, and each side is shifted as a whole within the fleet scatter, so that nobody can look the range up.",
      ),
    ),
    /** @param {Terms} terms */
    show(terms) {
      ({ floor } = terms);
      title.value = terms.title ?? "";
      width.show(floor[0]);
      depth.show(floor[1]);
      nightfall.show(terms.last_turn);
      scatter.show(terms.scatter);
      fleetScatter.show(terms.fleet_scatter ?? 0);
    },
  };
}
