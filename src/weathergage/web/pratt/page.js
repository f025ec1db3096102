// Pratt's battle, as the shell mounts it for one seat.

import { Battle } from "./battle.js";
import { explain } from "./verdict.js";

/**
 * @param {HTMLElement} root
 * @param {import("../common/types.js").SeatContext} context
 * @param {import("./prompt.js").Tutor} [tutor]
 * @returns {import("../common/types.js").Page}
 */
export function mount(root, context, tutor) {
  /** @type {Battle | undefined} */
  let battle;

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, ctrlKey, metaKey, altKey, repeat, target } = event;
    const writing =
      target instanceof Element &&
      target.matches("select, textarea, input:not([type=range], [type=number])");
    const typingFigures = target instanceof Element && target.matches("[type=number]");
    if (!battle || altKey || document.querySelector("dialog[open]")) return;
    if (key === "Escape") return battle.skip();
    if (ctrlKey || metaKey) {
      if (key !== "Enter") return;
      if (!repeat) battle.panel.send();
    } else if (writing) return;
    // The figure itself goes on to the box.
    else if (/^\d$/.test(key) && !typingFigures) return battle.panel.focusRange();
    else if (key === "n") battle.editor.selectNext(1);
    else if (key === "p") battle.editor.selectNext(-1);
    else if (key === "v") battle.stage.nextViewpoint();
    else if (key === "a") battle.panel.sTurn(-1);
    else if (key === "d") battle.panel.sTurn(1);
    else return;
    event.preventDefault();
  }

  addEventListener("keydown", onKey);
  return {
    update(envelope) {
      if (battle) return battle.update(envelope);
      battle = new Battle(context, envelope, tutor);
      root.append(battle.element);
    },
    explain: (envelope) => explain(envelope, context.nameOfSide),
    destroy() {
      removeEventListener("keydown", onKey);
      battle?.destroy();
    },
  };
}
