/** A battery as it is typed: a calibre, a number of guns, and how they are mounted. */

import { t, tn } from "../common/messages.js";
import { sum } from "../common/numbers.js";
import { writeNumber } from "../pratt/typed-numbers.js";
import { EMPTY, readFigure } from "./figures.js";

/** @import { Fault } from "./figures.js" */
/** @typedef {{calibre: string, guns: string, mounts: string}} TypedBattery */
/** @typedef {{calibre: number, guns?: number, mounts?: number[]}} Battery As in a ship's JSON. */
/** @typedef {Partial<Record<keyof TypedBattery, Fault>>} BatteryFaults */

export const MOST_BATTERIES = 10;
export const BLANK_BATTERY = { calibre: "", guns: "", mounts: "" };

const GUNS = { least: 1, most: 200, whole: true };
const LEAST_CALIBRE = 0.01;
/** One mount, or so many alike: the 4 of "4-2-4", or "3x2". */
const RUN = /^(?:([1-9]\d{0,2})x)?([1-9]\d{0,2})$/;

/** @param {{guns?: number, mounts?: number[]}} battery */
export function countGuns({ guns = 0, mounts }) {
  return mounts ? sum(mounts) : guns;
}

/**
 * @param {Battery} battery
 * @returns {TypedBattery}
 */
export function typedBattery(battery) {
  const sizes = [...new Set(battery.mounts)];
  const mounts = sizes.length > 1 ? battery.mounts : sizes.filter((size) => size > 1);
  return {
    calibre: writeNumber(battery.calibre),
    guns: String(countGuns(battery)),
    mounts: mounts?.join("-") ?? "",
  };
}

/**
 * A battery that is quite blank is neither a battery nor a fault.
 * @param {TypedBattery} typed
 * @param {number} greatest The calibre at which the gun table ends.
 * @returns {{battery?: Battery, faults: BatteryFaults}}
 */
export function readBattery(typed, greatest) {
  if (Object.values(typed).every((text) => !text.trim())) return { faults: {} };
  const calibre = readFigure(typed.calibre, { least: LEAST_CALIBRE, most: greatest, needed: true });
  const guns = readFigure(typed.guns, GUNS);
  const { mounts, fault } = readMounts(typed.mounts, guns.value);
  const isCounted = guns.value || mounts || fault;
  const faults = {
    calibre: calibre.fault,
    guns: guns.fault ?? (isCounted ? undefined : EMPTY),
    mounts: fault,
  };
  if (!calibre.value || faults.guns || faults.mounts) return { faults };
  const counted = mounts ? { mounts } : { guns: guns.value };
  return { battery: { calibre: calibre.value, ...counted }, faults };
}

/**
 * A lone figure is the size of every mount. Anything longer lists them, and so counts the guns.
 * @param {string} typed
 * @param {number} [guns]
 * @returns {{mounts?: number[], fault?: Fault}}
 */
function readMounts(typed, guns) {
  const text = typed.trim();
  if (!text) return {};
  const mounts = mountsIn(text);
  const held = countGuns({ mounts });
  if (!held) {
    return faulty(t("“{text}” is not the guns in each mount, such as 3 or 4-2-4.", { text }));
  }
  if (/^\d+\W*$/.test(text)) return guns ? inMountsOf(held, guns) : {};
  if (held > GUNS.most) {
    return faulty(
      tn("A battery has at most {count} gun.", "A battery has at most {count} guns.", GUNS.most),
    );
  }
  if (!guns || held === guns) return { mounts };
  return faulty(
    tn(
      "These mounts hold {count} gun, not {guns}.",
      "These mounts hold {count} guns, not {guns}.",
      held,
      { guns },
    ),
  );
}

/** None, unless it is all understood. A phone's keypad has only a comma or a point to offer. @param {string} text */
function mountsIn(text) {
  // U+0445 is the Cyrillic letter that looks like an x.
  const parts = text.replace(/\s*[x×*\u0445]\s*/gi, "x").split(/[\s,.;+/–-]+/);
  const runs = parts.filter(Boolean).map((part) => RUN.exec(part));
  if (!runs.every((run) => run !== null)) return [];
  return runs.flatMap(([, times = 1, size]) => Array(Number(times)).fill(Number(size)));
}

/**
 * @param {number} size
 * @param {number} guns
 */
function inMountsOf(size, guns) {
  if (guns % size === 0) return { mounts: Array(guns / size).fill(size) };
  return faulty(
    tn(
      "{count} gun does not go into mounts of {size}. List each mount, as in 4-2-4.",
      "{count} guns do not go into mounts of {size}. List each mount, as in 4-2-4.",
      guns,
      { size },
    ),
  );
}

/** @param {string} text */
function faulty(text) {
  return { fault: { text } };
}
