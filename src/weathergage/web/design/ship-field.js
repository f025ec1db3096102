/** A menu of the classes, and beside it a search that finds any of their ships. */

import { selectField } from "../common/choices.js";
import { openDialog } from "../common/dialogs.js";
import { LOCALE, t } from "../common/messages.js";
import { h } from "../common/render.js";
import { listingOf } from "../pratt/ships/register.js";
import { search } from "../pratt/ships/search.js";
import { listingAside } from "../pratt/ships/words.js";

/** @import { ShipClass } from "../pratt/ships/register.js" */

const MOST_FOUND = 30;

/**
 * @param {string} caption
 * @param {string[][]} firstOptions Those that come before the classes.
 * @param {ShipClass[]} classes
 * @param {string} chosen
 * @param {(chosen: string) => unknown} choose
 */
export function shipField(caption, firstOptions, classes, chosen, choose) {
  const names = new Set(classes.map(({ name }) => name));
  if (listingOf(classes, chosen)) names.add(chosen);
  const ships = [...names].sort((one, other) => one.localeCompare(other, LOCALE));
  const options = [...firstOptions, ...ships.map((name) => [name, name])];
  const onclick = () => findShip(classes, choose);
  return h(
    "div.ship-field",
    selectField(caption, options, chosen, choose),
    h("button", { type: "button", onclick }, t("Find")),
  );
}

/** @type {(classes: ShipClass[], choose: (name: string) => unknown) => void} */
function findShip(classes, choose) {
  let typed = "";
  const found = () => (typed.trim() ? search(classes, typed).slice(0, MOST_FOUND) : []);
  const take = (/** @type {string} */ name) => {
    dialog.close();
    choose(name);
  };
  const takeFirst = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const [first] = found();
    if (first) take(first.name);
  };
  const dialog = openDialog(t("Find a ship"), () => {
    const box = h("input", {
      type: "search",
      autofocus: true,
      value: typed,
      placeholder: t("A ship, a navy or a type"),
      oninput: ({ target }) => (typed = target.value),
    });
    const buttons = found().map((listing) =>
      h(
        "button.quiet",
        { onclick: () => take(listing.name) },
        h("i", listing.name),
        h("small.soft", listingAside(listing)),
      ),
    );
    return [
      h("form", { onsubmit: takeFirst }, h("label.field", h("span", t("Search")), box)),
      h("div.found", buttons.length ? buttons : typed.trim() && t("No class matches.")),
    ];
  });
}
