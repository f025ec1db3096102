/** Torpedoes: their launch, so that their moves are counted, and their hits. */

import { h } from "../../common/dom.js";
import { counted } from "../../common/names.js";
import { torpedoes } from "../view.js";
import { chooser, keypad, shipOffers } from "./choosers.js";

/** @import { Clerk, Form } from "./entry-panel.js" */

const UNCOUNTED = { value: "uncounted", label: "Another" };

/** @type {(clerk: Clerk) => Form} */
export function launchForm(clerk) {
  const ship = chooser("Launched by", "chips", draw);
  const launched = keypad("Torpedoes: one tap enters them", torpedoes, enter);

  function draw() {
    const { ships } = clerk.view;
    ship.offer(shipOffers(ships, (each) => clerk.onTheFloor(each) && Boolean(each.torpedoes)));
    launched.allow(ships.find(({ name }) => name === ship.value())?.torpedoes ?? 0);
  }

  /** @param {number} count */
  function enter(count) {
    clerk.enter({ type: "launch", by: ship.value(), count });
    ship.choose(undefined);
    draw();
    ship.focus();
  }

  const element = h("div.stack", { onkeydown: launched.onkeydown }, ship.element, launched.element);
  return { element, draw, begun: () => Boolean(ship.value()) };
}

/** @type {(clerk: Clerk) => Form} */
export function torpedoForm(clerk) {
  const target = chooser("Ship struck", "chips", targetChosen);
  const launch = chooser("Whose torpedo", "chips", draw);
  const button = h("button.primary", { type: "button", onclick: enter }, "Enter torpedo hit");

  /** @param {string} name */
  const sideOf = (name) => clerk.view.ships.find((ship) => ship.name === name)?.side;

  function targetChosen() {
    const likeliest = clerk.view.torpedoes.find(({ by }) => sideOf(by) !== sideOf(target.value()));
    launch.choose(String(likeliest?.launch ?? UNCOUNTED.value));
    draw();
  }

  function draw() {
    const running = clerk.view.torpedoes.map(({ launch, by, moves_left }) => ({
      value: String(launch),
      label: `${by}, ${counted(moves_left, "move")} left`,
      side: sideOf(by),
    }));
    target.offer(shipOffers(clerk.view.ships, clerk.onTheFloor));
    launch.offer([...running, UNCOUNTED]);
    launch.element.hidden = running.length === 0;
    button.disabled = !target.value();
  }

  function enter() {
    const spent = Number(launch.value()) || undefined;
    clerk.enter({ type: "torpedo", target: target.value(), launch: spent });
    target.choose(undefined);
    launch.choose(undefined);
    draw();
    target.focus();
  }

  const element = h("div.stack", target.element, launch.element, button);
  return { element, draw, begun: () => Boolean(target.value()) };
}
