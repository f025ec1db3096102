/** A button in the bar, and the panel that it drops. Safari 16 has no `popover` to do this. */

import { icon } from "./icons.js";
import { attempt } from "./notices.js";
import { find, h, redraw } from "./render.js";

/** The id of the one that is down. @type {string | undefined} */
let dropped;

/**
 * @param {string} id The panel's.
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} label
 * @param {() => import("./render.js").Child} content
 */
export function dropdown(id, picture, label, content) {
  const isDown = dropped === id;
  const onclick = () => (dropped = isDown ? undefined : id);
  return [
    h(
      "button.quiet.icon-only",
      { id: `${id}-button`, onclick, "aria-expanded": isDown, "aria-label": label, title: label },
      icon(picture),
    ),
    isDown && h("div.menu", { id, attach: watchForDismissal }, content()),
  ];
}

/**
 * @param {import("./icons.js").IconName} picture
 * @param {string} label
 * @param {() => unknown} choose
 */
export function menuItem(picture, label, choose) {
  function onclick() {
    closeDropdown();
    return attempt(async () => choose());
  }
  return h("button.quiet", { onclick }, icon(picture), label);
}

/** The focus goes back to the button, so that a dialog has somewhere to return it. */
export function closeDropdown() {
  if (dropped) find(`#${dropped}-button`).focus();
  dropped = undefined;
  redraw();
}

/** @param {HTMLElement} panel */
function watchForDismissal(panel) {
  const gone = new AbortController();
  const options = { capture: true, signal: gone.signal };

  /** @param {PointerEvent} event */
  function onPress({ target }) {
    if (/** @type {Element} */ (target).closest(`#${panel.id}, #${panel.id}-button`)) return;
    dropped = undefined;
    redraw();
  }

  addEventListener("pointerdown", onPress, options);
  addEventListener("keydown", ({ key }) => key === "Escape" && closeDropdown(), options);
  return () => {
    gone.abort();
    if (dropped === panel.id) dropped = undefined;
  };
}
