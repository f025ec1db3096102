/** The bar across the top of every page. */

import { iconButton, MARK } from "./icons.js";
import { t } from "./messages.js";
import { h } from "./render.js";
import { isMuted, toggleMuted } from "./sound.js";
import { toggleTheme } from "./theme.js";

const LINKS = [
  ["/", t("Play")],
  ["/ships", t("Ships")],
  ["/kit", t("Kit")],
  ["/tally", t("Tally")],
  ["/manual", t("Manual")],
];

export function homeLink() {
  return h(
    "a.brand",
    { href: "/", "aria-label": t("Weathergage: front page") },
    h("img", { src: MARK, alt: "", width: 28, height: 28 }),
    h("span", "Weathergage"),
  );
}

export function muteButton() {
  return isMuted()
    ? iconButton("muted", t("Unmute"), toggleMuted)
    : iconButton("sound", t("Mute"), toggleMuted);
}

export function siteHeader() {
  const section = (/** @type {string} */ path) => path.split("/")[1];
  const links = LINKS.map(([href, label]) =>
    h("a", { href, "aria-current": section(href) === section(location.pathname) }, label),
  );
  return h(
    "header.bar.site",
    homeLink(),
    h("nav", { "aria-label": t("Site") }, links),
    iconButton("moon", t("Light or dark"), toggleTheme),
  );
}
