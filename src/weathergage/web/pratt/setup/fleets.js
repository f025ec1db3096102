/** The ships of the battle being set up: the two fleets and the reserve, and who commands each. */

import { icon } from "../../common/icons.js";
import { t, tc } from "../../common/messages.js";
import { sideName } from "../../common/names.js";
import { announce, toast } from "../../common/notices.js";
import { h } from "../../common/render.js";
import { FleetPicker } from "../ships/picker.js";
import { fleetOf, LONGEST_NAME, SIDES } from "../ships/picks.js";
import { captainName } from "../stored-text.js";
import { captainsOf, floorSeats, isNamed, mostCaptains } from "./captains.js";
import { ClubList } from "./club-list.js";
import { captainFaults } from "./faults.js";
import { checkField, numberBox, settledInput } from "./fields.js";

/** @import { Pick } from "../ships/picks.js" */
/** @import { ShipClass } from "../ships/register.js" */
/** @import { BattleSetup } from "./battle-setup.js" */
/** @import { Berth } from "./draft.js" */

const RESERVE = tc("ships", "Reserve");

export class Fleets {
  #isAskedForDamage = false;
  #setup;
  #picker;

  /**
   * @param {BattleSetup} setup
   * @param {ShipClass[]} classes
   */
  constructor(setup, classes) {
    this.#setup = setup;
    this.list = new ClubList(setup);
    this.#picker = new FleetPicker(setup, classes, this.list);
  }

  /** @param {string} [side] The one that the player takes. An organiser has none. */
  sidesView(side) {
    const setup = this.#setup;
    const shown = setup.shownTo(side);
    const hasDamage = this.#hasDamage;
    const seats = side ? undefined : floorSeats(shown);
    const fleets = SIDES.map((each) => {
      const fleet = fleetOf(shown, each);
      const names = captainsOf(fleet.filter(isNamed)).map(captainName);
      return this.#picker.view(each, {
        title: t("{side} fleet", { side: sideName(each) }),
        ships: fleet,
        fixed: !setup.isOwn,
        detail: (ship) => [
          this.#captainBox(ship, seats?.get(ship.name)),
          setup.isOwn && this.#sideField(ship, each),
          hasDamage && this.#damageBox(ship),
        ],
        tools: [
          this.#captainCountField(each, shown, seats),
          h(
            "datalist",
            { id: `captains-${each}` },
            names.map((value) => h("option", { value })),
          ),
        ],
      });
    });
    return [
      h("div.fleets", fleets),
      captainFaults(setup.draft).map((fault) => h("p.problem", { role: "alert" }, fault)),
    ];
  }

  /** @param {boolean} isAlone Whether there are no fleets beside it. */
  reserveView(isAlone) {
    const setup = this.#setup;
    const hasDamage = this.#hasDamage;
    const clear = () => {
      setup.remove(setup.reserve);
      toast(t("The list is cleared. Undo brings it back."));
    };
    return this.#picker.view(undefined, {
      title: isAlone ? t("Your ships") : RESERVE,
      ships: setup.reserve,
      detail: (ship) => [
        isNamed(ship) && this.#captainBox(ship),
        !isAlone && this.#sideField(ship, ""),
        hasDamage && this.#damageBox(ship),
      ],
      tools:
        setup.reserve.length > 0 &&
        h("button.small.quiet", { onclick: clear }, icon("close"), t("Clear")),
    });
  }

  /** Most battles have none, so its boxes wait to be asked for. */
  damageSwitch() {
    const { ships, reserve, isOwn } = this.#setup;
    if (!isOwn || !ships.length || [...ships, ...reserve].some(({ damage }) => damage))
      return undefined;
    return checkField(
      t("Some ships start damaged"),
      this.#isAskedForDamage,
      (isOn) => (this.#isAskedForDamage = isOn),
    );
  }

  get #hasDamage() {
    const { ships, reserve, isOwn } = this.#setup;
    return isOwn && (this.#isAskedForDamage || [...ships, ...reserve].some(({ damage }) => damage));
  }

  /**
   * @param {Pick} ship
   * @param {string} [seat] On a real floor, where it may be another ship's.
   */
  #captainBox(ship, seat = ship.name) {
    const attributes = {
      class: "captain",
      list: ship.side && `captains-${ship.side}`,
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      placeholder: seat === ship.name ? t("Captain") : captainName(seat),
      "aria-label": t("Captain of {ship}", { ship: ship.name }),
    };
    const captain = (isNamed(ship) && ship.captain) || "";
    return settledInput(attributes, captainName(captain), (typed) =>
      this.#setup.setCaptain(ship, typed),
    );
  }

  /**
   * @param {Pick} ship
   * @param {string} value Empty for the reserve.
   */
  #sideField(ship, value) {
    const places = [...SIDES.map((side) => [side, sideName(side)]), ["", RESERVE]];
    /** @param {string} side */
    const move = (side) => {
      this.#setup.setSide([ship], side || undefined);
      announce(
        side
          ? t("{ship} has joined {side}.", { ship: ship.name, side: sideName(side) })
          : t("{ship} is in reserve.", { ship: ship.name }),
      );
    };
    return h(
      "select",
      {
        "aria-label": t("Side of {ship}", { ship: ship.name }),
        value,
        onchange: ({ target }) => move(target.value),
      },
      places.map(([value, label]) => h("option", { value }, label)),
    );
  }

  /** @param {Pick} ship */
  #damageBox(ship) {
    const { points } = ship.card;
    const label = t("Damage of {ship}", { ship: ship.name });
    const bounds = { min: 0, max: points, whole: true, blank: 0 };
    const box = numberBox({ "aria-label": label }, bounds, ship.damage ?? 0, (damage) => {
      this.#isAskedForDamage = true;
      this.#setup.setDamage(ship, damage);
    });
    return h("label.damage", { class: { hurt: ship.damage } }, t("Damage"), box);
  }

  /**
   * @param {string} side
   * @param {Berth[]} shown The choice must not tell how many more there are.
   * @param {Map<string, string>} [seats] On a real floor.
   */
  #captainCountField(side, shown, seats) {
    const fleet = fleetOf(this.#setup.ships, side);
    const count = new Set(fleet.map(({ name, captain }) => seats?.get(name) ?? captain)).size;
    const most = Math.max(count, mostCaptains(shown, side));
    if (most < 2) return undefined;
    const select = h(
      "select",
      {
        "aria-label": t("Captains for {side}", { side: sideName(side) }),
        value: count,
        onchange: ({ target }) => this.#setup.shareOut(side, Number(target.value), Boolean(seats)),
      },
      Array.from({ length: most }, (_, less) => h("option", less + 1)),
    );
    return h("label.row.captains", t("Captains"), select);
  }
}
