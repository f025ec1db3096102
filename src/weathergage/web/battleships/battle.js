/** The two grids, from when a fleet is down until both are disclosed. */

import { Coach } from "../coach/coach.js";
import { reviewButton } from "../coach/review.js";
import { t } from "../common/messages.js";
import { announce } from "../common/notices.js";
import { afterRedraw, h } from "../common/render.js";
import { isMyTurn } from "../common/status.js";
import { prefersStill } from "../common/theme.js";
import { Cursor } from "./cursor.js";
import { Falls } from "./falls.js";
import { Gunner } from "./gunner.js";
import { prompt } from "./prompt.js";
import { waters } from "./waters.js";
import { report } from "./words.js";

/** @import { Context } from "./types.js" */
/** @import { FiredHappening, Happening } from "./views.js" */

/** Seconds in which to see a shot fall, before the hand-over screen or the result. */
const LINGER = 0.9;

export class Battle {
  #falls = new Falls();
  #cursors = { ocean: new Cursor(), target: new Cursor() };
  #context;
  #own;
  #enemy;
  #gunner;
  #coach;

  /** @param {Context} context */
  constructor(context) {
    const { side } = context.envelope;
    this.#context = context;
    // A spectator looks over Blue's shoulder.
    this.#own = side ?? "blue";
    this.#enemy = side === "red" ? "blue" : "red";
    this.#gunner = side === null ? undefined : new Gunner(context, () => this.#falls.hurry());
    this.#coach = new Coach(context);
    if (context.hotSeat) this.#takeKeyboard();
  }

  /** @param {Happening[]} fresh */
  receive(fresh) {
    for (const happening of fresh) {
      if (happening.what === "fired") this.#show(happening);
      if (happening.what === "placed" && happening.side === this.#context.envelope.side) {
        this.#takeKeyboard();
      }
    }
    this.#coach.consult();
  }

  recap() {
    const fired = this.#context.envelope.view.happenings.findLast((each) => each.what === "fired");
    return fired && this.#report(fired);
  }

  view() {
    const { envelope } = this.#context;
    const { phase, salvo } = envelope.view;
    const armed = phase === "firing" && (salvo || isMyTurn(envelope));
    return h(
      "div.battle",
      { class: { even: !this.#gunner, armed, salvo }, "data-phase": phase },
      !envelope.outcome && prompt(this.#context, this.#gunner?.wanting ?? 0),
      this.#target(),
      h(
        "div.tools",
        this.#gunner?.button(),
        this.#coach.buttons(),
        envelope.outcome && this.#reviewButton(),
      ),
      this.#ocean(),
      this.#coach.note(),
    );
  }

  #target() {
    const { view } = this.#context.envelope;
    const gunner = this.#gunner;
    return waters("target", view, {
      ...this.#watersOf(this.#enemy),
      ...this.#coach.overlay(),
      shots: view.shots,
      fleet: view.fleets?.[this.#enemy],
      aimed: gunner?.aimed,
      cursor: this.#cursors.target,
      onPick: gunner && ((square) => gunner.pick(square)),
    });
  }

  #ocean() {
    const { view } = this.#context.envelope;
    return waters("ocean", view, {
      ...this.#watersOf(this.#own),
      shots: view.incoming,
      fleet: view.fleet ?? view.fleets?.[this.#own],
      cursor: this.#cursors.ocean,
    });
  }

  /** @param {string} side */
  #watersOf(side) {
    const { envelope, nameOfSide } = this.#context;
    const firer = side === this.#own ? this.#enemy : this.#own;
    return {
      side,
      title: this.#isYou(side)
        ? t("Your waters")
        : t("{name}’s waters", { name: nameOfSide(side) }),
      underFire: envelope.view.phase === "firing" && envelope.to_act.includes(firer),
      bursts: this.#falls.burstsBy(firer),
    };
  }

  #reviewButton() {
    const { envelope, nameOfSide } = this.#context;
    const { view } = envelope;
    return reviewButton(view, [
      { name: this.#isYou(this.#own) ? t("You") : nameOfSide(this.#own), shots: view.shots },
      { name: nameOfSide(this.#enemy), shots: view.incoming },
    ]);
  }

  /** @param {FiredHappening} fired */
  #show(fired) {
    announce(this.#report(fired));
    const falling = this.#falls.add(fired.side, fired.shots);
    if (!prefersStill()) setTimeout(this.#context.hold(), 1000 * (falling + LINGER));
  }

  /** @param {FiredHappening} fired */
  #report({ side, shots }) {
    return report(
      this.#context.envelope.view,
      this.#isYou(side) ? null : this.#context.nameOfSide(side),
      shots,
    );
  }

  /** @param {string} side */
  #isYou(side) {
    return side === this.#context.envelope.side && !this.#context.hotSeat;
  }

  /** The button that had the keyboard, to place a fleet or to take the device, has just gone. */
  #takeKeyboard() {
    afterRedraw(() => document.activeElement === document.body && this.#cursors.target.focus());
  }
}
