// Sending an editor's orders: when the captain says so, or when the clock leaves no more time.

import { closeDialogs, confirmDialog } from "../../common/dialogs.js";
import { t } from "../../common/messages.js";
import { attempt, toast } from "../../common/notices.js";
import { play } from "../../common/sound.js";
import { isMyTurn } from "../../common/status.js";
import { actionFor } from "./actions.js";
import { draftsAt, isBlank, readDrafts } from "./drafts.js";
import { warningFor } from "./warnings.js";

/** @import { SeatContext } from "../../common/types.js" */
/** @import { View } from "../view.js" */
/** @import { Then } from "./actions.js" */
/** @import { OrderEditor } from "./order-editor.js" */

/** Milliseconds for which the captain's own orders wait for the computer's, as time runs out. */
const DEPUTIES_GRACE = 1000;

export class Dispatcher {
  /** Whether it was the clock that sent the last orders. */
  wasHasty = false;
  #questioning = false;
  #editor;
  #context;

  /** @param {OrderEditor} editor @param {SeatContext<View>} context */
  constructor(editor, context) {
    this.#editor = editor;
    this.#context = context;
  }

  /** Written in any tab, or being questioned. One who is away is left to run out of time. */
  get hasUnsentOrders() {
    const { envelope, sent } = this.#context;
    const written = !isBlank(draftsAt(readDrafts(this.#context), envelope.step));
    return isMyTurn(envelope) && !sent && (written || this.#questioning);
  }

  /** After questioning anything that looks like a slip. @param {Then} [then] */
  async send(then) {
    const editor = this.#editor;
    if (!editor.open) return;
    const [warning, { step }] = [warningFor(editor), editor.envelope];
    if (warning?.isNew) {
      this.#questioning = true;
      const sure = await confirmDialog(warning.title, warning.text, warning.verb);
      this.#questioning = false;
      if (!sure) return;
    }
    editor.refresh();
    const deputed = editor.command.deputies.length ? await attempt(() => this.#askDeputies()) : {};
    if (deputed) this.#post(step, deputed, then);
  }

  /** With no question asked, and without the computer's orders if they do not come at once. */
  async sendInHaste() {
    const { command, envelope } = this.#editor;
    this.dropQuestion();
    const deputed = command.deputies.length ? await this.#askDeputiesBriefly() : {};
    if (!this.#post(envelope.step, deputed)) return;
    this.wasHasty = true;
    toast(t("Time is nearly up, so your orders are going as you have written them."));
  }

  /** For when its answer can no longer matter. */
  dropQuestion() {
    if (this.#questioning) closeDialogs();
  }

  /**
   * @param {number} step the phase may have ended while somebody was being asked
   * @param {Record<string, unknown>} deputed
   * @param {Then} [then]
   * @returns {boolean} whether they went
   */
  #post(step, deputed, then) {
    const editor = this.#editor;
    if (!editor.open || editor.envelope.step !== step) return false;
    const action = actionFor(editor, deputed, then);
    editor.noteSent();
    this.wasHasty = false;
    this.#context.send(action);
    play("place");
    return true;
  }

  /** Only as the orders go, since the ranges that they write would be a measure. */
  async #askDeputies() {
    const ships = Object.fromEntries(this.#editor.command.deputies);
    return (await this.#context.request("/deputies", { ships })).ships;
  }

  #askDeputiesBriefly() {
    const givenUp = new Promise((resolve) => setTimeout(resolve, DEPUTIES_GRACE, {}));
    return Promise.race([this.#askDeputies().catch(() => ({})), givenUp]);
  }
}
