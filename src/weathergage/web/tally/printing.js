/** Printing the cards as they now stand, each with her captain's invite if his seat is open. */

import { isSecondClick } from "../common/clicks.js";
import { openDialog } from "../common/dialogs.js";
import { icon } from "../common/icons.js";
import { t, tn } from "../common/messages.js";
import { attempt } from "../common/notices.js";
import { h } from "../common/render.js";
import { paperField, savePdf } from "../paper/print.js";

/** @import { Context } from "./view.js" */

/** The captains' seats that this seat may invite somebody to. @param {Context} context */
const openSeats = ({ envelope: { seats, invited } }) =>
  invited ? seats.filter(({ kind, side }) => kind === "open" && side !== null) : [];

/** Only a referee has every card to print. @param {Context} context */
export function seatsPrompt(context) {
  const { length } = openSeats(context);
  if (length === 0) return undefined;
  const { refereed } = context.envelope.view;
  const show = h("button.small", { onclick: () => context.showSeats() }, t("Show the invites"));
  return {
    key: "seats",
    title: tn("{count} captain has not joined", "{count} captains have not joined", length),
    body:
      refereed &&
      h("p", t("Hand out the cards. Each has a QR code that puts it on her captain’s phone.")),
    button: [refereed && printButton(context), show],
  };
}

/** @param {Context} context */
export function printButton(context) {
  const onclick = () => openPrinting(context);
  return h("button.small", { onclick }, icon("print"), t("Print the cards"));
}

/** @param {Context} context */
function openPrinting(context) {
  let busy = false;
  /** @type {string[]} */
  let notes = [];
  const hasCodes = () => context.envelope.view.refereed && openSeats(context).length > 0;
  async function print() {
    const links = hasCodes() ? await context.inviteLinks() : {};
    const path = `/games/${context.envelope.id}/print`;
    notes = await savePdf(path, { links }, "cards.pdf", context.token);
    if (notes.length === 0) dialog.close();
  }
  /** @param {MouseEvent} event */
  async function onclick(event) {
    if (busy || isSecondClick(event)) return;
    busy = true;
    await attempt(print);
    busy = false;
  }
  const dialog = openDialog(t("Print the cards"), () => [
    h("p", t("They are printed as they now stand, without what is pending.")),
    hasCodes() &&
      h(
        "p",
        t(
          "The cards of a captain who has not joined carry the invite, as a QR code. Any that was made on another device stops working.",
        ),
      ),
    paperField(),
    notes.map((note) => h("p.problem", { role: "alert" }, note)),
    h(
      "div.row.end",
      h(
        "button.primary",
        { onclick, disabled: !context.online, "aria-disabled": busy || null },
        busy ? t("Making the PDF…") : t("Save the PDF"),
      ),
    ),
  ]);
}
