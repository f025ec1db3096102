/** The replay of any game, from the server or from a saved record. */

import { api } from "../api.js";
import { closeDialogs, isDialogOpen } from "../dialogs.js";
import { pickFile } from "../files.js";
import { gameInfo, loadGame } from "../games.js";
import { siteHeader } from "../header.js";
import { icon, iconButton } from "../icons.js";
import { message } from "../message.js";
import { t } from "../messages.js";
import { wordsOf } from "../notices.js";
import { startPage } from "../page.js";
import { h, redraw } from "../render.js";
import { commonReason, verdict } from "../status.js";
import { readRecord } from "./record.js";
import { Transport } from "./transport.js";
import { Viewer } from "./viewer.js";

/** @import { GameRecord } from "../envelope.js" */

/** @type {{loading?: boolean, problem?: string, game?: string, transport?: Transport}} */
let state = {};

const id = new URLSearchParams(location.hash.slice(1)).get("game");
if (id) open(api(`/games/${encodeURIComponent(id)}/record`));

startPage(view, () => [t("Replay"), state.game, "Weathergage"].filter(Boolean).join(" · "));
addEventListener("hashchange", () => location.reload());
addEventListener("keydown", (event) => isDialogOpen() || state.transport?.onKey(event));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  openFile(event.dataTransfer?.files[0]);
});

function view() {
  const { loading, game, transport } = state;
  return [
    siteHeader(),
    h(
      "main",
      h("h1.visually-hidden", t("Replay")),
      game && h("h2.visually-hidden", game),
      transport ? transport.replay.view(transport.step) : !loading && fileChooser(),
    ),
    transport?.view(iconButton("upload", t("Open another record"), chooseFile)),
  ];
}

function fileChooser() {
  return message(
    t("Replay a game"),
    h("p", t("Open a record saved from a game or a tournament, or drop one on this page.")),
    state.problem && h("p.problem", { role: "alert" }, state.problem),
    h("button.primary", { onclick: chooseFile }, icon("upload"), t("Open a record")),
  );
}

async function chooseFile() {
  openFile(await pickFile(".json,application/json"));
}

/** @param {File | null | undefined} file */
function openFile(file) {
  if (!file) return;
  history.replaceState(null, "", location.pathname);
  open(readRecord(file), file.name);
}

/** @param {Promise<GameRecord>} coming @param {string} [file] */
async function open(coming, file) {
  closeDialogs();
  state.transport?.pause();
  state.transport?.replay.destroy?.();
  // Filled in rather than replaced, so that a slow record cannot displace one opened after it.
  /** @type {typeof state} */
  const opened = (state = { loading: true });
  redraw();
  try {
    const record = await coming;
    if (state !== opened) return;
    opened.transport = await transportFor(record, file);
    opened.game = gameInfo(record.game).title;
  } catch (error) {
    opened.problem = wordsOf(error);
  }
  opened.loading = false;
  redraw();
}

/** @param {GameRecord} record @param {string} [file] */
async function transportFor(record, file) {
  const { createReplay } = await loadGame(record.game, "replay");
  try {
    const replay = new Viewer(createReplay(record), record, file);
    // Tried here, where a damaged record can still be explained.
    for (const step of [0, replay.last]) (replay.view(step), replay.caption(step));
    const result = record.outcome && [commonReason(record, null), `${verdict(record, null)}.`];
    return new Transport(replay, result?.filter(Boolean).join(" ") ?? "");
  } catch (error) {
    // A TypeError's words are about the program, and would tell the player nothing.
    const reason = error instanceof TypeError ? t("Part of it is missing.") : wordsOf(error);
    throw new Error(`${t("The record is damaged.")} ${reason}`);
  }
}
