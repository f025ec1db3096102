/** The battle as a file. */

import { api } from "../../common/api.js";
import { download } from "../../common/files.js";
import { t } from "../../common/messages.js";
import { wordsOf } from "../../common/notices.js";

/** @import { Battle, Checked } from "./draft.js" */

/** Only a battle that could be loaded again is saved. @param {Battle} battle */
export async function saveBattle(battle) {
  await check(battle);
  const words = battle.title?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["battle"];
  download(`${words.join("-")}.json`, battle);
}

/** @param {File} file */
export async function readBattle(file) {
  try {
    if (file.size === 0) throw new Error(t("It is empty."));
    return await check(file.slice(0, file.size, "application/json"));
  } catch (error) {
    const reason = wordsOf(error);
    throw new Error(t("{file} was not loaded. {reason}", { file: file.name, reason }));
  }
}

/**
 * @param {Battle | Blob} battle
 * @returns {Promise<Checked>}
 */
function check(battle) {
  return api("/pratt/battle", { body: battle });
}
