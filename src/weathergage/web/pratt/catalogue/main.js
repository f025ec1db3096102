// The page that shows every built-in class.

import { fill, find, h } from "../../common/dom.js";
import { addSiteHeader } from "../../common/header.js";
import { icon } from "../../common/icons.js";
import { capitalised, listed } from "../../common/names.js";
import { wordsOf } from "../../common/notices.js";
import { portrait } from "../stage/portrait.js";
import { figure } from "../words.js";
import { inspect } from "./inspect.js";
import { fullBeamUnder, inBrief, shipClasses } from "./register.js";
import { classFilter } from "./filter.js";

/** @import { ShipClass } from "./register.js" */

addSiteHeader();
Promise.all([shipClasses(), fullBeamUnder(undefined)]).then(showRegister, (error) =>
  fill(find("#count"), wordsOf(error)),
);

/** @param {[ShipClass[], number]} register */
function showRegister([classes, fullBeam]) {
  const tiles = new Map(classes.map((each) => [each, tile(each, fullBeam)]));
  const filters = classFilter(classes, (found) => {
    fill(
      find("#classes"),
      found.map((each) => tiles.get(each)),
    );
    fill(find("#count"), tally(found.length, classes.length));
  });
  find("#count").before(filters);

  const openLinked = () => {
    const linked = classes.find(
      (each) => new URL(linkTo(each), location.href).hash === location.hash,
    );
    if (linked) open(linked, fullBeam);
  };
  addEventListener("hashchange", openLinked);
  openLinked();
}

/** @type {(found: number, all: number) => string} */
function tally(found, all) {
  if (!found) return "No class matches. Try fewer words, or set a filter back to Any.";
  return found === all ? `${all} classes` : `${found} of ${all} classes`;
}

/** @param {ShipClass} shipClass */
const linkTo = ({ name }) => `#${encodeURIComponent(name)}`;

/** @param {ShipClass} shipClass */
const described = ({ type, navy, year }) => `${capitalised(type)} · ${navy} · ${year}`;

/** @param {ShipClass} shipClass @param {number} fullBeam */
function tile(shipClass, fullBeam) {
  return h(
    "li.card",
    h("div.portrait", portrait(shipClass, fullBeam).element),
    h("h2", h("button", { onclick: () => open(shipClass, fullBeam) }, shipClass.name)),
    h("p.points", h("b", figure(shipClass.points)), " points"),
    h("p.soft", described(shipClass)),
    h("p", inBrief(shipClass)),
  );
}

/** @param {ShipClass} shipClass @param {number} fullBeam */
function open(shipClass, fullBeam) {
  const { name, sisters, source, length, beam } = shipClass;
  /** @type {(term: string, text: string) => HTMLElement} */
  const note = (term, text) => h("div", h("dt.eyebrow", term), h("dd", text));
  document.querySelector("dialog")?.close();
  const dialog = inspect(
    `${name} class`,
    { card: shipClass, fullBeam },
    h(
      "dl.notes.stack",
      note("Class", described(shipClass)),
      note("Hull", `${figure(length)} feet long, ${figure(beam)} in the beam`),
      sisters.length > 0 && note("Sisters", listed(sisters)),
      note("Source", source),
    ),
    h(
      "div.row",
      h(
        "a.button",
        { href: `/kit?ship=${encodeURIComponent(name)}` },
        icon("print"),
        "Print her card",
      ),
    ),
  );
  history.replaceState(null, "", linkTo(shipClass));
  dialog.addEventListener("close", () => {
    if (!document.querySelector("dialog[open]")) history.replaceState(null, "", location.pathname);
  });
}
