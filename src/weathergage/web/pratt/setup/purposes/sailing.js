/** The form that starts the battle: who plays, and how. */

import { nameField, opponentField, selectField, timeLimitField } from "../../../common/choices.js";
import { t } from "../../../common/messages.js";
import { seatName, sideName } from "../../../common/names.js";
import { wordsOf } from "../../../common/notices.js";
import { h } from "../../../common/render.js";
import { startGame } from "../../../common/start.js";
import { aimingField, sightingField, usualAiming } from "../../aiming.js";
import { fleetOf, SIDES } from "../../ships/picks.js";
import { someShips } from "../../words.js";
import { captainsOf } from "../captains.js";
import { faultsOf } from "../faults.js";

/** @import { Child } from "../../../common/render.js" */
/** @import { BattleSetup } from "../battle-setup.js" */

export class SailingForm {
  seat = "";
  sighting = "plain";
  /** Empty for whatever suits the battle. */
  aiming = "";
  /** @type {number | undefined} */
  timeLimit;
  /** @type {string | undefined} */
  #problem;
  /** Whether it has been told to start a battle that has faults. */
  #isHeldUp = false;
  #starting = false;
  #setup;
  #levels;

  /**
   * @param {BattleSetup} setup
   * @param {string[]} levels
   */
  constructor(setup, levels) {
    this.#setup = setup;
    this.#levels = levels;
    this.opponent = `computer:${levels[0]}`;
  }

  /** The side of the seat that is chosen. */
  get side() {
    return this.#setup.ships.find(({ captain }) => captain === this.seat)?.side ?? SIDES[0];
  }

  /** On coming back from the battle. */
  reset() {
    this.#starting = false;
  }

  /** Catch up with the battle, in which the chosen captain may no longer have a ship. */
  update() {
    const captains = this.#captains();
    if (!captains.includes(this.seat)) this.seat = captains[0] ?? "";
    this.#problem = undefined;
  }

  /** What the server is asked for. It throws if there is no battle to fight. */
  request() {
    const { ships, settings } = this.#setup;
    const empty = SIDES.find((side) => fleetOf(ships, side).length === 0);
    if (empty) throw new Error(t("{side} has no ships yet.", { side: sideName(empty) }));
    const { seat, side, opponent, sighting } = this;
    const aiming = this.aiming || usualAiming(ships, side, opponent);
    return {
      game: "pratt",
      opponent,
      time_limit: this.timeLimit,
      settings: { ...settings, seat, sighting, aiming },
    };
  }

  /** @param {Child} ruleBookField */
  view(ruleBookField) {
    const hasTeams = this.#captains().length > SIDES.length;
    const [fault] = this.#isHeldUp ? faultsOf(this.#setup.draft) : [];
    return h(
      "form.card.stack.sailing",
      {
        "aria-label": t("Start the battle"),
        onsubmit: (event) => this.#start(event),
        onchange: () => (this.#problem = undefined),
      },
      h("h2", t("Put to sea")),
      h(
        "div.choices",
        this.#seatField(),
        opponentField(this.#levels, this.opponent, (chosen) => (this.opponent = chosen)),
        sightingField(this.sighting, (chosen) => (this.sighting = chosen)),
        aimingField(this.aiming, (chosen) => (this.aiming = chosen)),
        ruleBookField,
        timeLimitField(this.timeLimit, (chosen) => (this.timeLimit = chosen)),
        nameField(),
      ),
      hasTeams && h("p.soft.hint", whoElse(this.opponent)),
      h("p.problem", { role: "alert" }, fault ?? this.#problem),
      h("button.primary", { disabled: this.#starting }, t("Start the battle")),
    );
  }

  #captains() {
    return SIDES.flatMap((side) => captainsOf(fleetOf(this.#setup.ships, side)));
  }

  #seatField() {
    const shown = this.#setup.shownTo(this.side);
    const seats = this.#captains().map((seat) => {
      const command = shown.filter(({ captain }) => captain === seat);
      if (command.length === 0) return [seat, seatName(seat)];
      const ships = someShips(command);
      return [seat, t("{captain}: {ships}", { captain: seatName(seat), ships })];
    });
    const options = seats.length ? seats : [["", t("No ships yet")]];
    return selectField(t("You command"), options, this.seat, (chosen) => (this.seat = chosen));
  }

  /** @param {SubmitEvent} event */
  async #start(event) {
    event.preventDefault();
    this.#isHeldUp = faultsOf(this.#setup.draft).length > 0;
    if (this.#isHeldUp) return;
    [this.#starting, this.#problem] = [true, undefined];
    try {
      await startGame(this.request());
    } catch (error) {
      [this.#starting, this.#problem] = [false, wordsOf(error)];
    }
  }
}

/** @param {string} opponent */
function whoElse(opponent) {
  if (opponent === "hot-seat") return t("Every captain takes a turn at this device.");
  return opponent === "friend"
    ? t(
        "You get an invite for each other captain, and can give the computer any seat that nobody takes.",
      )
    : t(
        "You get an invite for each captain on your side, and can give the computer any seat that nobody takes.",
      );
}
