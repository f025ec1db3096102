// One seat's battle: its editor, the floor and the panel, kept in step with the envelopes.

import { h, prefersStill } from "../common/dom.js";
import { iconButton } from "../common/icons.js";
import { announce } from "../common/notices.js";
import { play } from "../common/sound.js";
import { project } from "./film/film.js";
import { measuringFilm } from "./film/measuring.js";
import { movingFilm } from "./film/moving.js";
import { bearingTo } from "./geometry.js";
import { catchUp, reportOf } from "./report.js";
import { arrowsOf, carriedOver, firstBearing, written } from "./orders/arrows.js";
import { OrderEditor } from "./orders/order-editor.js";
import { actionOf, grab, sceneWithOrders, tap } from "./orders/layout.js";
import { Panel } from "./panel/panel.js";
import { prompt } from "./prompt.js";
import { CROWD, sightFrom } from "./scene.js";
import { shipAt } from "./stage/chart.js";
import { Stage } from "./stage/stage.js";
import { afloat, isByEye, shipNamed, shipsOf } from "./view.js";

/** @import { SeatContext } from "../common/types.js" */
/** @import { Line, News } from "./report.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Viewpoint } from "./stage/stage.js" */
/** @import { Envelope, View } from "./view.js" */

/** @type {Record<View["phase"], Viewpoint>} */
const USUAL_VIEWPOINTS = { moving: "chart", shooting: "eye", over: "chart" };

export class Battle {
  /** @type {Line[]} */
  #report = [];
  /** @type {News | undefined} */
  #news;
  /** The player's choice for each phase. @type {typeof USUAL_VIEWPOINTS} */
  #viewpoints;
  /** @type {{of: "moved" | "measured", phase: View["phase"], stop: () => void} | undefined} */
  #playing;
  /** Where the eye is turned when there is nothing to aim. @type {number | undefined} */
  #gaze;
  /** @type {string | undefined} */
  #lastInHand;
  #latest;
  #context;
  #prompt;
  #skip = h("button.skip", { hidden: true, onclick: () => this.skip() }, "Skip");
  #again = iconButton("play", "Watch the move again", () => this.#watchAgain());

  /** @param {SeatContext} context @param {Envelope} envelope @param {import("./prompt.js").Tutor} [tutor] */
  constructor(context, envelope, tutor) {
    this.#context = context;
    this.#latest = envelope;
    /** @type {typeof USUAL_VIEWPOINTS} */
    const usual = envelope.seat ? USUAL_VIEWPOINTS : { ...USUAL_VIEWPOINTS, shooting: "chart" };
    this.#viewpoints = { ...usual, ...context.recall("viewpoints") };
    this.#prompt = prompt(context.nameOf, tutor);
    const editor = (this.editor = new OrderEditor(context, envelope, () => this.#draw()));
    this.panel = new Panel(editor, context, () => this.#draw());
    this.stage = new Stage({
      tap: (point, reach, adding) => this.#tap(point, reach, adding),
      grab: (point, reach) => (this.#playing ? undefined : grab(editor, point, reach)),
      aim: (bearing, ship) => {
        const byHand = editor.arrow && isByEye(editor.view);
        this.#aim(ship && editor.inHand && !byHand ? bearingTo(editor.inHand, ship) : bearing);
      },
      chosen: (viewpoint) => {
        this.#viewpoints[this.#playing?.phase ?? editor.view.phase] = viewpoint;
        context.remember("viewpoints", this.#viewpoints);
        this.#draw();
      },
    });
    this.stage.addTool(this.#skip);
    this.stage.addTool(h("div.tools.rerun", this.#again));
    this.element = h("div.battle", this.#prompt.element, this.stage.element, this.panel.element);
    this.#settle(catchUp(context, envelope));
  }

  /** @param {Envelope} envelope */
  update(envelope) {
    this.#latest = envelope;
    const news = catchUp(this.#context, envelope);
    const { step, view } = this.editor.envelope;
    // Another tab of this seat's may have taken the glance first.
    const moved = !this.#playing && (step !== envelope.step || view.phase !== envelope.view.phase);
    if (news.fresh || moved) return this.#settle({ ...news, fresh: true });
    if (this.#playing) return;
    this.editor.receive(envelope);
    this.#draw();
  }

  skip() {
    this.#playing?.stop();
  }

  destroy() {
    const playing = this.#playing;
    this.#playing = undefined;
    playing?.stop();
    this.stage.destroy();
  }

  /**
   * Take in a new phase, first playing out the last if the seat has not seen it.
   * @param {News} news
   */
  async #settle(news) {
    if (news.fresh && news.happened && !(await this.#playOut(news, prefersStill()))) return;
    this.#news = news;
    this.editor.receive(this.#latest);
    this.#gaze = undefined;
    this.#report = reportOf(this.#latest, news);
    if (news.fresh && this.#report.length) announce(this.#report.map(({ text }) => text).join(" "));
    if (news.fresh && news.happened) this.panel.turnTo("orders");
    else this.#draw();
  }

  async #watchAgain() {
    if (!(await this.#playOut({ earlier: this.#news?.earlier ?? null, happened: "moved" }))) return;
    this.editor.receive(this.#latest);
    this.#draw();
  }

  /**
   * @param {Omit<News, "fresh">} news
   * @param {boolean} [still] whether it is only to be heard
   * @returns {Promise<boolean>} false if something newer has taken its place
   */
  async #playOut({ happened, earlier }, still) {
    const { view } = this.#latest;
    const inHand = this.editor.inHand?.name;
    const film =
      happened === "moved"
        ? movingFilm(view, earlier, this.#gazeAfterMoving())
        : measuringFilm(view, earlier, inHand);
    if (still) {
      const last = film.cues.at(-1);
      if (last) play(last[1]);
      return true;
    }
    this.skip();
    const release = this.#context.hold();
    const crowded = inHand && view.ships.length > CROWD;
    const action = [...(inHand ? actionOf(this.editor) : []), ...(crowded ? [] : film.action)];
    // By eye, the move is watched from where the range will be judged.
    const byEye = happened === "moved" && isByEye(view);
    const phase = happened === "moved" && !byEye ? "moving" : "shooting";
    const { stop, ended } = project(film, (frame) =>
      this.stage.show({ ...frame, action, from: this.#viewpoints[phase], byEye }),
    );
    const playing = (this.#playing = { of: happened ?? "moved", phase, stop });
    this.#draw();
    await ended;
    const current = this.#playing === playing;
    if (current) this.#playing = undefined;
    release();
    return current;
  }

  #draw() {
    const { editor, panel, stage } = this;
    const playing = this.#playing?.of;
    const { phase, turn } = editor.view;
    const byEye = isByEye(editor.view) && phase === "shooting";
    if (document.activeElement === (playing ? this.#again : this.#skip)) panel.focus();
    this.#skip.hidden = !playing;
    this.#again.hidden = Boolean(playing) || !byEye || !editor.view.ships.length;
    Object.assign(this.element.dataset, {
      phase: playing ?? phase,
      turn,
      aiming: editor.view.aiming,
    });
    this.#prompt.draw(editor, { playing, briefing: panel.isBriefing });
    if (!playing) {
      if (editor.inHand && editor.inHand.name !== this.#lastInHand)
        stage.chart.reveal(editor.inHand);
      this.#lastInHand = editor.inHand?.name;
      const scene = sceneWithOrders(editor, this.#context.nameOf);
      const action = panel.isBriefing ? undefined : actionOf(editor);
      const from = this.#viewpoints[phase];
      stage.show({ scene, action, sight: this.#sightOn(scene), from, byEye });
    }
    panel.draw(this.#report, playing !== undefined, stage.viewpoint);
  }

  /** The ship in hand or, for one who commands none, the ship whose card is up. @param {View} view */
  #followed(view) {
    const chosen = shipNamed(view, this.editor.inHand?.name ?? this.panel.inspected ?? null);
    return chosen && chosen.status !== "sailed" ? chosen : view.ships.find(afloat);
  }

  /** @param {Scene} scene */
  #sightOn(scene) {
    const { view, arrow, torpedo } = this.editor;
    const ship = this.#followed(view);
    const model = scene.ships.find(({ name }) => name === ship?.name);
    if (!ship || !model) return undefined;
    const aimed = arrow?.arrow.bearing ?? torpedo?.bearings[torpedo.index];
    return sightFrom(view, model, aimed ?? this.#gaze ?? firstBearing(view, ship));
  }

  /** Along the arrow as it will lie, so that the picture holds still when the ships stop. */
  #gazeAfterMoving() {
    const { view, seat, step } = this.#latest;
    const ship = this.#followed(view);
    if (!ship) return undefined;
    const own = shipsOf(view, seat).find((each) => each === ship);
    const laid = this.editor.envelope.step === step ? this.editor.arrow?.arrow : undefined;
    const arrow = laid ?? (own && arrowsOf(view, own, carriedOver(view, own)).at(0));
    return { name: ship.name, bearing: arrow?.bearing ?? firstBearing(view, ship) };
  }

  /** @type {NonNullable<import("./stage/chart.js").Handling["tap"]>} */
  #tap(point, reach, adding) {
    const { editor, panel } = this;
    if (this.#playing) return this.skip();
    if (editor.inHand && !panel.isOrdering) panel.turnTo("orders");
    if (editor.inHand) return tap(editor, point, reach, adding);
    const ship = shipAt(editor.view.ships, point, reach);
    if (ship) panel.inspect(ship.name);
  }

  /** @param {number} bearing */
  #aim(bearing) {
    if (this.#playing) return this.skip();
    if (this.editor.arrow || this.editor.torpedo) return this.editor.aim(written(bearing));
    this.#gaze = bearing;
    this.#draw();
  }
}
