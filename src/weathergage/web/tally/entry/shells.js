/** Shooter, target, number of hits. All the rest is as it was when that pair last met. */

import { h } from "../../common/dom.js";
import { counted } from "../../common/names.js";
import { bore } from "../../pratt/words.js";
import { chooser, keypad, shipOffers } from "./choosers.js";

/** @import { Clerk, Form } from "./entry-panel.js" */

const FACES = [
  { value: "belt", label: "Belt" },
  { value: "deck", label: "Deck" },
];

/** @type {(clerk: Clerk) => Form} */
export function shellsForm(clerk) {
  const shooter = chooser("Shooter", "chips", shooterChosen);
  const target = chooser("Target", "chips", recallPair);
  const gun = chooser("Gun", "segments", draw);
  const armour = chooser("Armour", "segments", draw);
  const range = h("input", {
    type: "number",
    inputmode: "decimal",
    step: "any",
    min: 0.1,
    required: true,
    onfocus: (/** @type {{target: HTMLInputElement}} */ event) => event.target.select(),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      hits.focus();
    },
  });
  const hits = keypad("Hits: one tap enters them", (count) => counted(count, "hit"), enter);
  const particulars = h(
    "div.particulars",
    gun.element,
    h("label.field", h("span", "Range"), range),
    armour.element,
  );
  const element = h(
    "div.stack",
    { onkeydown: hits.onkeydown },
    [shooter.element, target.element],
    particulars,
    hits.element,
  );
  armour.offer(FACES);
  armour.choose("belt");

  /** @param {string} [on] */
  const lastHits = (on) =>
    clerk.view.entries?.findLast(
      (entry) =>
        entry.type === "hits" &&
        entry.status !== "undone" &&
        entry.by === shooter.value() &&
        (on ?? entry.target) === entry.target,
    );

  /** The guns that each battery can fire. A late entry is from guns that may since have gone. */
  function gunsOf(/** @type {import("../view.js").Ship} */ ship) {
    return clerk.view.classes[ship.class].batteries.map(({ mounts, range }, battery) => {
      const whole = mounts.reduce((sum, guns) => sum + guns, 0);
      return range && (clerk.late ? whole : (ship.guns?.[battery] ?? 0));
    });
  }

  function shooterChosen() {
    draw();
    const { ships } = clerk.view;
    const side = ships.find(({ name }) => name === shooter.value())?.side;
    const enemies = ships.filter((ship) => ship.side !== side && clerk.onTheFloor(ship));
    target.choose(lastHits()?.target ?? (enemies.length === 1 ? enemies[0].name : undefined));
    recallPair();
  }

  function recallPair() {
    const last = lastHits(target.value());
    gun.choose(String(last?.battery));
    armour.choose(last?.armour ?? "belt");
    range.value = String(last?.range ?? "");
    draw();
  }

  function draw() {
    const { ships, classes } = clerk.view;
    shooter.offer(
      shipOffers(ships, (ship) => clerk.onTheFloor(ship) && gunsOf(ship).some(Boolean)),
    );
    target.offer(
      shipOffers(ships, (ship) => clerk.onTheFloor(ship) && ship.name !== shooter.value()),
    );
    const firing = ships.find(({ name }) => name === shooter.value());
    const guns = firing ? gunsOf(firing) : [];
    const batteries = firing ? classes[firing.class].batteries : [];
    const offers = batteries.map(({ calibre }, battery) => ({
      value: String(battery),
      label: bore(calibre),
      disabled: !guns[battery],
    }));
    gun.offer(firing ? offers : [{ value: "none", label: "–", disabled: true }]);
    if (!gun.value()) gun.choose(String(guns.findIndex(Boolean)));
    range.max = String(batteries[Number(gun.value())]?.range ?? "");
    hits.allow(firing && target.value() ? guns[Number(gun.value())] : 0);
  }

  /** @param {number} count */
  async function enter(count) {
    if (!range.reportValidity()) return;
    const entry = {
      type: "hits",
      by: shooter.value(),
      battery: Number(gun.value()),
      target: target.value(),
      range: range.valueAsNumber,
      armour: armour.value(),
      count,
    };
    const accepted = clerk.enter(entry);
    // Cleared at once: a second tap enters nothing, and the next entry need not wait for this.
    show({ by: "", target: "", battery: 0, range: "", armour: "belt" });
    if (!(await accepted) && !shooter.value()) show(entry);
  }

  /** @param {{by: string, target: string, battery: number, range: unknown, armour: string}} entry */
  function show(entry) {
    const byKeyboard = element.querySelector(":focus-visible");
    shooter.choose(entry.by);
    draw();
    target.choose(entry.target);
    gun.choose(String(entry.battery));
    armour.choose(entry.armour);
    range.value = String(entry.range);
    draw();
    if (byKeyboard) shooter.focus();
  }

  return { element, draw, begun: () => Boolean(shooter.value()) };
}
