/** The replay of any game, from the server or from a saved record. */

import { api } from "../api.js";
import { find, h } from "../dom.js";
import { pickFile } from "../files.js";
import { gameInfo, loadGame } from "../games.js";
import { addSiteHeader } from "../header.js";
import { icon } from "../icons.js";
import { wordsOf } from "../notices.js";
import { showMessage } from "../message.js";
import { commonReason, verdict } from "../status.js";
import { readRecord } from "./record.js";
import { addTransport } from "./transport.js";

/** @typedef {import("../types.js").GameRecord} GameRecord */

const root = find("main");
let putAway = () => {};

addSiteHeader();
addEventListener("hashchange", () => location.reload());
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  openFile(event.dataTransfer?.files[0]);
});

const id = new URLSearchParams(location.hash.slice(1)).get("game");
if (id) open(api(`/games/${encodeURIComponent(id)}/record`));
else askForFile();

/** @param {string} [problem] */
function askForFile(problem) {
  const onclick = async () => openFile(await pickFile(".json,application/json"));
  showMessage(
    root,
    "Replay a game",
    h("p", "Open a record saved from a game or a tournament, or drop one on this page."),
    problem && h("p.problem", { role: "alert" }, problem),
    h("button.primary", { onclick }, icon("upload"), "Open a record"),
  );
}

/** @param {File | null | undefined} file */
function openFile(file) {
  if (!file) return;
  history.replaceState(null, "", location.pathname);
  open(readRecord(file));
}

/** @param {Promise<GameRecord>} coming */
async function open(coming) {
  putAway();
  putAway = () => {};
  try {
    await show(await coming);
  } catch (error) {
    askForFile(wordsOf(error));
  }
}

/** @param {GameRecord} record */
async function show(record) {
  const { title } = gameInfo(record.game);
  /** @type {import("../types.js").MountReplay} */
  const mount = await loadGame(record.game, "replay");
  root.replaceChildren();
  try {
    const result =
      record.outcome && `${commonReason(record, null) ?? ""} ${verdict(record, null)}.`;
    const replay = mount(root, record);
    const removeTransport = addTransport(find("footer"), replay, result?.trim() ?? "");
    putAway = () => {
      removeTransport();
      replay.destroy?.();
    };
  } catch (error) {
    // A TypeError's words are about the program, and would tell the player nothing.
    const reason = error instanceof TypeError ? "Part of it is missing." : wordsOf(error);
    throw new Error(`The record is damaged. ${reason}`);
  }
  document.title = `Replay · ${title} · Weathergage`;
}
