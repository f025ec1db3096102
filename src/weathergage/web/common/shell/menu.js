/** What a player needs now and then. */

import { stakeOfResigning } from "../../strangers/ratings.js";
import { confirmDialog, openDialog } from "../dialogs.js";
import { closeDropdown, dropdown, menuItem } from "../dropdown.js";
import { gameInfo } from "../games.js";
import { icon } from "../icons.js";
import { goToGame, keysTo, privatePath } from "../keyring.js";
import { chooseLanguage } from "../language.js";
import { t } from "../messages.js";
import { nameOf } from "../names.js";
import { h } from "../render.js";
import { isMuted, toggleMuted } from "../sound.js";
import { toggleTheme } from "../theme.js";
import { downloadRecord } from "./ending.js";
import { ReachNote, SharedLink } from "./links.js";
import { turnAlertsItem } from "./turn-alerts.js";

/** @import { GamePage } from "../types.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {GamePage | undefined} page
 * @param {() => void} showRoster
 */
export function menu(session, page, showRoster) {
  return dropdown("menu", "menu", t("Menu"), () => items(session, page, showRoster));
}

/**
 * @param {Session} session
 * @param {GamePage | undefined} page
 * @param {() => void} showRoster
 */
function items(session, page, showRoster) {
  const { id, envelope } = session;
  const manual = { href: `/manual/${gameInfo(envelope.game).manual}`, target: "_blank" };
  const otherSeats = Object.entries(keysTo(id).tokens).filter(([seat]) => !session.hasSeat(seat));
  const resigning = page && consequenceOfResigning(session, page);
  const alerts = turnAlertsItem();
  return [
    menuItem("people", t("Seats and names"), showRoster),
    envelope.seat !== null &&
      menuItem("device", t("Continue on another device"), () => showPrivateLink(session)),
    menuItem("eye", t("Link for spectators"), () => showSpectatorsLink(session)),
    otherSeats.map(([seat, token]) =>
      menuItem("turn", t("Sit as {name}", { name: nameOf(envelope.seats, seat) }), () =>
        goToGame(id, { tokens: { [seat]: token }, invites: {} }),
      ),
    ),
    (envelope.outcome !== null || session.isReferee) &&
      menuItem("download", t("Download the record"), () => downloadRecord(session)),
    h("a.button.quiet", { ...manual, onclick: closeDropdown }, icon("book"), t("Rules")),
    alerts && menuItem("bell", alerts.label, alerts.choose),
    isMuted()
      ? menuItem("muted", t("Unmute"), toggleMuted)
      : menuItem("sound", t("Mute"), toggleMuted),
    menuItem("globe", t("Language"), chooseLanguage),
    menuItem("moon", t("Light or dark"), toggleTheme),
    resigning && menuItem("flag", t("Resign"), () => resign(session, resigning)),
  ];
}

/** @param {Session} session */
function showPrivateLink({ id, tokens, envelope }) {
  showLink(
    envelope.game,
    t("Continue on another device"),
    t("Keep this link to yourself: whoever opens it plays as you, and sees what you see."),
    new SharedLink(t("Private link"), privatePath(id, tokens)),
  );
}

/** @param {Session} session */
function showSpectatorsLink({ id, envelope }) {
  showLink(
    envelope.game,
    t("Link for spectators"),
    t("Whoever opens this link can watch, and sees no secrets until the game is over."),
    new SharedLink(t("Spectators’ link"), `/games/${id}`),
  );
}

/**
 * @param {string} game
 * @param {string} title
 * @param {string} text
 * @param {SharedLink} link
 */
function showLink(game, title, text, link) {
  const reach = new ReachNote(game);
  openDialog(title, () => [h("p", text), link.view(), reach.view()]);
}

/**
 * @param {Session} session
 * @param {GamePage} page
 * @returns {string | null} Null if this seat cannot resign.
 */
function consequenceOfResigning({ envelope, outbox }, page) {
  const { game, seat, side, outcome } = envelope;
  const asked = outbox.waiting(seat).some(({ action }) => action.type === "resign");
  if (!gameInfo(game).played || side === null || outcome || asked) return null;
  return page.resigning ? page.resigning() : t("You lose this game.");
}

/**
 * @param {Session} session
 * @param {string} consequence
 */
async function resign(session, consequence) {
  const stake = stakeOfResigning(session.envelope);
  const text = [consequence, stake, t("This cannot be taken back.")].filter(Boolean).join(" ");
  if (await confirmDialog(t("Strike your colours?"), text, t("Resign"))) {
    session.send({ type: "resign", step: null }, t("Resign"));
  }
}
