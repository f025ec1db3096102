/** The dialog in which a ship joins a running battle: first the ship, then her side and captain. */

import { isSecondClick } from "../../common/clicks.js";
import { openDialog } from "../../common/dialogs.js";
import { t } from "../../common/messages.js";
import { sideName } from "../../common/names.js";
import { wordsOf } from "../../common/notices.js";
import { afterRedraw, find, h, redraw } from "../../common/render.js";
import { ClassFilter } from "../../pratt/ships/filter.js";
import { freeName, LONGEST_NAME, SIDES } from "../../pratt/ships/picks.js";
import { shipClasses } from "../../pratt/ships/register.js";
import { inBrief, listingAside } from "../../pratt/ships/words.js";
import { captainName } from "../../pratt/stored-text.js";
import { segments } from "../entry/choosers.js";
import { isInPlay } from "../view.js";
import { CaptainField, captainsFor } from "./captain-field.js";

/** @import { Context } from "../view.js" */
/** @import { SpareShip } from "../views.js" */

const MOST_LISTED = 20;

export class EnlistDialog {
  /** @type {{spare: SpareShip, name: string, side: string, captain: CaptainField} | undefined} */
  #recruit;
  /** @type {ClassFilter | undefined} */
  #filter;
  #trouble = "";
  #context;
  #dialog;
  #replaced;

  /**
   * Opens the dialog.
   * @param {Context} context
   * @param {SpareShip} [refused] One to be put right.
   * @param {() => void} [replaced]
   */
  constructor(context, refused, replaced) {
    this.#replaced = replaced;
    this.#context = context;
    this.#dialog = openDialog(t("Enlist a ship"), () =>
      h("div.enlist.stack", this.#form() ?? this.#offers()),
    );
    if (refused) this.#choose(refused);
    shipClasses()
      .then((classes) => (this.#filter = new ClassFilter(classes)))
      .catch((error) => (this.#trouble = wordsOf(error)))
      .finally(redraw);
  }

  #offers() {
    const { reserve = [] } = this.#context.envelope.view;
    const listings = this.#filter?.listings ?? [];
    const spares = reserve.map((spare) =>
      this.#offer(
        spare,
        [spare.side && sideName(spare.side), captainName(spare.captain ?? "")]
          .filter(Boolean)
          .join(" · "),
      ),
    );
    const builtIn = listings.slice(0, MOST_LISTED).map((listing) => {
      const about = `${listingAside(listing)} · ${inBrief(listing.shipClass)}`;
      return this.#offer({ name: listing.name, ship: listing.name }, about);
    });
    return [
      spares.length > 0 && [h("h3.eyebrow", t("In reserve")), h("ul", spares)],
      h("h3.eyebrow", t("Built-in classes")),
      this.#trouble && h("p.problem", { role: "alert" }, this.#trouble),
      !this.#trouble && !this.#filter && h("p.soft", t("Fetching the ships…")),
      this.#filter && [
        this.#filter.view(),
        h("ul", builtIn.length ? builtIn : h("li.soft", t("No class matches."))),
        listings.length > MOST_LISTED && h("p.soft", t("Search to find the others.")),
      ],
    ];
  }

  /**
   * @param {SpareShip} spare
   * @param {string} about
   */
  #offer(spare, about) {
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (isSecondClick(event)) return;
      this.#choose(spare);
      afterRedraw(() => find(".enlist :checked").focus());
    };
    const label = t("Choose {ship}", { ship: spare.name });
    return h(
      "li",
      { key: spare.name },
      h("div", h("p", h("i", spare.name)), h("p.soft", about)),
      h("button.small", { onclick, "aria-label": label }, t("Choose")),
    );
  }

  /** It is likeliest to be for a captain who has no ship left. @param {SpareShip} spare */
  #choose(spare) {
    const context = this.#context;
    const { view, seats, side: own } = context.envelope;
    const [idle] = captainsFor(context, SIDES[0]).idle;
    const side = spare.side ?? own ?? seats.find(({ seat }) => seat === idle)?.side ?? SIDES[0];
    const name = freeName([spare.name], new Set(view.ships.map((ship) => ship.name)));
    this.#recruit = { spare, name, side, captain: new CaptainField(context, spare.captain) };
  }

  #form() {
    const recruit = this.#recruit;
    if (!recruit) return undefined;
    const { spare, name, side, captain } = recruit;
    const { view, seat, side: own } = this.#context.envelope;
    const isBound = view.ships.some((ship) => ship.captain === seat && isInPlay(ship));
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const { ship, damage } = spare;
      const enlisted = { ship, name: name.trim(), side, captain: captain.read(side), damage };
      this.#context.send({ type: "enlist", ...enlisted, step: null });
      this.#replaced?.();
      this.#dialog.close();
    };
    const nameBox = h("input", {
      required: true,
      maxlength: LONGEST_NAME,
      value: name,
      oninput: ({ target }) => (recruit.name = target.value),
    });
    const back = { type: "button", onclick: () => (this.#recruit = undefined) };
    return h(
      "form.stack",
      { onsubmit },
      h("label.field", h("span", t("Her name")), nameBox),
      segments(t("Side"), {
        offers: SIDES.map((value) => ({
          value,
          label: sideName(value),
          disabled: isBound && value !== own,
        })),
        chosen: side,
        choose: (value) => (recruit.side = value),
      }),
      captain.view(side),
      h("div.row.end", h("button", back, t("Another ship")), h("button.primary", t("Enlist her"))),
    );
  }
}
