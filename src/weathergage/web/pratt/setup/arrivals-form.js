/** Holding ships back as reinforcements (P18). Those of a side that arrive together are a wave. */

import { removeButton } from "../../common/icons.js";
import { listed, t, tn } from "../../common/messages.js";
import { sideName } from "../../common/names.js";
import { announce } from "../../common/notices.js";
import { afterRedraw, find, h } from "../../common/render.js";
import { fleetOf, SIDES } from "../ships/picks.js";
import { someOf, someShips } from "../words.js";
import { arrivalOf } from "./draft.js";
import { numberField } from "./fields.js";
import { shipChecklist } from "./ship-checklist.js";

/** @import { BattleSetup } from "./battle-setup.js" */
/** @import { Berth } from "./draft.js" */

const USUAL_TURN = 4;

/** Each side's, the earliest first. @param {Berth[]} ships */
function wavesOf(ships) {
  return SIDES.flatMap((side) => {
    const late = fleetOf(ships, side).filter((ship) => arrivalOf(ship) > 1);
    const turns = [...new Set(late.map(arrivalOf))].sort((one, other) => one - other);
    return turns.map((turn) => late.filter((ship) => arrivalOf(ship) === turn));
  });
}

export class ArrivalsForm {
  /** For the next wave. @type {Berth[]} */
  #ticked = [];
  #turn = USUAL_TURN;
  #setup;

  /** @param {BattleSetup} setup */
  constructor(setup) {
    this.#setup = setup;
  }

  view() {
    const { ships } = this.#setup;
    const waves = wavesOf(ships);
    const ticked = ships.filter((ship) => this.#ticked.includes(ship));
    const turn = Math.min(this.#turn, this.#turns.max);
    const onclick = () => ticked.length > 0 && this.#holdBack(ticked, turn);
    return h(
      "div.stack",
      h(
        "p.soft.hint",
        t(
          "Tick the ships that come late. Each appears at her place on the floor as her turn begins, and the enemy is told nothing of her before.",
        ),
      ),
      SIDES.map((side) => this.#checklist(side)),
      h(
        "div.terms.new-wave",
        numberField(t("Turn of arrival"), this.#turns, turn, (turn) => (this.#turn = turn)),
        h(
          "button",
          { id: "hold-back", "aria-disabled": !ticked.length, onclick },
          t("Make them a wave"),
        ),
      ),
      waves.length > 0 &&
        h(
          "ul.waves",
          waves.map((wave) => this.#wave(wave)),
        ),
    );
  }

  get #turns() {
    return { min: 1, max: this.#setup.draft.terms.last_turn, whole: true };
  }

  /** @param {string} side */
  #checklist(side) {
    const fleet = fleetOf(this.#setup.ships, side);
    const ticked = this.#ticked.map(({ name }) => name);
    return (
      fleet.length > 0 &&
      shipChecklist(t("{side} fleet", { side: sideName(side) }), fleet, ticked, (names) => {
        this.#ticked = this.#setup.ships.filter((ship) =>
          ship.side === side ? names.includes(ship.name) : this.#ticked.includes(ship),
        );
      })
    );
  }

  /** @param {Berth[]} wave */
  #wave(wave) {
    const [{ side, name: key }] = wave;
    const names = wave.map(({ name }) => name);
    const label = t("Have {ships} there from the start", { ships: someOf(names) });
    return h(
      "li",
      { key, "data-side": side },
      numberField(t("Arrives in turn"), this.#turns, arrivalOf(wave[0]), (turn) =>
        this.#setup.setArrival(wave, turn),
      ),
      h("p", t("{side}: {ships}", { side: sideName(side), ships: listed(names) })),
      removeButton(label, () => {
        this.#setup.setArrival(wave, 1);
        afterRedraw(() => find("#hold-back").focus({ preventScroll: true }));
      }),
    );
  }

  /** @type {(wave: Berth[], turn: number) => void} */
  #holdBack(wave, turn) {
    this.#setup.setArrival(wave, turn);
    this.#ticked = [];
    const ships = someShips(wave);
    announce(
      tn("{ships} arrives in turn {turn}.", "{ships} arrive in turn {turn}.", wave.length, {
        ships,
        turn,
      }),
    );
  }
}
