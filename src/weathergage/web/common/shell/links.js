/** Links to hand to somebody: with a copy button, a QR code, and who can reach them. */

import { apiBlob, serverInfo } from "../api.js";
import { gameInfo } from "../games.js";
import { icon } from "../icons.js";
import { rich, t } from "../messages.js";
import { announce, attempt } from "../notices.js";
import { find, h, redraw } from "../render.js";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The address that links should carry, and who can open it. */
async function findReach() {
  const { reach, url } = await serverInfo();
  // This page came through a tunnel or proxy that the server was not told about.
  if (reach === "computer" && !LOOPBACK.test(location.hostname)) {
    const who = t("Anyone who can reach {host} can open it.", { host: location.host });
    return { base: location.origin, who };
  }
  const who = {
    computer: rich(
      "It works only on this computer. For others on your network, start the server with {flag}.",
      { flag: h("code", "--lan") },
    ),
    network: t("It works for anyone on this network."),
    anyone: t("It works for anyone, anywhere."),
  }[reach];
  return { base: url.replace(/\/$/, ""), who };
}

/** @param {string} path */
export async function fullLink(path) {
  return (await findReach()).base + path;
}

export class ReachNote {
  /** @type {import("../render.js").Child} */
  #who;

  /** @param {string} game */
  constructor(game) {
    this.game = game;
    attempt(async () => (this.#who = (await findReach()).who));
  }

  view() {
    const [href, recipe] = gameInfo(this.game).played
      ? ["/manual/hosting#a-friend-in-another-home", t("Playing a friend in another home")]
      : ["/manual/refereeing#no-internet-needed", t("Setting up in a hall")];
    const link = h("a", { href, target: "_blank" }, recipe);
    return h("p.soft.reach", this.#who, this.#who && [" ", link]);
  }
}

export class SharedLink {
  #url = "";
  /** @type {string | undefined} */
  #picture;
  #copied = false;

  /**
   * @param {string} label
   * @param {string} path
   */
  constructor(label, path) {
    this.label = label;
    attempt(async () => {
      this.#url = await fullLink(path);
      redraw();
      const code = await apiBlob("/qr", { body: { text: this.#url } });
      this.#picture = URL.createObjectURL(code);
    });
  }

  view() {
    const { label } = this;
    const alt = t("{link}, as a QR code", { link: label });
    return h(
      "div.shared-link",
      h(
        "div.row",
        h("input", {
          readonly: true,
          value: this.#url,
          "aria-label": label,
          onfocus: ({ target }) => target.select(),
        }),
        h(
          "button.primary",
          { autofocus: true, onclick: (event) => this.#copy(event.currentTarget.parentElement) },
          this.#copied ? [icon("check"), t("Copied")] : [icon("copy"), t("Copy")],
        ),
      ),
      h("img.qr", { src: this.#picture, alt, width: 168, height: 168 }),
    );
  }

  /** @param {HTMLElement} row */
  async #copy(row) {
    /** @type {HTMLInputElement} */ (find("input", row)).select();
    try {
      await navigator.clipboard.writeText(this.#url);
    } catch {
      // Plain HTTP on a LAN has no clipboard object.
      if (!document.execCommand("copy")) return;
    }
    this.#copied = true;
    announce(t("Link copied."));
  }
}
