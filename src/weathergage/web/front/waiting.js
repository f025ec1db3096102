/** Getting to a stranger: the wait, its dialog, and whatever the player chooses to do instead. */

import { nameField } from "../common/choices.js";
import { onFirstClick } from "../common/clicks.js";
import { openDialog } from "../common/dialogs.js";
import { icon } from "../common/icons.js";
import { goToGame } from "../common/keyring.js";
import { t } from "../common/messages.js";
import { attempt, complain, toast, wordsOf } from "../common/notices.js";
import { greetPlayer, ownName } from "../common/player.js";
import { h, redraw } from "../common/render.js";
import { notifyIfHidden, turnAlertsItem } from "../common/shell/turn-alerts.js";
import { isMuted, play } from "../common/sound.js";
import { recall, remember } from "../common/storage.js";
import { Seek } from "../strangers/seek.js";
import { sitDown } from "../strangers/open-table.js";
import { clockName, ratedName, whyUnrated } from "../strangers/words.js";
import { aboutText, buttonRow, openRow } from "./lobby-rows.js";
import { describeWish, isSameWish, OFFERS, termsOf, usualWish } from "./offers.js";
import { dotted, rowParts } from "./panel.js";

/** @import { Pairing, Wish } from "../strangers/seek.js" */

/** Milliseconds. Whoever has not touched the page for so long may well have walked off. */
const LONGEST_ABSENCE = 10 * 60_000;
/** Leaving the page would cut the bell short. */
const BELL = 600;
const PAUSE_IN_TYPING = 600;

export class Waiting {
  /** The open table whose seat is being asked for. @type {string | undefined} */
  sittingAt;
  /** @type {Seek | undefined} */
  #seek;
  /** What to do once the seek is withdrawn. @type {(() => unknown) | undefined} */
  #next;
  /** Why the wait has stopped by itself. @type {string | undefined} */
  #halt;
  #isFound = false;
  #absence = 0;
  #typing = 0;
  /** @type {import("../common/dialogs.js").Dialog | undefined} */
  #dialog;
  #lobby;
  #launcherOf;

  /**
   * @param {import("./lobby.js").Lobby} lobby
   * @param {(game: string) => import("./launcher.js").Launcher} launcherOf
   */
  constructor(lobby, launcherOf) {
    this.#lobby = lobby;
    this.#launcherOf = launcherOf;
    for (const sign of ["pointerdown", "keydown", "focus"]) {
      addEventListener(sign, () => this.#notePresence());
    }
    addEventListener("pagehide", () => this.#leavePage());
  }

  /** Carry on after a reload, or begin for a player who has asked for a new opponent. */
  resume() {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    /** @type {{wish: Wish, isWaiting: boolean} | null} */
    const last = recall("last-wait", "sessionStorage");
    const asked = new URLSearchParams(location.hash.slice(1));
    const game = OFFERS.find((offer) => offer.game === asked.get("anyone"))?.game;
    if (game) {
      history.replaceState(null, "", "/");
      this.seek(asked.has("again") && last?.wish.game === game ? last.wish : usualWish(game));
    } else if (last?.isWaiting && arrival?.type === "reload") {
      this.seek(last.wish);
    } else if (last) {
      this.#note({ isWaiting: false });
    }
  }

  /** Begin to wait, or change what for. @param {Wish} wish */
  seek({ game, settings }) {
    if (this.#isFound || this.sittingAt) return;
    this.#note({ wish: { game, settings }, isWaiting: true });
    this.#halt = undefined;
    if (!this.#dialog?.isOpen) {
      const isNameless = !ownName();
      const dialog = openDialog(t("Looking for an opponent"), () => this.#view(isNameless));
      this.#dialog = dialog;
      dialog.closed.then(() => this.#cancel());
    }
    this.instead(() => this.#dialog?.isOpen && this.#wait());
  }

  /** @param {string} id An open table's. */
  sit(id) {
    return this.instead(async () => {
      this.sittingAt = id;
      redraw();
      try {
        const pairing = await sitDown(id);
        this.#dialog?.close();
        this.#enter(pairing);
      } catch (error) {
        complain(error);
        this.sittingAt = undefined;
        this.#lobby.refresh();
        if (this.#dialog?.isOpen) this.seek(this.#wish);
      }
    });
  }

  /**
   * Do something once any seek is withdrawn. If it is too late for that, the stranger comes first.
   * @param {() => unknown} action
   */
  instead(action) {
    if (this.#isFound || this.sittingAt) return;
    if (!this.#seek) return action();
    this.#next = action;
    this.#seek.stop();
  }

  /** It is the tab's, so that it outlasts a reload. @returns {Wish} */
  get #wish() {
    return recall("last-wait", "sessionStorage").wish;
  }

  /** @param {{wish?: Wish, isWaiting: boolean}} changes */
  #note(changes) {
    const last = recall("last-wait", "sessionStorage");
    remember("last-wait", { ...last, ...changes }, "sessionStorage");
  }

  async #wait() {
    const seek = (this.#seek = new Seek(this.#wish));
    this.#notePresence();
    const pairing = await seek.result.catch((error) => void (this.#halt = wordsOf(error)));
    if (seek.isDisplaced) this.#halt = t("You are now waiting in another tab.");
    const next = this.#next;
    this.#seek = this.#next = undefined;
    if (pairing) await this.#greet(pairing);
    else await next?.();
    redraw();
  }

  #cancel() {
    this.#note({ isWaiting: false });
    this.#seek?.stop();
  }

  #notePresence() {
    clearTimeout(this.#absence);
    if (!this.#seek) return;
    this.#absence = setTimeout(() => {
      this.#halt = t("You seemed to be away, so the search has stopped.");
      this.#seek?.stop();
    }, LONGEST_ABSENCE);
  }

  /** The browser may bring the page back as it was. */
  #leavePage() {
    this.#seek?.abandon();
    this.#isFound = false;
    this.#next = this.sittingAt = undefined;
    this.#halt = t("The search stopped when you left this page.");
  }

  /** @param {Pairing} pairing */
  async #greet(pairing) {
    const news = t("An opponent has been found.");
    this.#isFound = true;
    this.#dialog?.close();
    toast(news);
    play("turn");
    await Promise.all([
      notifyIfHidden(news, `/games/${pairing.id}`),
      isMuted() || new Promise((resolve) => setTimeout(resolve, BELL)),
    ]);
    this.#enter(pairing);
  }

  /** @param {Pairing} pairing */
  #enter({ id, tokens }) {
    goToGame(id, { tokens, invites: {} });
  }

  /** @param {boolean} isNameless */
  #view(isNameless) {
    const wish = this.#wish;
    const launcher = this.#launcherOf(wish.game);
    const { rated, clock } = termsOf(wish);
    const alerts = turnAlertsItem();
    const close = () => this.#dialog?.close();
    const playComputer = () => (close(), launcher.playComputer(wish.settings));
    const searchAgain = () => this.seek(wish);
    return h(
      "div.waiting.stack",
      h(
        "div.sought",
        h("span.sweep", { class: { stopped: this.#halt } }),
        h("p", h("b", describeWish(wish)), h("span", dotted(ratedName(rated), clockName(clock)))),
      ),
      !rated && h("p.soft", whyUnrated(wish.game)),
      !launcher.ownWish && h("p.soft", t("Strangers play only built-in variants and scenarios.")),
      h("p.status", { role: "status" }, this.#status()),
      h(
        "div.row",
        h(
          "button",
          { onclick: onFirstClick(playComputer) },
          icon("computer"),
          t("Play the computer instead"),
        ),
        h("button", { autofocus: true, onclick: onFirstClick(close) }, t("Cancel")),
      ),
      this.#halt && h("button.primary", { onclick: onFirstClick(searchAgain) }, t("Search again")),
      isNameless && h("div", { oninput: () => this.#saveNameSoon() }, nameField()),
      alerts &&
        h(
          "button.quiet.small",
          { onclick: onFirstClick(() => attempt(async () => alerts.choose())) },
          icon("bell"),
          alerts.label,
        ),
      this.#alternatives(wish, launcher.ownWish),
    );
  }

  /** The opponent may come while the field still has the focus, and names are fixed from then on. */
  #saveNameSoon() {
    clearTimeout(this.#typing);
    this.#typing = setTimeout(greetPlayer, PAUSE_IN_TYPING);
  }

  #status() {
    const about = this.#seek?.about ?? this.#lobby.about;
    return this.#halt ?? this.#seek?.trouble ?? (about && describeOthers(about));
  }

  /**
   * @param {Wish} wish
   * @param {Wish | undefined} own What the player's options ask for.
   */
  #alternatives(wish, own) {
    const usual = usualWish(wish.game);
    /** @type {(key: string, title: string, other: Wish) => import("../common/render.js").Child} */
    const row = (key, title, other) =>
      !isSameWish(other, wish) &&
      buttonRow(key, rowParts(title, describeWish(other), t("Switch")), () => this.seek(other));
    const rows = [
      row("usual", t("What most people play"), usual),
      own && !isSameWish(own, usual) && row("own", t("Your own options"), own),
      ...this.#lobby.open
        .filter(({ item }) => ("count" in item ? !isSameWish(item, wish) : !item.yours))
        .map((slot) => openRow(slot, this)),
    ].filter(Boolean);
    return (
      rows.length > 0 && h("div.entries", { role: "group", "aria-label": t("Other games") }, rows)
    );
  }
}

/** @param {import("../strangers/seek.js").About} about */
function describeOthers(about) {
  const figures = aboutText(about);
  return figures ? t("Others here: {figures}", { figures }) : t("Nobody else is about just now.");
}
