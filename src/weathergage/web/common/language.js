/** Choosing a language. The server remembers it in a cookie, and every page then comes in it. */

import { openDialog } from "./dialogs.js";
import { icon, iconButton } from "./icons.js";
import { t } from "./messages.js";
import { find, h } from "./render.js";

export function languageButton() {
  return iconButton("globe", t("Language"), chooseLanguage);
}

export function chooseLanguage() {
  /** @type {Record<string, string>} What each calls itself, by tag. */
  const names = JSON.parse(String(find("meta[name=languages]").getAttribute("content")));
  let hasFailed = false;

  /** @param {string} tag */
  async function choose(tag) {
    const answer = await fetch(`/language/${tag}`, { method: "PUT" }).catch(() => null);
    hasFailed = !answer?.ok;
    if (!hasFailed) location.reload();
  }

  /** @param {[string, string]} language */
  function button([tag, name]) {
    const isCurrent = tag === document.documentElement.lang;
    const onclick = () => choose(tag);
    const attributes = { lang: tag, "aria-current": isCurrent, autofocus: isCurrent, onclick };
    return h("button", attributes, isCurrent && icon("check"), name);
  }

  openDialog(t("Language"), () => [
    h("div.languages", Object.entries(names).map(button)),
    hasFailed &&
      h("p.problem", { role: "alert" }, t("The server cannot be reached. Is it still running?")),
    h("p", t("The page will reload in the language that you choose.")),
    h(
      "p.soft",
      t("The translations were made by a language model, and may have mistakes."),
      " ",
      h("a", { href: "/manual/languages", target: "_blank" }, t("How to correct one")),
    ),
  ]);
}
