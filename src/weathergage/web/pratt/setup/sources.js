/** The buttons that put one battle in another's place, and the one that saves it. */

import { confirmDialog } from "../../common/dialogs.js";
import { pickFile } from "../../common/files.js";
import { icon } from "../../common/icons.js";
import { t } from "../../common/messages.js";
import { attempt, toast } from "../../common/notices.js";
import { h, redraw } from "../../common/render.js";
import { faultsOf } from "./faults.js";
import { askWhichBook, readBattle, saveBattle } from "./file.js";

/** @import { BattleSetup } from "./battle-setup.js" */

/** The server may take some seconds over the first file. */
let filesBeingRead = 0;

/**
 * @param {BattleSetup} setup
 * @param {import("./dealer.js").Dealer} dealer
 */
export function sourceButtons(setup, dealer) {
  return h(
    "div.row.sources",
    button("shuffle", t("Deal a battle"), async () => dealer.open()),
    button("upload", filesBeingRead ? t("Reading…") : t("Load a battle"), () => loadFile(setup)),
    button("download", t("Save the battle"), () => saveFile(setup)),
  );
}

/** @param {BattleSetup} setup */
export function reworkButton(setup) {
  return setup.isOwn
    ? button("close", t("Start afresh"), async () => (await mayReplaceOwn(setup)) && setup.clear())
    : button(
        "copy",
        t("Change these fleets"),
        async () => (await mayReplaceOwn(setup)) && setup.makeOwn(),
      );
}

/**
 * @param {import("../../common/icons.js").IconName} picture
 * @param {string} label
 * @param {() => Promise<unknown>} work
 */
function button(picture, label, work) {
  return h("button", { key: picture, onclick: () => attempt(work) }, icon(picture), label);
}

/** @param {BattleSetup} setup */
async function saveFile(setup) {
  const [fault] = faultsOf(setup.draft);
  if (fault) throw new Error(fault);
  await saveBattle(setup.file);
}

/** @param {BattleSetup} setup */
async function loadFile(setup) {
  const file = await pickFile(".json,application/json");
  if (!file) return;
  filesBeingRead++;
  redraw();
  const checked = await readBattle(file).finally(() => filesBeingRead--);
  if (!(await mayReplaceOwn(setup))) return;
  const isInDoubt = !checked.book && setup.rules.choice !== undefined;
  const answer = isInDoubt ? await askWhichBook() : "usual";
  if (!answer) return;
  await setup.load(checked, answer === "chosen" ? setup.rules : undefined);
  toast(t("The battle is loaded."));
}

/** @param {BattleSetup} setup */
async function mayReplaceOwn(setup) {
  if (!setup.hasOwn) return true;
  const warning = t("Undo brings them back, for as long as this tab is open.");
  return confirmDialog(t("Replace your own fleets?"), warning, t("Replace them"));
}
