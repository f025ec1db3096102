// Everything beside the floor: the ships, a sheet to write on or read, and the button that sends.

import { t, tc } from "../../common/messages.js";
import { afterRedraw, h } from "../../common/render.js";
import { objectivesInFull } from "../mission.js";
import { reportOf } from "../report.js";
import { shipNamed } from "../view.js";
import { absentShips } from "./absent.js";
import { AimControl } from "./aim.js";
import { briefing } from "./briefing.js";
import { cardOf, cardSheet } from "./cards.js";
import { pages } from "./controls.js";
import { divisionForm } from "./division.js";
import { fleets } from "./fleets.js";
import { focusOn } from "./focus.js";
import { footer } from "./footer.js";
import { gunsForm } from "./guns.js";
import { helmForm } from "./helm.js";
import { log } from "./log.js";
import { RangeEntry } from "./range-entry.js";
import { report } from "./report.js";
import { squadron } from "./squadron.js";
import { sTurn } from "./steering.js";

/** @import { Battle } from "../battle.js" */
/** @import { Then } from "../orders/actions.js" */
/** @import { Viewpoint } from "../stage/stage.js" */
/** @import { OwnShip } from "../view.js" */

const RANGE_BOX = ".dial.range [role=spinbutton]";

export class Panel {
  #battle;
  #aim;
  #ranges;

  /** @param {Battle} battle */
  constructor(battle) {
    this.#battle = battle;
    this.#aim = new AimControl(battle.editor);
    this.#ranges = new RangeEntry(battle.editor);
  }

  /** @param {Then} [then] */
  async send(then) {
    const { locked, sheets, dispatcher } = this.#battle;
    if (locked) return;
    if (sheets.current === "briefing") sheets.turnTo("orders");
    else await dispatcher.send(then);
  }

  /** Ready for a range to be typed, if there is an arrow to write it on. */
  focusRange() {
    const { locked, editor, sheets } = this.#battle;
    if (locked || !editor.arrow) return;
    sheets.turnTo("orders");
    afterRedraw(() => focusOn(RANGE_BOX));
  }

  /** If the helm is on show. @param {number} way */
  sTurn(way) {
    const { locked, editor, sheets } = this.#battle;
    const { view, inHand, command } = editor;
    const steering = view.phase === "moving" && inHand && !command.isHandedOver(inHand);
    if (steering && !locked && sheets.current === "orders") sTurn(editor, way);
  }

  /** @param {Viewpoint} viewpoint */
  view(viewpoint) {
    const { context, editor, sheets, locked } = this.#battle;
    const sheet = sheets.current;
    const moment = { locked, briefing: sheet === "briefing", sending: context.sent };
    return h(
      "section.panel",
      { "aria-labelledby": "panel-title", "data-sheet": sheet },
      h("h2.visually-hidden", { id: "panel-title" }, tc("panel of orders", "Command")),
      sheets.tabs(),
      this.#hasSquadron && (sheet === "orders" || sheet === "cards") && squadron(editor),
      // Each phase, too, opens at the top, where its report is.
      pages(`${sheet} ${editor.envelope.step}`, this.#sheet(viewpoint)),
      (editor.inHand || editor.open) && footer(editor, moment, (then) => this.send(then)),
    );
  }

  get #hasSquadron() {
    return this.#battle.editor.command.ships.length > 1;
  }

  /** @param {Viewpoint} viewpoint */
  #sheet(viewpoint) {
    const { context, editor, sheets, films } = this.#battle;
    const { view, envelope, inHand } = editor;
    const inspect = (/** @type {string} */ name) => sheets.inspect(name);
    switch (sheets.current) {
      case "briefing":
        return h("div.reading", briefing(envelope));
      case "log":
        return h("div.reading", log(envelope));
      case "cards": {
        const ship = shipNamed(view, sheets.inspected) ?? inHand ?? view.ships.at(0);
        return ship && cardSheet(view, ship, inspect);
      }
      case "orders":
        return [
          !films.playing && report(reportOf(envelope), this.#hasSquadron),
          inHand
            ? [this.#form(inHand, viewpoint), absentShips(view), cardOf(view, inHand)]
            : [
                h(
                  "div.reading",
                  view.phase === "over" && objectivesInFull(view, envelope.side),
                  fleets(view, context.nameOf, inspect),
                ),
                absentShips(view),
              ],
        ];
    }
  }

  /** @param {OwnShip} ship @param {Viewpoint} viewpoint */
  #form(ship, viewpoint) {
    const { editor, locked } = this.#battle;
    const entered = () => {
      const next = this.#ranges.advance() ? RANGE_BOX : "#send";
      afterRedraw(() => focusOn(next));
    };
    return h(
      "fieldset",
      { "aria-label": t("Orders"), disabled: locked },
      !editor.command.isHandedOver(ship) &&
        (editor.view.phase === "moving"
          ? helmForm(editor, ship, this.#aim)
          : gunsForm(editor, this.#aim, viewpoint, entered)),
      divisionForm(editor, ship),
    );
  }
}
