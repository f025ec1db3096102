// Everything beside the floor: the ships, a sheet to write on or read, and the button that sends.

import { confirmDialog } from "../../common/dialogs.js";
import { h } from "../../common/dom.js";
import { attempt } from "../../common/notices.js";
import { play } from "../../common/sound.js";
import { warningFor } from "../orders/warnings.js";
import { isByEye, shipNamed } from "../view.js";
import { cardSheet } from "./cards.js";
import { refill, tabsFor } from "./controls.js";
import { divisionForm } from "./division.js";
import { gunsForm } from "./guns.js";
import { helmForm } from "./helm.js";
import { briefing, fleets, log } from "./papers.js";
import { report } from "./report.js";
import { squadron } from "./squadron.js";
import { sTurn } from "./steering.js";

/** @import { SeatContext } from "../../common/types.js" */
/** @import { Line } from "../report.js" */
/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @import { Viewpoint } from "../stage/stage.js" */

/** The second half of a double click must not give the next phase's orders. @param {() => void} work */
const singly = (work) => (/** @type {MouseEvent} */ event) => event.detail !== 2 && work();

export class Panel {
  /** The ship whose card was asked for. @type {string | undefined} */
  inspected;
  /** While a phase is being played out, or orders are on their way, nothing can be ordered. */
  #busy = false;
  /** @type {number | undefined} */
  #sentInStep;
  /** Whose ranges have been ended with Enter. @type {{step: number, ships: string[]}} */
  #entered = { step: -1, ships: [] };
  #sheet;
  #editor;
  #context;
  #redraw;
  #parts;

  /** @param {OrderEditor} editor @param {SeatContext} context @param {() => void} redraw */
  constructor(editor, context, redraw) {
    this.#editor = editor;
    this.#context = context;
    this.#redraw = redraw;
    const { turn, phase } = editor.view;
    const isNew = turn === 1 && phase === "moving" && editor.open && !context.recall("briefed");
    this.#sheet = isNew ? "briefing" : "orders";
    const parts = (this.#parts = {
      squadron: squadron(editor),
      helm: helmForm(editor),
      guns: gunsForm(editor, () => this.#onToTheNextRange()),
      division: divisionForm(editor),
      cards: cardSheet((name) => this.inspect(name)),
      tabs: h("div.tabs", { role: "group", "aria-label": "Papers" }),
      report: report(),
      form: h("fieldset", { "aria-label": "Orders" }),
      reading: h("div.reading"),
      warning: h("p.problem", { id: "warning" }),
      again: h("button.again", { onclick: singly(() => this.send(true)) }),
      send: h("button.primary", { id: "send", onclick: singly(() => this.send()) }),
    });
    parts.form.append(parts.helm.element, parts.guns.element, parts.division.element);
    this.pages = h(
      "div.pages",
      { tabindex: 0, role: "group", "aria-label": "Sheet" },
      parts.report.element,
      parts.form,
      parts.reading,
      parts.cards.element,
    );
    this.footer = h("div.sending", parts.warning, parts.again, parts.send);
    this.element = h("section.panel", { "aria-label": "Command" }, [
      parts.tabs,
      parts.squadron.element,
      this.pages,
      this.footer,
    ]);
  }

  get isBriefing() {
    return this.#sheet === "briefing";
  }

  get isOrdering() {
    return this.#sheet === "orders";
  }

  /** Ends with the step, since the socket may bring the next phase before orders are answered. */
  get #sending() {
    return this.#sentInStep === this.#editor.envelope.step;
  }

  focus() {
    this.#parts.send.focus();
  }

  /** Ready for a range to be typed, if there is an arrow to write it on. */
  focusRange() {
    if (!this.#editor.arrow || this.#busy) return;
    if (!this.isOrdering) this.turnTo("orders");
    this.#parts.guns.rangeBox.focus();
  }

  /** @param {number} way */
  sTurn(way) {
    if (!this.#parts.form.disabled && !this.#parts.helm.element.hidden) sTurn(this.#editor, way);
  }

  /** @param {string} sheet */
  turnTo(sheet) {
    this.#context.remember("briefed", true);
    this.#sheet = sheet;
    this.inspected = undefined;
    this.pages.scrollTop = 0;
    this.#redraw();
  }

  /** @param {string} name */
  inspect(name) {
    this.#sheet = "cards";
    this.inspected = name;
    this.#redraw();
  }

  /** @param {boolean} [wholeTurn] */
  async send(wholeTurn) {
    const editor = this.#editor;
    if (this.#busy || this.#sending || !editor.open) return;
    if (this.isBriefing) return this.turnTo("orders");
    const [warning, { envelope }] = [warningFor(editor), editor];
    if (warning?.isNew) {
      const sure = await confirmDialog(warning.title, warning.text, warning.verb);
      if (!sure || editor.envelope.step !== envelope.step) return;
    }
    play("place");
    this.#sentInStep = envelope.step;
    this.#redraw();
    await attempt(() => editor.send(wholeTurn));
    if (this.#sentInStep === envelope.step) this.#sentInStep = undefined;
    this.#redraw();
  }

  /** @param {Line[]} news @param {boolean} busy @param {Viewpoint} viewpoint */
  draw(news, busy, viewpoint) {
    const editor = this.#editor;
    const { view, inHand } = editor;
    const { tabs, form, helm, guns, cards, reading, ...parts } = this.#parts;
    const sheet = this.#sheet;
    const ordering = sheet === "orders" && inHand !== undefined;
    this.#busy = busy;
    this.element.dataset.sheet = sheet;
    refill(tabs, this.#tabs());
    parts.squadron.draw();
    parts.squadron.element.hidden ||= sheet === "briefing" || sheet === "log";
    parts.report.draw(news, editor.ships.length > 1);
    parts.report.element.hidden = busy || sheet !== "orders";

    const locked = busy || this.#sending || !editor.open;
    if (locked && form.contains(document.activeElement)) parts.send.focus();
    form.hidden = !ordering;
    form.disabled = locked;
    const commanding = ordering && !editor.command.isHandedOver(inHand);
    helm.element.hidden = !commanding || view.phase !== "moving";
    guns.element.hidden = !commanding || view.phase !== "shooting";
    if (commanding && view.phase === "moving") helm.draw(inHand);
    else if (commanding) guns.draw(viewpoint);
    if (ordering) parts.division.draw(inHand);

    refill(reading, this.#reading());
    const carded = shipNamed(view, this.inspected ?? null) ?? inHand ?? view.ships.at(0);
    cards.element.hidden = !carded || !(ordering || sheet === "cards");
    if (carded && !cards.element.hidden) cards.draw(view, carded);

    this.#drawFooter(locked);
  }

  /** @param {boolean} locked */
  #drawFooter(locked) {
    const [editor, parts] = [this.#editor, this.#parts];
    const { view, inHand } = editor;
    this.footer.hidden = !inHand;
    const warning = warningFor(editor);
    parts.warning.textContent = (!this.#busy && !this.isBriefing && warning?.text) || "";
    const repeatable = view.phase === "moving" && view.turn > 1 && !locked && !this.isBriefing;
    if (!repeatable && document.activeElement === parts.again) parts.send.focus();
    parts.again.hidden = !repeatable || warning !== undefined || isByEye(view);
    const hasFired = view.log.some(({ turn }) => turn === view.turn - 1);
    parts.again.textContent = hasFired ? "Move and fire again" : "Move and hold fire";
    parts.send.ariaDisabled = String(locked);
    parts.send.textContent = this.#verb();
    if (!locked && editor.takeOrderToFire()) queueMicrotask(() => this.send());
  }

  #tabs() {
    const { inHand, view, envelope } = this.#editor;
    const sheets = {
      orders: inHand ? "Orders" : "Fleets",
      cards: view.ships.length > 0 && "Cards",
      log: envelope.seat !== null && "Log",
      briefing: "Briefing",
    };
    return tabsFor(sheets, this.#sheet, (sheet) => this.turnTo(sheet));
  }

  #reading() {
    const { view, envelope, inHand } = this.#editor;
    if (this.#sheet === "briefing") return briefing(envelope);
    if (this.#sheet === "log") return log(view);
    if (this.#sheet === "cards" || inHand) return [];
    return fleets(view, this.#context.nameOf, (name) => this.inspect(name));
  }

  #verb() {
    if (!this.#editor.open) return "Orders given";
    if (this.isBriefing) return "Take command";
    return this.#editor.view.phase === "moving" ? "Move" : "Fire";
  }

  /** A fleet's ranges can be typed one after another, with Enter between, until all have had one. */
  #onToTheNextRange() {
    const editor = this.#editor;
    const { units } = editor.command;
    if (this.#entered.step !== editor.envelope.step)
      this.#entered = { step: editor.envelope.step, ships: [] };
    const at = editor.command.placeOf(editor.inHand);
    this.#entered.ships.push(units[at][0].name);
    const next = [...units.slice(at), ...units].find(
      ([first]) => !this.#entered.ships.includes(first.name) && !editor.command.isHandedOver(first),
    );
    if (!next) return this.#parts.send.focus();
    editor.select(next);
    const { rangeBox } = this.#parts.guns;
    rangeBox.blur();
    (editor.arrow ? rangeBox : this.#parts.send).focus();
  }
}
