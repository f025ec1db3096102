// Keeping the keyboard's place when the control that has it goes, or is locked.

/** @param {string} selector of a control that may not be on the page */
export function focusOn(selector) {
  const control = document.querySelector(selector);
  if (control instanceof HTMLElement) control.focus();
  if (control instanceof HTMLInputElement) control.select();
}

export class FocusKeeper {
  /** @type {{control: Element, row: Element | null} | undefined} */
  #last;

  /** @param {Element} control which has just had the focus */
  note(control) {
    this.#last = { control, row: control.closest(".choices, .row, .squadron") };
  }

  /** To the last button of its row, or else to the one that gives the orders. */
  restore() {
    if (!this.#last) return;
    const { control, row } = this.#last;
    if (control.isConnected && !control.matches(":disabled")) return;
    this.#last = undefined;
    if (document.activeElement !== control && document.activeElement !== document.body) return;
    const buttons = row?.isConnected ? [...row.querySelectorAll("button")] : [];
    const next = buttons.findLast((button) => button.matches(":enabled"));
    (next ?? document.getElementById("send"))?.focus({ preventScroll: true });
  }
}
