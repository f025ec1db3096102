/** Choosing who is to command a ship: a captain at the table, or a new one. */

import { selectField } from "../../common/choices.js";
import { t } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { LONGEST_NAME } from "../../pratt/ships/picks.js";
import { captainName } from "../../pratt/stored-text.js";
import { isInPlay } from "../view.js";

/** @import { Context } from "../view.js" */

/** No captain's name is empty. */
const NEW = "";

/**
 * Those who may take a ship of a side: first any with none left. Only one who has had none may change sides.
 * @param {Context} context
 * @param {string} side
 */
export function captainsFor({ envelope: { seats, view } }, side) {
  const busy = new Set(view.ships.filter(isInPlay).map(({ captain }) => captain));
  const hasHadOne = (/** @type {string} */ seat) => view.ships.some((s) => s.captain === seat);
  const captains = seats.filter(
    (each) => each.side === side || (each.side && !hasHadOne(each.seat)),
  );
  return {
    idle: captains.filter(({ seat }) => !busy.has(seat)).map(({ seat }) => seat),
    busy: captains.filter((each) => busy.has(each.seat)).map(({ seat }) => seat),
  };
}

export class CaptainField {
  #context;
  #chosen;
  /** The new captain that it began with. */
  #given;
  /** @type {string | undefined} */
  #typed;

  /**
   * @param {Context} context
   * @param {string} [captain] To begin with.
   */
  constructor(context, captain) {
    const isSeated = context.envelope.seats.some(({ seat }) => seat === captain);
    this.#context = context;
    this.#chosen = isSeated || captain === undefined ? captain : NEW;
    this.#given = isSeated ? "" : (captain ?? "");
  }

  /**
   * @param {string} side
   * @param {string} [present] Her captain now, who is not offered.
   */
  read(side, present) {
    return this.#seat(this.#options(side, present)) || (this.#typed ?? this.#given).trim();
  }

  /**
   * @param {string} side
   * @param {string} [present]
   */
  view(side, present) {
    const options = this.#options(side, present);
    const seat = this.#seat(options);
    const name = h("input", {
      required: true,
      pattern: ".*\\S.*",
      maxlength: LONGEST_NAME,
      value: this.#typed ?? captainName(this.#given),
      oninput: ({ target }) => {
        this.#chosen = NEW;
        this.#typed = target.value;
      },
    });
    return [
      selectField(t("Captain"), options, seat, (value) => (this.#chosen = value)),
      seat === NEW && h("label.field", h("span", t("The new captain’s name")), name),
    ];
  }

  /** The first, unless another is chosen. @param {string[][]} options */
  #seat(options) {
    return (options.find(([seat]) => seat === this.#chosen) ?? options[0])[0];
  }

  /**
   * @param {string} side
   * @param {string} [present]
   */
  #options(side, present) {
    const { nameOf } = this.#context;
    const { idle, busy } = captainsFor(this.#context, side);
    return [
      ...idle.map((seat) => [seat, t("{name} (no ship left)", { name: nameOf(seat) })]),
      [NEW, t("A new captain")],
      ...busy.map((seat) => [seat, nameOf(seat)]),
    ].filter(([seat]) => seat !== present);
  }
}
