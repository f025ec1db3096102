/** The screen for a key that opens no seat: why not, and what this device had not yet sent. */

import { keysTo, leaveSeats } from "../keyring.js";
import { message } from "../message.js";
import { t } from "../messages.js";
import { h } from "../render.js";
import { holdUnsent } from "./outbox.js";

/**
 * @param {string} id
 * @param {Record<string, string>} tried The tokens that failed, if they were kept here.
 * @param {import("../api.js").ApiError} error
 */
export function lostSeat(id, tried, error) {
  // Another tab may take the seat again at any time, with a token that works.
  const lost = () => Object.keys(tried).filter((seat) => keysTo(id).tokens[seat] === tried[seat]);
  const unsent = holdUnsent(id, lost());
  const [title, why] =
    error.problem.code === "cut-off"
      ? [
          t("This device has been cut off"),
          t(
            "Its seat has been taken back, for another device. To sit down here again, ask for a fresh invite.",
          ),
        ]
      : [
          t("That is not the key to a seat"),
          t("The link is incomplete, or the seat has been given to somebody else."),
        ];

  function carryOn() {
    leaveSeats(id, lost());
    location.replace(location.pathname);
  }

  // On a shared device, anyone may be looking.
  const listed = Object.keys(tried).length === 1 ? unsent : [];
  return () =>
    message(
      title,
      h("p", why),
      listed.length > 0 && [
        h("p", t("These may not have arrived. They are kept here, in case you get the seat back:")),
        h(
          "ol.left-unsent",
          listed.map(({ words }) => h("li", words)),
        ),
      ],
      h("button.primary", { onclick: carryOn }, t("Carry on without it")),
      h("a.button", { href: "/" }, t("Front page")),
    );
}
