/** Modal dialogs. They are part of the page's one view, so they follow its state while open. */

import { clickShield, isSecondClick, maySecondClickCome } from "./clicks.js";
import { iconButton } from "./icons.js";
import { t } from "./messages.js";
import { h, redraw } from "./render.js";

/** @import { Child } from "./render.js" */

/** @type {Set<Dialog>} */
const open = new Set();
let opened = 0;

export class Dialog {
  #key = opened++;
  /** @type {HTMLDialogElement | undefined} */
  #element;
  #resolve = () => {};
  /** @type {Promise<void>} */
  closed = new Promise((resolve) => (this.#resolve = resolve));

  /**
   * @param {string} title
   * @param {() => Child} body
   */
  constructor(title, body) {
    this.title = title;
    this.body = body;
  }

  get isOpen() {
    return open.has(this);
  }

  close() {
    // The browser gives the focus back to a dialog's opener only if it is closed before it goes.
    this.#element?.close();
    open.delete(this);
    this.#resolve();
    redraw();
  }

  /** @param {Child} overlay */
  view(overlay) {
    const close = () => this.close();
    const attach = (/** @type {HTMLDialogElement} */ element) => {
      (this.#element = element).showModal();
      watchBackdrop(element, close);
    };
    return h(
      "dialog",
      { key: this.#key, "aria-label": this.title, attach, onclose: close },
      overlay,
      h("div.dialog-head", h("h2", this.title), iconButton("close", t("Close"), close)),
      h("div.dialog-body.stack", this.body()),
      clickShield(), // The page's own lies beneath every dialog.
    );
  }
}

/**
 * @param {string} title
 * @param {() => Child} body
 */
export function openDialog(title, body) {
  const dialog = new Dialog(title, body);
  open.add(dialog);
  redraw();
  return dialog;
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} verb The label of the button that goes ahead.
 */
export async function confirmDialog(title, text, verb) {
  let sure = false;
  /** @param {boolean} answer */
  const answering = (answer) => (/** @type {MouseEvent} */ event) => {
    if (isSecondClick(event)) return; // That of the double click which asked the question.
    sure = answer;
    dialog.close();
  };
  const dialog = openDialog(title, () => [
    h("p", text),
    h(
      "div.row.end",
      h("button", { autofocus: true, onclick: answering(false) }, t("Cancel")),
      h("button.primary", { onclick: answering(true) }, verb),
    ),
  ]);
  await dialog.closed;
  return sure;
}

export function isDialogOpen() {
  return open.size > 0;
}

export function closeDialogs() {
  for (const dialog of open) dialog.close();
}

/** @returns {boolean} Whether any was open. */
export function closeTopDialog() {
  const top = [...open].at(-1);
  top?.close();
  return top !== undefined;
}

/** @param {Child} overlay Goes in the top one. */
export function dialogs(overlay) {
  return [...open].map((dialog, index) => dialog.view(index === open.size - 1 && overlay));
}

/**
 * Safari has no `closedby`. These listeners are not described like others, since a redraw in the
 * middle of a click on a radio button would undo it.
 * @param {HTMLDialogElement} dialog
 * @param {() => void} close
 */
function watchBackdrop(dialog, close) {
  /** @param {MouseEvent} event */
  function isOutside({ target, x, y }) {
    if (target !== dialog) return false;
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return x < left || x > right || y < top || y > bottom;
  }

  // The press counts too, or selecting text could close the dialog.
  let pressedOutside = false;
  dialog.onpointerdown = (event) =>
    void (pressedOutside = isOutside(event) && !maySecondClickCome());
  dialog.onclick = (event) => void (pressedOutside && isOutside(event) && close());
}
