// The whole state of one seat's page, kept in step with the envelopes, and the view of it.

import { t } from "../common/messages.js";
import { announce, toast } from "../common/notices.js";
import { h, redraw } from "../common/render.js";
import { play } from "../common/sound.js";
import { prefersStill } from "../common/theme.js";
import { FilmQueue } from "./film-queue.js";
import { Floor } from "./floor.js";
import { only } from "./happenings.js";
import { missionStrip } from "./mission.js";
import { Alarm } from "./orders/alarm.js";
import { Dispatcher } from "./orders/dispatcher.js";
import { OrderEditor } from "./orders/order-editor.js";
import { hasNothingToOrder, StandBy } from "./orders/stand-by.js";
import { FocusKeeper } from "./panel/focus.js";
import { Panel } from "./panel/panel.js";
import { Sheets } from "./panel/sheets.js";
import { adviceFor, prompt } from "./prompt.js";
import { announcementOf, captainLines } from "./report.js";

/** @import { Child } from "../common/render.js" */
/** @import { SeatContext } from "../common/types.js" */
/** @import { Envelope, Happening, View } from "./view.js" */
/**
 * @typedef {object} Tutor
 * @property {(editor: OrderEditor) => string | undefined} advise in place of the usual advice
 * @property {() => Child} slate which, while there is one, takes the place of the panel
 */

export class Battle {
  /** What the last envelope brought. @type {Happening[]} */
  #fresh = [];
  /** The ship in hand, when she was last brought into sight. @type {string | undefined} */
  #revealed;
  #focus = new FocusKeeper();
  #alarm = new Alarm(
    () => this.#beatTheClock().finally(redraw),
    () => this.context.online,
  );
  #standBy;
  #tutor;

  /** @param {SeatContext<View>} context @param {Tutor} [tutor] */
  constructor(context, tutor) {
    this.#tutor = tutor;
    this.context = context;
    this.editor = new OrderEditor(context);
    this.dispatcher = new Dispatcher(this.editor, context);
    this.#standBy = new StandBy(() => this.dispatcher.send().finally(redraw), context.hotSeat);
    this.sheets = new Sheets(this.editor, context);
    /** @type {Panel} */
    this.panel = new Panel(this);
    /** @type {Floor} */
    this.floor = new Floor(this);
    /** @type {FilmQueue} */
    this.films = new FilmQueue(
      { play: (film) => this.floor.play(film), stop: () => this.floor.skip() },
      () => context.hold(),
    );
  }

  /** Whether nothing can be ordered just now. @returns {boolean} */
  get locked() {
    return !this.editor.open || Boolean(this.films.playing || this.#tutor?.slate());
  }

  /** The page shows an envelope only after its films, which it would spoil. @param {Happening[]} fresh */
  receive(fresh) {
    const { envelope } = this.context;
    this.#fresh = fresh;
    this.setAlarm();
    if (!this.editor.open) this.dispatcher.dropQuestion();
    const films = this.floor.filmsOf(envelope, fresh);
    const still = prefersStill();
    const lastSound = films.flatMap(({ cues }) => cues).at(-1)?.[1];
    if (still && lastSound) play(lastSound);
    this.films.add(still ? [] : films, () => this.#show(envelope, fresh));
  }

  setAlarm() {
    this.#alarm.set(this.context.envelope);
  }

  /** Why the device is changing hands, if the captain did not choose to pass it. */
  recap() {
    const { seats, seat } = this.context.envelope;
    const lines = captainLines({ seats, seat: null }, this.#fresh);
    if (lines.length) return lines.map(({ text }) => text).join(" ");
    if (!this.dispatcher.wasHasty || seat === null) return undefined;
    const name = this.context.nameOf(seat);
    return t("Time was nearly up, so {name}’s orders went as they were written.", { name });
  }

  destroy() {
    this.#alarm.clear();
    this.#standBy.set(undefined);
    this.films.abandon();
  }

  view() {
    const { context, editor, films, sheets } = this;
    const { phase, turn, aiming } = editor.view;
    const { floor, viewpoint } = this.floor.view();
    const lesson = context.sent ? undefined : this.#tutor?.advise(editor);
    const advice = lesson ?? adviceFor(editor, context, sheets.current === "briefing");
    const mission = missionStrip(editor.view, editor.envelope.side, () =>
      sheets.turnTo("briefing"),
    );
    return h(
      "div.battle",
      {
        "data-phase": films.playing ?? phase,
        "data-turn": turn,
        "data-aiming": aiming,
        onfocusin: ({ target }) => this.#focus.note(target),
        drawn: (element) => {
          this.#focus.restore();
          this.#revealInHand(element);
          this.#standBy.set(this.#mayStandBy ? editor.envelope.step : undefined);
        },
      },
      prompt(editor.view, films.playing, advice, mission),
      floor,
      this.#tutor?.slate() || this.panel.view(viewpoint),
    );
  }

  /** On a shared device, answering takes the screen away: not while it is hidden, or being read. */
  get #mayStandBy() {
    const { context, editor, sheets } = this;
    const isBusy = context.hotSeat
      ? document.hidden || sheets.current !== "orders"
      : sheets.isUnread;
    return !this.locked && !isBusy && hasNothingToOrder(editor);
  }

  /** @param {Envelope} envelope @param {Happening[]} fresh */
  #show(envelope, fresh) {
    this.editor.receive(envelope);
    if (only(fresh, "moved", "measured").length) this.sheets.turnTo("orders");
    const news = announcementOf(envelope, fresh);
    // The report is on the first sheet, and a resignation does not turn to it.
    if (news) (this.sheets.current === "orders" ? announce : toast)(news);
  }

  async #beatTheClock() {
    if (!this.dispatcher.hasUnsentOrders) return;
    await this.films.skipAll();
    this.editor.receive(this.context.envelope);
    await this.dispatcher.sendInHaste();
  }

  /** @param {Element} element the battle's */
  #revealInHand(element) {
    const { inHand } = this.editor;
    if (!inHand || inHand.name === this.#revealed) return;
    this.#revealed = inHand.name;
    this.floor.reveal(inHand);
    const entry = element.querySelector(".squadron .ship:has([aria-current=true])");
    entry?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
