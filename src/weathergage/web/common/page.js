/** What every page does first. */

import { networkStrip, watchNetwork } from "../install/network.js";
import { registerWorkerLater } from "../install/registration.js";
import { keepHistory, watchBackButton } from "./back-button.js";
import { clickShield, watchClicks } from "./clicks.js";
import { closeTopDialog, dialogs, isDialogOpen } from "./dialogs.js";
import { announcer, toastStack } from "./notices.js";
import { find, mount, redraw } from "./render.js";
import { wakeSoundOnTouch } from "./sound.js";
import { followTheme } from "./theme.js";
import { watchForUpgrades } from "./upgrades.js";

/**
 * Draw the whole body from one view, now and at every `redraw`.
 * @param {() => import("./render.js").Child} view
 * @param {() => string} [title] The tab's, if it changes.
 */
export function startPage(view, title) {
  stopIfTooOld();
  followTheme();
  wakeSoundOnTouch();
  watchClicks();
  watchBackButton(closeTopDialog);
  watchForUpgrades();
  watchNetwork();
  registerWorkerLater();
  // Another tab has changed what this browser remembers, or did so while this page was put by.
  for (const change of ["storage", "pageshow"]) addEventListener(change, redraw);
  mount(document.body, () => {
    if (title && title() !== document.title) document.title = title();
    keepHistory(isDialogOpen());
    // Nothing shows above a dialog, so while there is one the toasts go inside it.
    const overlays = isDialogOpen() ? dialogs(toastStack()) : toastStack();
    return [networkStrip(), view(), overlays, announcer(), clickShield()];
  });
}

/** A browser that shows the notice goes no further, so a link's secret stays in its address. */
function stopIfTooOld() {
  const notice = find("#too-old");
  if (notice.offsetHeight > 0) throw new Error(notice.textContent);
  notice.remove();
}
