/** The dialog in which a ship is handed to another captain. */

import { selectField } from "../../common/choices.js";
import { openDialog } from "../../common/dialogs.js";
import { t } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { labelled } from "../entries.js";
import { actsFor, isInPlay } from "../view.js";
import { CaptainField } from "./captain-field.js";

/** @import { Action } from "../../common/types.js" */
/** @import { Context } from "../view.js" */

/** A captain's log is open to the enemy, so it cannot name a ship that is yet to come. @param {Context} context */
export function shipsToHandOver(context) {
  const { ships, refereed } = context.envelope.view;
  return ships.filter(
    (ship) => actsFor(context, ship) && (refereed ? isInPlay(ship) : ship.status === "afloat"),
  );
}

/**
 * @param {Context} context
 * @param {Action} [refused] One to be put right.
 * @param {() => void} [replaced]
 */
export function openTransfer(context, refused, replaced) {
  const field = new CaptainField(context, refused?.captain);
  let chosen = refused?.target;
  const dialog = openDialog(t("Hand over a ship"), () => {
    const ships = shipsToHandOver(context);
    const ship = ships.find(({ name }) => name === chosen) ?? ships.at(0);
    if (!ship) return h("p", t("There is no ship to hand over."));
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const captain = field.read(ship.side, ship.captain);
      context.send(labelled({ type: "transfer", target: ship.name, captain, step: null }));
      replaced?.();
      dialog.close();
    };
    const options = ships.map(({ name, captain }) => [
      name,
      name === captain
        ? name
        : t("{ship} ({captain})", { ship: name, captain: context.nameOf(captain) }),
    ]);
    return h(
      "form.stack",
      { onsubmit },
      selectField(t("Ship"), options, ship.name, (name) => (chosen = name)),
      field.view(ship.side, ship.captain),
      h("div.row.end", h("button.primary", t("Hand her over"))),
    );
  });
}
