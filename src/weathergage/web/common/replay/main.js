/** The replay of any game, from the server or from a saved record. */

import { api } from "../api.js";
import { pickFile } from "../files.js";
import { gameInfo, loadGame } from "../games.js";
import { siteHeader } from "../header.js";
import { icon } from "../icons.js";
import { message } from "../message.js";
import { t } from "../messages.js";
import { wordsOf } from "../notices.js";
import { startPage } from "../page.js";
import { h, redraw } from "../render.js";
import { commonReason, verdict } from "../status.js";
import { readRecord } from "./record.js";
import { Transport } from "./transport.js";

/** @import { GameRecord } from "../envelope.js" */

/** @type {{loading?: boolean, problem?: string, game?: string, transport?: Transport}} */
let state = {};

const id = new URLSearchParams(location.hash.slice(1)).get("game");
if (id) open(api(`/games/${encodeURIComponent(id)}/record`));

startPage(view, () => [t("Replay"), state.game, "Weathergage"].filter(Boolean).join(" · "));
addEventListener("hashchange", () => location.reload());
addEventListener("keydown", (event) => state.transport?.onKey(event));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  openFile(event.dataTransfer?.files[0]);
});

function view() {
  const { loading, transport } = state;
  return [
    siteHeader(),
    h("h1.visually-hidden", t("Replay")),
    h("main", transport ? transport.replay.view(transport.step) : !loading && fileChooser()),
    transport?.view(),
  ];
}

function fileChooser() {
  const onclick = async () => openFile(await pickFile(".json,application/json"));
  return message(
    t("Replay a game"),
    h("p", t("Open a record saved from a game or a tournament, or drop one on this page.")),
    state.problem && h("p.problem", { role: "alert" }, state.problem),
    h("button.primary", { onclick }, icon("upload"), t("Open a record")),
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
  state.transport?.pause();
  state.transport?.replay.destroy?.();
  state = { loading: true };
  redraw();
  try {
    const record = await coming;
    state = { game: gameInfo(record.game).title, transport: await transportFor(record) };
  } catch (error) {
    state = { problem: wordsOf(error) };
  }
  redraw();
}

/** @param {GameRecord} record */
async function transportFor(record) {
  const { createReplay } = await loadGame(record.game, "replay");
  try {
    const replay = createReplay(record);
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
