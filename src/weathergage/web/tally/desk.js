/** The page of whoever writes in the tally: a referee, or each captain when there is none. */

import { t, tn } from "../common/messages.js";
import { announce, complain, toast } from "../common/notices.js";
import { afterRedraw, find, h } from "../common/render.js";
import { play } from "../common/sound.js";
import { unitOf } from "../pratt/tape.js";
import { EnlistDialog } from "./command/enlist.js";
import { openTransfer } from "./command/transfer.js";
import { controls } from "./controls.js";
import { segments } from "./entry/choosers.js";
import { EntryPanel } from "./entry/entry-panel.js";
import { fleets } from "./fleets.js";
import { Log } from "./log.js";
import { EndPhaseButton, phaseStrip } from "./phase.js";
import { promptCard, promptsFor } from "./prompts.js";
import { ReadOut } from "./read-out.js";
import { terms } from "./terms.js";
import { caution, entryTitle, working } from "./words.js";

/** @import { Action } from "../common/types.js" */
/** @import { OwnCards } from "./own-cards.js" */
/** @import { Context } from "./view.js" */
/** @import { Happening } from "./views.js" */

const PANES = [
  { value: "cards", label: t("Your ships") },
  { value: "entry", label: t("Measure and enter") },
];

export class Desk {
  /** A captain's phone shows one at a time, so that his card is hidden while he measures. */
  #pane = "cards";
  #context;
  #cards;
  #panel;
  #endPhase;
  #readOut;

  /**
   * @param {Context} context
   * @param {OwnCards} cards
   */
  constructor(context, cards) {
    this.#context = context;
    this.#cards = cards;
    this.#panel = new EntryPanel(context);
    this.#endPhase = new EndPhaseButton(context, () => this.#panel.followPhase());
    this.#readOut = new ReadOut(context);
    this.log = new Log(context, (entry) => this.correct(entry));
  }

  /** @param {Happening[]} fresh */
  receive(fresh) {
    const { seat, view } = this.#context.envelope;
    if (this.#panel.followPhase()) this.#endPhase.pause.start();
    if (view.refereed) this.#readOut.receive();
    const own = fresh.flatMap((each) =>
      each.what === "entered" && each.referee === seat
        ? (view.entries?.[each.entry - 1] ?? [])
        : [],
    );
    for (const entry of own) {
      const words = [entryTitle(entry), working(entry, unitOf(view.rules))];
      announce(words.filter(Boolean).join(". "));
      if (entry.doubt) complain(caution(entry));
    }
    if (own.some(({ type }) => type !== "undo")) play("place");
    const captain = own.findLast((entry) => entry.captain)?.captain;
    if (captain) this.#welcome(captain);
  }

  /** A captain who has just been given his first ship needs an invite. @param {string} captain */
  #welcome(captain) {
    const { envelope, nameOf, showSeats } = this.#context;
    const { seats, invited, creator } = envelope;
    if (!seats.some(({ seat, kind }) => seat === captain && kind === "open")) return;
    const names = { host: nameOf(creator), name: nameOf(captain) };
    if (!invited) toast(t("Ask {host} to invite {name}.", names));
    else if (!Object.hasOwn(invited, captain)) showSeats(captain);
  }

  /**
   * Put an entry that was undone or refused back where it was made.
   * @param {Action} entry
   * @param {() => void} [replaced] Called once another has been sent in its place.
   */
  correct(entry, replaced) {
    if (entry.type === "enlist") {
      const { name, ship, side, captain, damage } = entry;
      new EnlistDialog(this.#context, { name, ship, side, captain, damage }, replaced);
    } else if (entry.type === "transfer") {
      openTransfer(this.#context, entry, replaced);
    } else {
      this.#pane = "entry";
      this.#panel.correct(entry, replaced);
    }
  }

  view() {
    const context = this.#context;
    const { refereed } = context.envelope.view;
    const prompts = promptsFor(context);
    const due = prompts.length + (refereed ? this.#readOut.untold.length : this.#cards.unseen);
    const notices = h(
      "div.column.notices",
      refereed && this.#readOut.view(),
      prompts.map((prompt) => promptCard(context, prompt)),
      !refereed && this.#cards.view(),
    );
    const rest = [
      controls(context, () => this.#panel.followPhase()),
      terms(context),
      fleets(() => context.envelope.view),
    ];
    const panes = {
      offers: PANES,
      chosen: this.#pane,
      choose: (/** @type {string} */ pane) => (this.#pane = pane),
    };
    return [
      phaseStrip(context, [this.#dueButton(due), this.#endPhase.view()]),
      !refereed && segments(t("Show"), panes, "panes"),
      // Nothing that comes and goes is above the form, so its keys stay where they are.
      h(
        "div.desk",
        { "data-pane": refereed ? null : this.#pane },
        this.#panel.view(),
        h("div.column.middle", notices, this.log.view()),
        h("div.column.rest", rest),
      ),
    ];
  }

  /** On a phone the notices are out of sight, below the form. @param {number} count */
  #dueButton(count) {
    const onclick = () => {
      this.#pane = "cards";
      const top = this.#context.envelope.view.refereed ? ".notices" : ".tally";
      afterRedraw(() => find(top).scrollIntoView({ block: "start" }));
    };
    const label = tn("{count} thing to see", "{count} things to see", count);
    return count > 0 && h("button.due", { onclick, "aria-label": label }, count);
  }
}
