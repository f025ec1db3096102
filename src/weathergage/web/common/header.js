/** The bar across the top of every page. */

import { dropdown, menuItem } from "./dropdown.js";
import { icon, iconButton, MARK } from "./icons.js";
import { languageButton } from "./language.js";
import { t } from "./messages.js";
import { h } from "./render.js";
import { isMuted, toggleMuted } from "./sound.js";
import { toggleTheme } from "./theme.js";

/** A narrow screen has those marked wide in a menu. */
const LINKS = [
  { href: "/", label: t("Play") },
  { href: "/puzzle", label: t("Puzzle") },
  { href: "/campaign", label: t("Campaigns"), wide: true },
  { href: "/ships", label: t("Ships"), wide: true },
  { href: "/kit", label: t("Kit"), wide: true },
  { href: "/tally", label: t("Tally"), wide: true },
  { href: "/manual", label: t("Manual"), wide: true },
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
  const isHere = (/** @type {string} */ href) => section(href) === section(location.pathname);
  const links = LINKS.map(({ href, label, wide }) =>
    h("a", { href, class: { wide }, "aria-current": isHere(href) }, label),
  );
  const record = t("Your record");
  const me = h(
    "a",
    { href: "/me", "aria-label": record, title: record, "aria-current": isHere("/me") },
    icon("person"),
  );
  const theme = t("Light or dark");
  const more = () => [
    LINKS.filter(({ wide }) => wide).map(({ href, label }) =>
      h("a.button.quiet", { href, "aria-current": isHere(href) }, label),
    ),
    menuItem("moon", theme, toggleTheme),
  ];
  return h(
    "header.bar.site",
    homeLink(),
    h("nav", { "aria-label": t("Site") }, links, me),
    languageButton(),
    h("div.wide", iconButton("moon", theme, toggleTheme)),
    h("div.narrow", dropdown("menu", "menu", t("Menu"), more)),
  );
}
