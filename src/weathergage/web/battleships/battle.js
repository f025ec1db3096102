/** The two grids, from when a fleet is down until both are disclosed. */

import { mountCoach } from "../coach/coach.js";
import { fill, h, prefersStill } from "../common/dom.js";
import { announce } from "../common/notices.js";
import { isMyTurn } from "../common/status.js";
import { showFall } from "./effects.js";
import { Gunner } from "./gunner.js";
import { promptFor } from "./prompt.js";
import { lastVolley } from "./shots.js";
import { waters } from "./waters.js";
import { report } from "./words.js";

/** @typedef {import("./types.js").Envelope} Envelope */

/** Seconds in which to see a shot fall, before the hand-over screen or the result. */
const LINGER = 0.9;

/**
 * @param {HTMLElement} root
 * @param {import("../common/types.js").SeatContext} context
 * @param {Envelope} envelope
 */
export function mountBattle(root, context, envelope) {
  const seated = envelope.side !== null;
  const [own, enemy] = envelope.side === "red" ? ["red", "blue"] : ["blue", "red"];
  const gunner = seated ? new Gunner(context, envelope, draw) : undefined;
  const ocean = waters("ocean", envelope.view);
  const target = waters("target", envelope.view, gunner && ((square) => gunner.pick(square)));
  const [headline, advice] = [h("h2"), h("p.advice")];
  const prompt = h("header.prompt", headline, advice);
  const tools = h("div.tools", gunner?.button);
  const element = h("div.battle", prompt, target.element, tools, ocean.element);
  element.classList.toggle("even", !seated);
  const coach = mountCoach({ battle: element, tools, grid: target.grid, context });
  fill(root, element);

  function draw() {
    const { view, to_act, outcome } = envelope;
    const firing = view.phase === "firing";
    const waterOf = (/** @type {string} */ side) => `${context.nameOfSide(side)}’s waters`;
    prompt.hidden = outcome !== null;
    prompt.classList.toggle("mine", isMyTurn(envelope));
    element.dataset.phase = view.phase;
    element.classList.toggle("armed", firing && (view.salvo || isMyTurn(envelope)));
    [headline.textContent, advice.textContent] = promptFor(
      envelope,
      gunner?.wanting ?? 0,
      context.hotSeat,
    );
    ocean.draw({
      title: seated && !context.hotSeat ? "Your waters" : waterOf(own),
      side: own,
      shots: view.incoming,
      fleet: view.fleet ?? view.fleets?.[own],
      underFire: firing && to_act.includes(enemy),
    });
    target.draw({
      title: waterOf(enemy),
      side: enemy,
      shots: view.shots,
      fleet: view.fleets?.[enemy],
      aimed: gunner?.aimed,
      underFire: firing && to_act.includes(own),
    });
  }

  /** @param {string} side */
  const firer = (side) =>
    side === envelope.side && !context.hotSeat ? "You" : context.nameOfSide(side);

  /** @param {Envelope["view"]} before */
  function showShotsSince(before) {
    const { shots, incoming } = envelope.view;
    const volleys = [
      { side: own, grid: target.grid, fresh: shots.slice(before.shots.length) },
      { side: enemy, grid: ocean.grid, fresh: incoming.slice(before.incoming.length) },
    ].filter(({ fresh }) => fresh.length > 0);
    volleys.sort((one, other) => (one.fresh[0].volley ?? 0) - (other.fresh[0].volley ?? 0));
    for (const { side, grid, fresh } of volleys) {
      announce(report(firer(side), fresh));
      const falling = showFall(grid, fresh);
      if (!prefersStill()) setTimeout(context.hold(), 1000 * (falling + LINGER));
    }
  }

  return {
    /** @param {Envelope} next */
    update(next) {
      const before = envelope.view;
      envelope = next;
      gunner?.update(next);
      coach.update(next);
      draw();
      showShotsSince(before);
    },
    focus: target.grid.focus,
    recap() {
      const shots = lastVolley(envelope.view.shots);
      return shots.length ? report(firer(own), shots) : undefined;
    },
  };
}
