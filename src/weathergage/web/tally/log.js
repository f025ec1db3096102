/** The numbered entries, newest first, each with its arithmetic. */

import { apiBlob } from "../common/api.js";
import { confirmDialog } from "../common/dialogs.js";
import { h } from "../common/dom.js";
import { download } from "../common/files.js";
import { icon } from "../common/icons.js";
import { keysTo } from "../common/keyring.js";
import { attempt } from "../common/notices.js";
import { figure } from "../pratt/words.js";
import { drawing } from "./drawing.js";

/** @import { Entry, Envelope, Part } from "./view.js" */

const SHOWN_AT_FIRST = 8;

/** @type {(context: import("../common/types.js").SeatContext, first: Envelope, referee: boolean) => Part} */
export function log(context, first, referee) {
  let envelope = first;
  let shown = SHOWN_AT_FIRST;
  const list = h("ol.entries");
  const empty = h("p.soft", "Entries appear here, and take effect when the phase is ended.");
  const earlier = h("button.small.quiet", { onclick: showEarlier }, "Earlier entries");
  const reopen = h("button.small", { onclick: reopenPhase }, "Reopen last phase");
  const draw = drawing(list, (/** @type {Entry[]} */ entries) => entries.map(row));

  /** @param {Entry} entry */
  function row({ entry, what, damage, working, note, caution, status, turn, phase, referee: by }) {
    const several = envelope.seats.filter(({ side }) => side === null).length > 1;
    const notes = [`Turn ${turn}, ${phase}`, several && context.nameOf(by), status];
    const onclick = () => context.act({ type: "undo", entry, step: null });
    const undo = { onclick, "aria-label": `Undo entry ${entry}`, "data-key": entry };
    return h(
      "li",
      { "data-status": status },
      h("span.number", entry),
      h("b.what", what),
      h("b.numeric", damage !== undefined && figure(damage)),
      h(
        "div.working",
        (working || note) && h("p", working || note),
        caution && status !== "undone" && h("p.problem", caution),
        h("p.soft", notes.filter(Boolean).join(" · ")),
      ),
      referee && status !== "undone" && h("button.small", undo, "Undo"),
    );
  }

  function showEarlier() {
    shown *= 4;
    update(envelope);
  }

  async function reopenPhase() {
    const { period } = envelope.view;
    const text = "Its entries become pending again, and the cards go back to what they were.";
    if (await confirmDialog("Reopen the last phase?", text, "Reopen")) {
      await context.act({ type: "reopen-phase", period, step: null });
    }
  }

  async function endBattle() {
    const text =
      "Pending entries take effect and every card is shown to everyone. This cannot be undone.";
    if (await confirmDialog("End the battle?", text, "End it")) {
      await context.act({ type: "end-battle", step: null });
    }
  }

  async function exportLog() {
    const { id, seat } = envelope;
    const token = seat && keysTo(id).tokens[seat];
    download(`tally-${id}.csv`, await apiBlob(`/games/${id}/log`, { token }));
  }

  /** @type {Part["update"]} */
  function update(fresh) {
    envelope = fresh;
    const { entries = [], period } = envelope.view;
    draw(entries.slice(-shown).reverse());
    empty.hidden = entries.length > 0 || !referee;
    earlier.hidden = entries.length <= shown;
    reopen.disabled = period === 0;
  }

  const tools = h(
    "div.row",
    h("button.small", { onclick: () => attempt(exportLog) }, icon("download"), "Export CSV"),
    referee && [reopen, h("button.small.danger", { onclick: endBattle }, "End the battle")],
  );
  const element = h("section.log.card", h("h3.eyebrow", "Log"), empty, list, earlier, tools);
  element.ariaLabel = "Log";
  return { element, update };
}
