/** Asking a player on paper what a shot's answer was. */

import { shipName, squareName } from "../battleships/names.js";
import { shipsSunk } from "../battleships/shots.js";
import { openDialog } from "../common/dialogs.js";
import { t, tc } from "../common/messages.js";
import { h } from "../common/render.js";

/** @import { Rules, Shot } from "../battleships/types.js" */

/**
 * @param {string} square
 * @param {Rules} rules
 * @param {Shot[]} shots Those before it.
 * @param {(shot: Shot) => void} onAnswer
 */
export function askForAnswer(square, rules, shots, onAnswer) {
  const afloat = Object.keys(rules.lengths).filter((ship) => !shipsSunk(shots).includes(ship));

  /**
   * @param {string} label
   * @param {Shot["result"]} result
   * @param {string} [ship]
   */
  function choice(label, result, ship) {
    const onclick = () => {
      dialog.close();
      onAnswer({ square, result, ship });
    };
    return h("button", { onclick, autofocus: result === "miss" }, label);
  }

  /**
   * @param {string} legend
   * @param {Shot["result"]} result
   */
  function byShip(legend, result) {
    const choices = afloat.map((ship) => choice(shipName(rules, ship), result, ship));
    return h("fieldset", h("legend", legend), h("div.row", choices));
  }

  // Translators: buttons for the players' calls: Мимо, Ранил, Убил.
  const [miss, hit, sunk] = [tc("answer", "Miss"), tc("answer", "Hit"), tc("answer", "Sunk")];
  const title = t("The answer at {square}", { square: squareName(square) });
  const dialog = openDialog(title, () => [
    h("div.row.answers", choice(miss, "miss"), !rules.named_hits && choice(hit, "hit")),
    rules.named_hits && byShip(hit, "hit"),
    byShip(sunk, "sunk"),
  ]);
}
