/** The battle as a file. */

import { api } from "../../common/api.js";
import { openDialog } from "../../common/dialogs.js";
import { download } from "../../common/files.js";
import { t } from "../../common/messages.js";
import { toast, wordsOf } from "../../common/notices.js";
import { h } from "../../common/render.js";

/** @import { Battle, Checked } from "./draft.js" */

/** Only a battle that could be loaded again is saved. @param {Battle} battle */
export async function saveBattle(battle) {
  await api("/pratt/battle", { body: battle });
  download(`${fileNameOf(battle)}.json`, battle);
}

/** @param {{title?: string}} battle */
export function fileNameOf({ title }) {
  return (
    title
      ?.toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "battle"
  );
}

/**
 * @param {File} file
 * @returns {Promise<Checked>}
 */
export async function readBattle(file) {
  try {
    const { notes, ...checked } = await api("/pratt/battle/upload", { body: file });
    for (const note of notes) toast(note);
    return checked;
  } catch (error) {
    const reason = wordsOf(error);
    throw new Error(t("{file} was not loaded. {reason}", { file: file.name, reason }));
  }
}

/** A file that names no rule book may have been laid out for any. Undefined if there is no answer. */
export async function askWhichBook() {
  /** @type {"usual" | "chosen" | undefined} */
  let answer;
  const answering = (/** @type {typeof answer} */ given) => () => {
    answer = given;
    dialog.close();
  };
  const dialog = openDialog(t("Which rule book?"), () => [
    h("p", t("This battle names no rule book. For which were its distances measured?")),
    h(
      "div.row.end",
      h("button", { onclick: answering("chosen") }, t("The one I have chosen")),
      h("button.primary", { autofocus: true, onclick: answering("usual") }, t("The usual one")),
    ),
  ]);
  await dialog.closed;
  return answer;
}
