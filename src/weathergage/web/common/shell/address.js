/** The address that links carry. It changes when a tunnel starts or ends, so it is followed. */

import { api, ApiError } from "../api.js";
import { isSameJson } from "../equal.js";
import { complain } from "../notices.js";
import { redraw } from "../render.js";

/** @import { Call, ServerInfo } from "../api.js" */

/**
 * @typedef {object} Sharing
 * @property {boolean} offered Not by a server that has a public address of its own.
 * @property {"off" | "starting" | "on"} state
 * @property {string | null} trouble Why the last tunnel ended, unless it was asked to.
 */

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** Milliseconds between looks, and while a tunnel is starting. */
const [PAUSE, SHORT_PAUSE] = [2000, 400];

/** @type {{info: ServerInfo, sharing?: Sharing} | undefined} */
let known;
/** An owner's port that did not answer: the server is in a container, or at the far end of ssh. */
let outOfReach = "";
let [looksBegun, latestLook] = [0, 0];
let followers = 0;
let timer = 0;

/** @returns {{base: string, reach: ServerInfo["reach"] | "unknown"} | undefined} */
export function currentAddress() {
  if (!known) return undefined;
  const { reach, url } = known.info;
  // This page came through a tunnel or proxy that the server was not told about.
  if (reach === "computer" && !LOOPBACK.test(location.hostname)) {
    return { base: location.origin, reach: "unknown" };
  }
  return { base: url, reach };
}

/** Known only on the server's own computer. */
export function currentSharing() {
  return known?.sharing;
}

export async function refreshAddress() {
  const look = ++looksBegun;
  /** @type {ServerInfo} */
  const info = await api("/server");
  const sharing = await findSharing(info);
  if (look < latestLook) return;
  const isNews = !isSameJson({ info, sharing }, known);
  [known, latestLook] = [{ info, sharing }, look];
  if (isNews) redraw();
}

/** The `attach` of whatever shows the address. It is kept fresh while any is on the page. */
export function followAddress() {
  if (followers++ === 0) lookAgain(complain);
  return () => void (--followers === 0 && clearTimeout(timer));
}

/**
 * @param {string} path What follows /api/v1/owner.
 * @param {Call} [call]
 */
export async function askAsOwner(path, call) {
  const answer = await api(`/owner${path}`, { ...call, origin: known?.info.owner?.url });
  await lookAgain();
  return answer;
}

/** @param {(error: unknown) => void} [failed] A later look will do as well. */
async function lookAgain(failed = () => {}) {
  await refreshAddress().catch(failed);
  clearTimeout(timer);
  const pause = known?.sharing?.state === "starting" ? SHORT_PAUSE : PAUSE;
  if (followers > 0) timer = setTimeout(() => lookAgain(), pause);
}

/**
 * @param {ServerInfo} info
 * @returns {Promise<Sharing | undefined>}
 */
async function findSharing({ owner }) {
  if (!owner?.origins.includes(location.origin) || owner.url === outOfReach) return undefined;
  try {
    return await api("/owner/sharing", { origin: owner.url });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 0 && !known?.sharing) outOfReach = owner.url;
  }
}
