// Sending an editor's orders: when the captain says so, or when the clock leaves no more time.

import { closeDialogs, confirmDialog } from "../../common/dialogs.js";
import { t } from "../../common/messages.js";
import { toast } from "../../common/notices.js";
import { play } from "../../common/sound.js";
import { isMyTurn } from "../../common/status.js";
import { actionFor } from "./actions.js";
import { draftsAt, isBlank, readDrafts } from "./drafts.js";
import { warningFor } from "./warnings.js";

/** @import { SeatContext } from "../../common/types.js" */
/** @import { View } from "../view.js" */
/** @import { Then } from "./actions.js" */
/** @import { OrderEditor } from "./order-editor.js" */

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
    // The phase may have ended while the question stood.
    if (editor.envelope.step === step) this.#post(then);
  }

  /** With no question asked. */
  sendInHaste() {
    this.dropQuestion();
    if (!this.#post()) return;
    this.wasHasty = true;
    toast(t("Time is nearly up, so your orders are going as you have written them."));
  }

  /** For when its answer can no longer matter. */
  dropQuestion() {
    if (this.#questioning) closeDialogs();
  }

  /** @param {Then} [then] @returns {boolean} whether they went */
  #post(then) {
    const editor = this.#editor;
    if (!editor.open) return false;
    editor.refresh();
    const action = actionFor(editor, then);
    editor.noteSent();
    this.wasHasty = false;
    this.#context.send(action);
    play("place");
    return true;
  }
}
