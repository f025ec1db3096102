/** Taking the empty seat at an open table. */

import { randomKey } from "../common/api.js";
import { keep, keysTo } from "../common/keyring.js";
import { ensurePlayer } from "../common/player.js";
import { retry } from "../common/retry.js";

/** It stands where an invite's code would. */
const OPEN_TABLE = "open table";

/**
 * The token is kept before asking, so that the seat is this browser's even if the answer is lost.
 * @param {string} id
 * @returns {Promise<import("./seek.js").Pairing>}
 */
export async function sitDown(id) {
  await ensurePlayer();
  const { accepted } = keysTo(id);
  const token = accepted[OPEN_TABLE] ?? randomKey();
  keep(id, { accepted: { ...accepted, [OPEN_TABLE]: token } });
  const { tokens } = await retry(`/games/${id}/sit`, { body: { token } });
  return { id, tokens };
}
