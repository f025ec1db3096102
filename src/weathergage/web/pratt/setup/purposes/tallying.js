/** The form that opens a tally: with a referee, or with captains who measure each other's shots. */

import { nameField, selectField } from "../../../common/choices.js";
import { t, tn } from "../../../common/messages.js";
import { seatName } from "../../../common/names.js";
import { wordsOf } from "../../../common/notices.js";
import { h } from "../../../common/render.js";
import { startGame } from "../../../common/start.js";
import { folded } from "../../ships/picks.js";
import { floorSeats, isNamed } from "../captains.js";
import { faultsOf } from "../faults.js";
import { segmentsField } from "../fields.js";

/** @import { Child } from "../../../common/render.js" */
/** @import { BattleSetup } from "../battle-setup.js" */

const KEEPERS = [
  ["referee", t("A referee")],
  ["captains", t("No referee")],
];

export class TallyForm {
  keeper = "referee";
  seat = "";
  /** @type {string | undefined} */
  #problem;
  #isOpening = false;
  #setup;

  /** @param {BattleSetup} setup */
  constructor(setup) {
    this.#setup = setup;
  }

  /** On coming back from the tally. */
  reset() {
    this.#isOpening = false;
  }

  update() {
    this.#problem = undefined;
  }

  /** What the server is asked for. It throws if there is no battle to tally. */
  request() {
    const { ships, reserve, draft, rules, floorFile } = this.#setup;
    if (ships.length === 0) {
      throw new Error(
        reserve.length ? t("Give some ships a side first.") : t("Add some ships first."),
      );
    }
    const [fault] = faultsOf(draft);
    if (fault) throw new Error(fault);
    const unrefereed = this.keeper !== "referee" && { referee: false, seat: this.#seat };
    return {
      game: "pratt-tally",
      settings: { scenario: floorFile, rules: rules.choice, ...unrefereed },
    };
  }

  /** @param {Child} ruleBookField */
  view(ruleBookField) {
    const isRefereed = this.keeper === "referee";
    const seats = this.#seats.map((seat) => [seat, seatName(seat)]);
    return h(
      "form.card.stack",
      { "aria-label": t("Open the tally"), onsubmit: (event) => this.#open(event) },
      h("h2", t("Keep the tally")),
      segmentsField(
        t("Who enters the hits"),
        "keeper",
        KEEPERS,
        this.keeper,
        (chosen) => (this.keeper = chosen),
      ),
      h(
        "p.soft.hint",
        isRefereed
          ? t("You enter the hits, and each captain’s phone shows their own cards.")
          : t(
              "Captains measure each other’s shots and enter the hits. Nobody sees another’s card.",
            ),
      ),
      h(
        "div.choices",
        !isRefereed &&
          seats.length > 0 &&
          selectField(t("You are"), seats, this.#seat, (chosen) => (this.seat = chosen)),
        ruleBookField,
        nameField(),
      ),
      seats.length > 0 && h("p.hint.codes", this.#codes(seats.length - (isRefereed ? 0 : 1))),
      h("p.problem", { role: "alert" }, this.#problem),
      h("button.primary", { disabled: this.#isOpening }, t("Open the tally")),
    );
  }

  get #seats() {
    const seats = [...floorSeats(this.#setup.ships).values()];
    return [...new Map(seats.map((seat) => [folded(seat), seat])).values()];
  }

  get #seat() {
    const seats = this.#seats;
    return seats.includes(this.seat) ? this.seat : seats[0];
  }

  /** @param {number} count */
  #codes(count) {
    const { ships } = this.#setup;
    const seats = floorSeats(ships);
    const unnamed = ships.filter((ship) => !isNamed(ship));
    const areTheirOwn = unnamed.every(({ name }) => seats.get(name) === name);
    return [
      h("b", tn("That makes {count} QR code.", "That makes {count} QR codes.", count)),
      " ",
      areTheirOwn && unnamed.length
        ? t("A ship with no captain gets her own. Ships with the same captain share one.")
        : unnamed.length
          ? t("Some ships with no captain share another’s, as their boxes show.")
          : t("Ships with the same captain share one."),
    ];
  }

  /** @param {SubmitEvent} event */
  async #open(event) {
    event.preventDefault();
    [this.#isOpening, this.#problem] = [true, undefined];
    try {
      await startGame(this.request());
    } catch (error) {
      [this.#isOpening, this.#problem] = [false, wordsOf(error)];
    }
  }
}
