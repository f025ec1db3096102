/** Where a replay has got to, and the controls that step through it. */

import { icon, iconButton } from "../icons.js";
import { t, tc } from "../messages.js";
import { clamp } from "../numbers.js";
import { h, redraw } from "../render.js";

const PACE = 900;

export class Transport {
  step = 0;
  #timer = 0;

  /**
   * @param {import("../types.js").Replay} replay
   * @param {string} result Said at the last step.
   */
  constructor(replay, result) {
    this.replay = replay;
    this.result = result;
  }

  /** @param {number} wanted */
  jump(wanted) {
    this.pause();
    this.#goTo(wanted);
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { step, replay } = this;
    const steps = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: replay.last };
    const wanted = steps[/** @type {keyof typeof steps} */ (event.key)];
    // Home and End also scroll a log.
    const takers = event.key.startsWith("Arrow") ? "input, select" : "input, select, pre";
    const isTaken = event.target instanceof Element && event.target.matches(takers);
    if (wanted === undefined || isTaken || event.defaultPrevented || event.altKey) return;
    event.preventDefault();
    this.jump(wanted);
  }

  /** @param {import("../render.js").Child} more Laid at the end of the controls. */
  view(more) {
    const { step, replay } = this;
    const { last } = replay;
    const place = t("{step} of {last}", { step, last });
    const label = this.#timer ? t("Pause") : tc("replay", "Play");
    const onclick = () => (this.#timer ? this.pause() : this.#play());
    return h(
      "footer.transport",
      h(
        "p.caption",
        { role: "status" },
        replay.caption(step),
        step === last && [" ", h("strong", this.result)],
      ),
      h(
        "div.row",
        iconButton("first", t("First step"), () => this.jump(0)),
        iconButton("back", t("Step back"), () => this.jump(step - 1)),
        h(
          "button.primary.icon-only",
          { title: label, "aria-label": label, onclick },
          icon(this.#timer ? "pause" : "play"),
        ),
        iconButton("next", t("Step forward"), () => this.jump(step + 1)),
        iconButton("last", t("Last step"), () => this.jump(last)),
        h("input", {
          type: "range",
          min: 0,
          max: last,
          value: step,
          "aria-label": t("Step"),
          "aria-valuetext": place,
          oninput: ({ target }) => this.jump(target.valueAsNumber),
        }),
        h("span.numeric.soft", place),
        more,
      ),
    );
  }

  #play() {
    this.#timer = setInterval(() => this.#goTo(this.step + 1), this.replay.pace ?? PACE);
    this.#goTo(this.step === this.replay.last ? 0 : this.step + 1);
  }

  /** @param {number} wanted */
  #goTo(wanted) {
    const from = this.step;
    this.step = clamp(wanted, 0, this.replay.last);
    this.replay.stepped?.(from, this.step);
    if (this.step === this.replay.last) this.pause();
    redraw();
  }
}
