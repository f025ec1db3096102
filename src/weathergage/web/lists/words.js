/** What a column may be said to hold, and what a row has been read as. */

import { t, tc, tn } from "../common/messages.js";
import { sum } from "../common/numbers.js";
import { bore, figure, someOf } from "../pratt/words.js";

/** @import { Row } from "./draft.js" */

export const MEANINGS = {
  name: tc("column", "Name"),
  sisters: tc("column", "Sisters"),
  tons: tc("column", "Tons"),
  speed: tc("column", "Speed"),
  machinery: tc("column", "Machinery, with speed"),
  length: tc("column", "Length"),
  beam: tc("column", "Beam"),
  guns: tc("column", "Guns or armament"),
  number: tc("column", "Number of guns"),
  bore: tc("column", "Calibre"),
  layout: tc("column", "Turret layout"),
  per: tc("column", "Guns per turret"),
  tubes: tc("column", "Torpedo tubes"),
  aa: tc("column", "AA guns"),
  planes: tc("column", "Planes"),
  mines: tc("column", "Mines"),
  armour: tc("column", "Armour: belt, or as named"),
  belt: tc("column", "Belt armour"),
  deck: tc("column", "Deck armour"),
  turret: tc("column", "Turret armour"),
  points: tc("column", "Points"),
  merchant: tc("column", "Merchant: yes or no"),
  side: tc("column", "Side"),
  captain: tc("column", "Captain"),
};

/** @type {Record<string, string>} */
export const UNITS = {
  in: tc("unit", "inches"),
  mm: tc("unit", "millimetres"),
  cm: tc("unit", "centimetres"),
  ft: tc("unit", "feet"),
  m: tc("unit", "metres"),
  yd: tc("unit", "yards"),
  kn: tc("unit", "knots"),
  "km/h": tc("unit", "km/h"),
  mph: tc("unit", "mph"),
  "m/s": tc("unit", "m/s"),
  tons: tc("unit", "tons"),
  tonnes: tc("unit", "tonnes"),
  "short tons": tc("unit", "short tons"),
  kilotons: tc("unit", "thousands of tons"),
};

/** "Ajax · 24,510 points · 7,000 tons · 32.5 knots · 8 × 6″ · belt 3″". @param {Row} row */
export function readAs({ names, ship, points }) {
  const { tons, top_speed, batteries = [], tubes, planes, mines, aa, ...sizes } = ship ?? {};
  const { length, beam, belt, deck, turret } = sizes;
  return [
    someOf(names),
    ship?.merchant && t("merchant"),
    tn("{count} point", "{count} points", points ?? 0),
    tn("{count} ton", "{count} tons", tons, { count: figure(tons) }),
    tn("{count} knot", "{count} knots", top_speed, { count: figure(top_speed) }),
    ...batteries.map(batteryInBrief),
    tubes && tn("{count} tube", "{count} tubes", tubes),
    belt && t("belt {thickness}", { thickness: bore(belt) }),
    deck && t("deck {thickness}", { thickness: bore(deck) }),
    turret && t("turret {thickness}", { thickness: bore(turret) }),
    planes && tn("{count} plane", "{count} planes", planes),
    mines && tn("{count} mine", "{count} mines", mines),
    aa && tn("{count} AA gun", "{count} AA guns", aa),
    length && t("length {feet} ft", { feet: Math.round(length) }),
    beam && t("beam {feet} ft", { feet: Math.round(beam) }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{calibre: number, guns?: number, mounts?: number[]}} battery */
function batteryInBrief({ calibre, guns, mounts = [] }) {
  const all = `${guns ?? sum(mounts)} × ${bore(calibre)}`;
  return mounts.some((each) => each > 1) ? `${all} (${mounts.join("-")})` : all;
}
