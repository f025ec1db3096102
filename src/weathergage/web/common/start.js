import { api } from "./api.js";
import { ownName } from "./choices.js";
import { goToGame } from "./keyring.js";

/**
 * Create a game and go to it. A refusal is thrown as an `ApiError`.
 * @param {{game: string, opponent?: string, settings?: object, time_limit?: number}} request
 */
export async function startGame(request) {
  const name = ownName() || undefined;
  const created = await api("/games", { body: { name, ...request } });
  goToGame(created.id, created);
}
