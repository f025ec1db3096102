/** Reading a list of shots. */

/** @import { Shot } from "./types.js" */

/** @param {Shot[]} shots */
export function shipsSunk(shots) {
  return shots.flatMap(({ result, ship }) => (result === "sunk" && ship ? [ship] : []));
}

/** @param {Shot[]} shots */
export function lastVolley(shots) {
  const volley = shots.at(-1)?.volley;
  return volley === undefined ? shots.slice(-1) : shots.filter((shot) => shot.volley === volley);
}
