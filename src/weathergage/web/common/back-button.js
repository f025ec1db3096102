/**
 * Lets Back close a dialog, by adding an entry to the history for it to leave.
 *
 * The entry stays when a dialog is closed in any other way: to go back takes time, and would cancel
 * a navigation that the dialog had begun. It serves the next dialog, or else Back passes over it.
 */

/** Marks the entry under the added one. Pages replace the state of whichever is on top. */
const BENEATH = "beneath a dialog";

/** The history's length while the added entry is the present one. A page may add its own. */
let lengthOnAdded = 0;
/** The page's, which it may have changed since the entry was added. @type {string | undefined} */
let address;

/** Call it at every redraw. @param {boolean} isDialogOpen */
export function keepHistory(isDialogOpen) {
  address = location.href;
  if (!isDialogOpen || history.length === lengthOnAdded) return;
  history.replaceState(BENEATH, "");
  history.scrollRestoration = "manual";
  history.pushState(null, "");
  history.scrollRestoration = "auto";
  lengthOnAdded = history.length;
}

/** @param {() => boolean} closeDialog Says whether there was one to close. */
export function watchBackButton(closeDialog) {
  addEventListener("popstate", (event) => {
    lengthOnAdded = 0;
    if (event.state !== BENEATH) return;
    event.stopImmediatePropagation(); // To the page, nothing has happened.
    history.replaceState(null, "", address);
    // Any sooner, and the page would scroll to where it was when the entry was added.
    setTimeout(() => (history.scrollRestoration = "auto"));
    if (!closeDialog()) history.back();
  });
}
