/** Asking the server for a PDF, on this person's size of paper. */

import { apiResponse } from "../common/api.js";
import { download } from "../common/files.js";
import { t, tc } from "../common/messages.js";
import { h } from "../common/render.js";
import { recall, remember } from "../common/storage.js";

const PAPER = "paper";
const USES_LETTER = /-(US|CA|MX|PH|CL|CO|VE)$/;
const PAPERS = [
  ["a4", tc("paper", "A4")],
  ["letter", tc("paper", "Letter")],
];

/** @returns {string} "a4" or "letter". */
export function paper() {
  return recall(PAPER) ?? (USES_LETTER.test(navigator.language) ? "letter" : "a4");
}

export function paperField() {
  const choices = PAPERS.map(([size, label]) => {
    const checked = size === paper();
    const onchange = () => remember(PAPER, size);
    return h("label", h("input", { type: "radio", name: "paper", checked, onchange }), label);
  });
  return h("fieldset", h("legend", t("Paper")), h("div.segments", choices));
}

/**
 * @param {string} path What follows /api/v1.
 * @param {object} body All but the size of paper.
 * @param {string} filename
 * @param {string | null} [token] A seat's, for the cards of a tally.
 * @returns {Promise<string[]>} What could not be printed.
 */
export async function savePdf(path, body, filename, token) {
  const response = await apiResponse(path, { body: { ...body, paper: paper() }, token });
  download(filename, await response.blob());
  return JSON.parse(response.headers.get("Print-Notes") ?? "[]");
}
