/** One turn of one bot: why it forfeited, its log, its answer, and the way to its envelope. */

import { openDialog } from "../dialogs.js";
import { icon, iconButton } from "../icons.js";
import { t, tc } from "../messages.js";
import { nameOf, seatName } from "../names.js";
import { complain, toast } from "../notices.js";
import { h } from "../render.js";
import { copyText } from "../sharing.js";

/** @import { Occupant } from "../envelope.js" */
/** @import { Exchange } from "../types.js" */

const FAULTS = new Map([
  ["timeout", t("Forfeit: it gave no answer in time.")],
  ["crash", t("Forfeit: it ended before answering.")],
  ["illegal", t("Forfeit: its answer was illegal.")],
]);
/** Control characters but for tabs and ends of lines, and those that turn text back to front. */
const UNPRINTABLE = /(?![\t\n]|\r\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/**
 * @param {Exchange} exchange
 * @param {{seats: Occupant[], file?: string}} record
 * @param {boolean} isEarlier Whether others have been sent envelopes since.
 */
export function exchangeCard(exchange, { seats, file }, isEarlier) {
  const { seat, side, title, answer, log, output, fault } = exchange;
  const name = nameOf(seats, seat);
  const command = commandFor(exchange, file);
  return h(
    "section.exchange",
    { "data-side": side },
    h(
      "header",
      h("h2", title, isEarlier && [" ", h("small.soft", t("(its latest)"))]),
      h("p", { title: name }, h("b", seatName(seat)), " ", h("span.tail", h("bdi", name))),
      h("button.small", { onclick: () => openEnvelope(exchange) }, t("Envelope")),
    ),
    fault &&
      h(
        "div.fault",
        h("p.problem", FAULTS.get(fault.reason) ?? t("Forfeit.")),
        h("code", printable(fault.detail)),
      ),
    part(tc("bot", "Log"), log, t("It wrote nothing to standard error.")),
    part(t("Answer"), output ?? spaced(answer), t("It gave none.")),
    h(
      "footer",
      h(
        "code",
        command.map((words) => [h("span", words), " "]),
      ),
      iconButton("copy", t("Copy the command that feeds a bot this turn"), () =>
        copy(command.join(" ")),
      ),
    ),
  );
}

/** @type {(label: string, text: string, ifEmpty: string) => ReturnType<typeof h>[]} */
const part = (label, text, ifEmpty) => [
  h("h3.eyebrow", label),
  text ? verbatim(label, text) : h("p.soft", ifEmpty),
];

/** @type {(label: string, text: string) => ReturnType<typeof h>} */
const verbatim = (label, text) =>
  h("pre", { tabindex: 0, role: "group", "aria-label": label }, h("code", printable(text)));

/** On one line, with spaces to wrap at. @param {unknown} answer */
const spaced = (answer) =>
  answer == null
    ? ""
    : JSON.stringify(answer, null, 1).replace(/(,?)\n */g, (_, comma) => comma && ", ");

/** @param {string} text */
function printable(text) {
  return text.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
  });
}

/** It goes to a shell, so a file's name is left out unless it is plain. @type {(exchange: Exchange, file?: string) => string[]} */
function commandFor({ side, turn }, file = "") {
  const record = /^\w[\w.-]*$/.test(file) ? file : "RECORD";
  return ["weathergage rerun", record, `--side ${side}`, `--turn ${turn}`, '--bot "COMMAND"'];
}

/** @param {Exchange} exchange */
function openEnvelope({ title, seat, envelope }) {
  const text = JSON.stringify(envelope, null, 2);
  const onclick = () => copy(JSON.stringify(envelope));
  openDialog(t("Envelope"), () => [
    h(
      "div.row.envelope-head",
      h("p", seatName(seat), " · ", title),
      h("button.primary", { onclick }, icon("copy"), t("Copy as one line")),
    ),
    verbatim(t("Envelope"), text),
  ]);
}

/** @param {string} text */
async function copy(text) {
  if (await copyText(text)) toast(t("Copied."));
  else complain(t("The browser would not copy it. Select the text, and copy it yourself."));
}
