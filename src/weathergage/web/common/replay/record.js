/** Reading a game's record from a file that somebody has chosen. */

import { t } from "../messages.js";

const FORMAT = 1;
/** Bytes. A long battle between bots has many envelopes, and a string can be little longer. */
const LARGEST = 500_000_000;

/**
 * @param {File} file
 * @returns {Promise<import("../envelope.js").GameRecord>}
 */
export async function readRecord(file) {
  const { name } = file;
  if (file.size > LARGEST)
    throw new Error(t("“{name}” is far too large to be a game’s record.", { name }));
  const text = decode(await file.arrayBuffer());
  if (!text.trim()) throw new Error(t("“{name}” is empty.", { name }));
  let record;
  try {
    record = JSON.parse(text);
  } catch {
    throw new Error(
      t("“{name}” is not a game’s record: it is not JSON, or has been cut short.", { name }),
    );
  }
  if (record?.format > FORMAT)
    throw new Error(t("“{name}” was saved by a newer version of Weathergage.", { name }));
  const missing = ["format", "game", "seats", "history"].find((key) => record?.[key] == null);
  if (missing)
    throw new Error(
      t("“{name}” is not a game’s record: it has no “{missing}”.", { name, missing }),
    );
  if (!Array.isArray(record.seats) || !record.seats.every(isOccupant)) {
    throw new Error(t("“{name}” is damaged: its seats cannot be read.", { name }));
  }
  return record;
}

/**
 * Windows PowerShell saves what it downloads as UTF-16.
 * @param {ArrayBuffer} bytes
 */
function decode(bytes) {
  const [first, second] = new Uint8Array(bytes);
  const wide = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[first * 256 + second];
  return new TextDecoder(wide ?? "utf-8").decode(bytes);
}

/** @param {any} occupant */
function isOccupant(occupant) {
  const { seat, side, name, level } = occupant ?? {};
  return [seat, side ?? "", name ?? "", level ?? ""].every((text) => typeof text === "string");
}
