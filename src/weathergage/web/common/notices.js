/** Telling the player something: in passing, or to a screen reader alone. */

import { h, redraw } from "./render.js";

const MOST_TOASTS = 3;
const MOST_ANNOUNCEMENTS = 20;

/** @typedef {{key: number, text: string, trouble?: boolean}} Notice */

/** @type {Notice[]} */
let toasts = [];
/** @type {Notice[]} */
let announcements = [];
let made = 0;

/** @param {string} text */
export function announce(text) {
  announcements = [...announcements, { key: made++, text }].slice(-MOST_ANNOUNCEMENTS);
  redraw();
}

/** @param {string} text */
export function toast(text) {
  show({ key: made++, text });
}

/** @param {unknown} error An error or its words. */
export function complain(error) {
  show({ key: made++, text: wordsOf(error), trouble: true });
}

/** @param {unknown} error */
export function wordsOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Do something that may fail, say so if it does, and redraw.
 * @template Result
 * @param {() => Promise<Result>} work
 * @returns {Promise<Result | undefined>}
 */
export async function attempt(work) {
  try {
    return await work();
  } catch (error) {
    complain(error);
  } finally {
    redraw();
  }
}

/** Take back all that has been said, since it may tell one player's secrets to the next. */
export function clearNotices() {
  toasts = [];
  announcements = [];
  redraw();
}

export function toastStack() {
  return h(
    "div.toasts",
    toasts.map(({ key, text, trouble }) =>
      h("p.toast", { key, class: { trouble }, role: trouble ? "alert" : "status" }, text),
    ),
  );
}

export function announcer() {
  return h(
    "div.visually-hidden",
    { id: "announcements", role: "log" },
    announcements.map(({ key, text }) => h("p", { key }, text)),
  );
}

/** @param {Notice} notice */
function show(notice) {
  toasts = [...toasts.filter(({ text }) => text !== notice.text), notice].slice(-MOST_TOASTS);
  redraw();
  const takeAway = () => {
    toasts = toasts.filter((other) => other !== notice);
    redraw();
  };
  setTimeout(takeAway, 3000 + 50 * notice.text.length);
}
