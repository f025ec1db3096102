/** The page on which a club's ships become cards, and the kit is printed. */

import { siteHeader } from "../common/header.js";
import { icon } from "../common/icons.js";
import { t } from "../common/messages.js";
import { attempt, wordsOf } from "../common/notices.js";
import { startPage } from "../common/page.js";
import { h, redraw } from "../common/render.js";
import { exportButtons } from "../lists/export.js";
import { ShipListField } from "../lists/upload.js";
import { FleetPicker } from "../pratt/ships/picker.js";
import { shipClasses } from "../pratt/ships/register.js";
import { RuleBookField } from "../pratt/setup/rule-book-field.js";
import { ClubFleets } from "./club-fleets.js";
import { PrintForm } from "./print-form.js";

/** @typedef {Awaited<ReturnType<typeof load>>} Kit */

/** @type {{problem?: string, kit?: Kit}} */
const state = {};

startPage(view);
load()
  .then((kit) => addLinkedShip((state.kit = kit)))
  .catch((error) => (state.problem = wordsOf(error)))
  .finally(redraw);

async function load() {
  const [fleets, classes] = await Promise.all([ClubFleets.open("kit-ships"), shipClasses()]);
  const picker = new FleetPicker(fleets, classes);
  const upload = new ShipListField(
    (ships) => picker.add(ships),
    () => fleets.rules.choice,
  );
  const ruleBook = new RuleBookField(fleets, fleets.books);
  return { fleets, picker, upload, ruleBook, form: new PrintForm(fleets) };
}

/** The page of ships links here to print one card. @param {Kit} kit */
function addLinkedShip({ fleets, picker, form }) {
  const linked = new URLSearchParams(location.search).get("ship");
  if (!linked) return;
  history.replaceState(null, "", location.pathname);
  form.withKit = false;
  if (!fleets.ships.some(({ name }) => name === linked)) attempt(() => picker.add([linked]));
}

function view() {
  const { problem, kit } = state;
  return [
    siteHeader(),
    h(
      "main.sheet.wide.stack",
      h("header", h("p.eyebrow", t("Pratt’s wargame")), h("h1", t("Printed kit"))),
      h(
        "p.lead.soft",
        t(
          "A card for every ship on your club’s list, and all that you need to play on a real floor besides a tape measure.",
        ),
        " ",
        h("a", { href: "/manual/printing" }, t("What is printed")),
      ),
      kit
        ? h("div", { id: "kit" }, shipsSection(kit), kit.form.view(kit.ruleBook.view()))
        : h("p.soft", { role: "status" }, problem ?? t("Fetching the ships…")),
    ),
  ];
}

/** @param {Kit} kit */
function shipsSection({ fleets, picker, upload }) {
  const tools = () => [
    exportButtons(fleets.ships),
    h("button.small.quiet", { onclick: () => fleets.setShips([]) }, icon("close"), t("Clear")),
  ];
  return h(
    "section.stack",
    { "aria-labelledby": "ships-title" },
    h("h2.visually-hidden", { id: "ships-title" }, t("Ships")),
    upload.view(),
    picker.view({ tools }),
  );
}
