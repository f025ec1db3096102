/** The fields that every form for starting a game has. */

import { t, tc, tn } from "./messages.js";
import { levelName } from "./names.js";
import { greetPlayer, greetPlayerOnce } from "./player.js";
import { h } from "./render.js";
import { recall, remember } from "./storage.js";

const [MINUTE, DAY, WEEK] = [60, 86400, 604800];
const TIME_LIMITS = [undefined, 15, 30, MINUTE, 3 * MINUTE, 10 * MINUTE, DAY, WEEK];

/**
 * @param {string} caption
 * @param {string[][]} options Each a value and its label.
 * @param {string | undefined} chosen The first, if it is none of them.
 * @param {(value: string) => unknown} choose
 */
export function selectField(caption, options, chosen, choose) {
  const [value] = options.find(([each]) => each === chosen) ?? options[0] ?? [];
  const select = h(
    "select",
    { value, onchange: ({ target }) => choose(target.value) },
    options.map(([value, label]) => h("option", { key: value, value }, label)),
  );
  return h("label.field", h("span", caption), select);
}

/**
 * @param {string[]} levels
 * @param {string | undefined} chosen
 * @param {(opponent: string) => unknown} choose
 */
export function opponentField(levels, chosen, choose) {
  const options = [
    ...levels.map((level) => [
      `computer:${level}`,
      t("Computer: {level}", { level: levelName(level) }),
    ]),
    ["friend", t("A friend, by link")],
    ["hot-seat", t("Hot-seat, on this device")],
  ];
  return selectField(t("Opponent"), options, chosen, choose);
}

/**
 * Left to itself, it is the owner's name, which is remembered as it is typed, and is the player's.
 * @param {string} [name]
 * @param {(name: string) => unknown} [write]
 */
export function nameField(name = recall("name") ?? "", write = rememberName) {
  const input = h("input", {
    name: "nickname",
    value: name,
    maxlength: 60,
    autocomplete: "nickname",
    placeholder: t("Optional"),
    oninput: ({ target }) => write(target.value),
    ...(write === rememberName && { attach: greetPlayerOnce, onchange: greetPlayer }),
  });
  return h("label.field", h("span", t("Your name")), input);
}

/** @param {string} name */
function rememberName(name) {
  return remember("name", name);
}

/**
 * @param {number | undefined} chosen In seconds, or undefined for no limit.
 * @param {(seconds: number | undefined) => unknown} choose
 */
export function timeLimitField(chosen, choose) {
  const options = TIME_LIMITS.map((limit) => [String(limit ?? ""), timeLimitName(limit)]);
  return selectField(t("Time for each move"), options, String(chosen), (value) =>
    choose(Number(value) || undefined),
  );
}

/** @param {number | undefined} seconds */
export function timeLimitName(seconds) {
  if (!seconds) return tc("time limit", "None");
  if (seconds >= WEEK) return tn("{count} week", "{count} weeks", seconds / WEEK);
  if (seconds >= DAY) return tn("{count} day", "{count} days", seconds / DAY);
  if (seconds >= MINUTE) return tn("{count} minute", "{count} minutes", seconds / MINUTE);
  return tn("{count} second", "{count} seconds", seconds);
}
