/** What a player needs now and then. */

import { confirmDialog, openDialog } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { gameInfo } from "../games.js";
import { icon, iconButton } from "../icons.js";
import { goToGame, keysTo, privatePath } from "../keyring.js";
import { nameOf } from "../names.js";
import { attempt } from "../notices.js";
import { toggleTheme } from "../theme.js";
import { downloadRecord } from "./ending.js";
import { reachNote, sharedLink } from "./links.js";
import { openRoster } from "./roster.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export function menu(session) {
  const list = h("div.menu", { popover: "auto" });
  list.onclick = () => list.hidePopover();
  list.addEventListener("beforetoggle", () => fill(list, items(session)));
  const button = iconButton("menu", "Menu");
  button.popoverTargetElement = list;
  return [button, list];
}

/** @param {Session} session */
function items(session) {
  const { id, envelope } = session;
  const { manual, played } = gameInfo(envelope.game);
  const seated = envelope.seat !== null;
  const mayResign = played && envelope.side !== null && !envelope.outcome && !session.covered;
  const otherSeats = Object.entries(keysTo(id).tokens).filter(([seat]) => !session.holds(seat));
  return [
    item("people", "Seats and names", () => openRoster(session)),
    seated && item("device", "Continue on another device", () => showPrivateLink(session)),
    item("eye", "Link for spectators", () => showSpectatorsLink(session)),
    otherSeats.map(([seat, token]) =>
      item("turn", `Sit as ${nameOf(envelope.seats, seat)}`, () =>
        goToGame(id, { tokens: { [seat]: token }, invites: {} }),
      ),
    ),
    (envelope.outcome !== null || session.isReferee) &&
      item("download", "Download the record", () => downloadRecord(session)),
    h("a.button.quiet", { href: `/manual/${manual}`, target: "_blank" }, icon("book"), "Rules"),
    item("moon", "Light or dark", toggleTheme),
    mayResign && item("flag", "Resign", () => resign(session)),
  ];
}

/**
 * @param {import("../icons.js").IconName} picture
 * @param {string} label
 * @param {() => unknown} choose
 */
function item(picture, label, choose) {
  return h("button.quiet", { onclick: () => attempt(async () => choose()) }, icon(picture), label);
}

/** @param {Session} session */
function showPrivateLink({ id, tokens, envelope }) {
  openDialog(
    "Continue on another device",
    h("p", "Keep this link to yourself: whoever opens it plays as you, and sees what you see."),
    sharedLink("Private link", privatePath(id, tokens)),
    reachNote(envelope.game),
  );
}

/** @param {Session} session */
function showSpectatorsLink({ id, envelope }) {
  openDialog(
    "Link for spectators",
    h("p", "Whoever opens this link can watch, and sees no secrets until the game is over."),
    sharedLink("Spectators’ link", `/games/${id}`),
    reachNote(envelope.game),
  );
}

/** @param {Session} session */
async function resign(session) {
  if (await confirmDialog("Strike your colours?", "This cannot be taken back.", "Resign")) {
    await session.act({ type: "resign", step: null });
  }
}
