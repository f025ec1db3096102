/** Classes and fleets in a few words. The server has translated navies, types and eras. */

import { LOCALE, t, tn } from "../../common/messages.js";
import { sum } from "../../common/numbers.js";
import { bore, figure } from "../words.js";

/** @import { Card } from "../view.js" */
/** @import { Listing, ShipClass } from "./register.js" */

/** A type as a label. It comes as it would stand in the middle of a line. @param {string} type */
export function typeName(type) {
  return type.replace(/^./u, (first) => first.toLocaleUpperCase(LOCALE));
}

/** "Battleship · Germany · 1940". @param {ShipClass} shipClass */
export function classCaption({ known_as, type, navy, year }) {
  return [known_as ?? typeName(type), navy, year].join(" · ");
}

/** "Germany, battleship, 1940". @param {ShipClass} shipClass */
export function classAside({ type, navy, year }) {
  return t("{navy}, {type}, {year}", { navy, type, year: String(year) });
}

/** "Leander class" for Ajax, and nothing for Leander herself. @param {Listing} listing */
export function sisterhood({ name, shipClass }) {
  return name === shipClass.name ? "" : t("{name} class", { name: shipClass.name });
}

/** "Leander class · Britain, light cruiser, 1933". @param {Listing} listing */
export function listingAside(listing) {
  return [sisterhood(listing), classAside(listing.shipClass)].filter(Boolean).join(" · ");
}

/** "8 × 15″ · 4 tubes · 30 knots". A line breaks only between its parts. @param {Card} card */
export function inBrief({ batteries: [main], tubes, top_speed }) {
  return [
    main && `${sum(main.mounts)} × ${bore(main.calibre)}`,
    tubes && tn("{count} tube", "{count} tubes", tubes),
    tn("{count} knot", "{count} knots", top_speed, { count: figure(top_speed) }),
  ]
    .flatMap((part) => (part ? part.replaceAll(" ", "\u00a0") : []))
    .join(" · ");
}

/** "3 ships · 71,204 points". @param {{card: Card}[]} ships */
export function describeStrength(ships) {
  const points = sum(ships, ({ card }) => card.points);
  return [
    tn("{count} ship", "{count} ships", ships.length),
    tn("{count} point", "{count} points", points),
  ].join(" · ");
}
