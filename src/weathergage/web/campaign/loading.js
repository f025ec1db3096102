import { ApiError } from "../common/api.js";
import { t } from "../common/messages.js";
import { wordsOf } from "../common/notices.js";
import { h } from "../common/render.js";

/**
 * What stands in for a screen until it has loaded.
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export function loading(error, retry) {
  if (!error) return h("p.soft", { role: "status" }, t("Loading…"));
  if (error instanceof ApiError && [401, 404].includes(error.status)) {
    return [
      h(
        "p.problem",
        { role: "alert" },
        t("This campaign has been deleted, or is another player’s."),
      ),
      h(
        "p.soft",
        t("If you began it on another device, open Your record there to bring your player here."),
      ),
    ];
  }
  return [
    h("p.problem", { role: "alert" }, wordsOf(error)),
    h("div.row", h("button", { onclick: retry }, t("Try again"))),
  ];
}
