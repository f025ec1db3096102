/** The design that is open. Every keystroke is stored, and the address says which she is. */

import { randomKey } from "../common/api.js";
import { t } from "../common/messages.js";
import { freeName, LONGEST_NAME } from "../pratt/ships/picks.js";
import { listingOf } from "../pratt/ships/register.js";
import { allDesigns, findDesign, forgetDesign, isSaved, keepDesign } from "./designs.js";
import { blankParticulars, particularsOf, readParticulars } from "./particulars.js";

/** @import { Listing, ShipClass } from "../pratt/ships/register.js" */
/** @import { Design } from "./designs.js" */
/** @import { DesignBook, Ship, Typed } from "./particulars.js" */

export class DrawingBoard {
  /** Whether empty boxes are complained of, as they are once she has been asked for. */
  isExacting = false;
  /** Whether the browser has refused to store the last change. */
  isForgetful = false;
  /** The ship that she was started from, until she is changed. */
  origin = "";
  /** She is this until she is stored, and again if another tab deletes her. @type {Design} */
  #unstored = { id: "", typed: blankParticulars() };

  /**
   * @param {ShipClass[]} classes
   * @param {DesignBook} book
   */
  constructor(classes, book) {
    this.classes = classes;
    this.book = book;
    this.followAddress();
  }

  /** Read afresh each time, since another tab may have her open too. */
  get design() {
    return findDesign(this.#unstored.id) ?? this.#unstored;
  }

  get isStored() {
    return this.design !== this.#unstored;
  }

  get reading() {
    return readParticulars(this.design.typed, this.book);
  }

  /** An address that names nothing brings back the latest unsaved work. */
  followAddress() {
    const query = new URLSearchParams(location.search);
    const found = query.has("from") ? undefined : findDesign(query.get("design") ?? lastUnsaved());
    const parent = listingOf(this.classes, query.get("from") ?? "");
    this.#unstored = { id: found?.id ?? randomKey(), typed: found?.typed ?? startFrom(parent) };
    this.origin = parent?.name ?? "";
    this.isExacting = false;
    if (found) this.#nameInAddress();
  }

  /** @param {string} from A built-in ship, or nothing for a blank sheet. */
  start(from) {
    this.#go({ from });
  }

  /** @param {Design} design */
  open({ id }) {
    if (id !== this.design.id) this.#go({ design: id });
  }

  /** @param {Partial<Typed>} change */
  edit(change) {
    const { design } = this;
    this.#keep({ ...design, typed: { ...design.typed, ...change } });
  }

  /** @param {Ship} ship What the form comes to. */
  save(ship) {
    const { design } = this;
    this.#keep({ ...design, saved: { typed: design.typed, ship } });
  }

  /** Opens a sister of hers, who is yet to be saved. @param {Design} design */
  copy({ typed }) {
    const name = typed.name.trim() && unusedName(typed.name.trim());
    const sister = { id: randomKey(), typed: { ...typed, name } };
    this.isForgetful = !keepDesign(sister);
    this.open(sister);
  }

  /** @param {Design} design */
  delete(design) {
    forgetDesign(design);
    if (design.id === this.design.id) this.start("");
  }

  /** @param {Design} design */
  #keep(design) {
    this.isForgetful = !keepDesign(design);
    this.#unstored = { id: design.id, typed: design.typed };
    this.origin = "";
    this.#nameInAddress();
  }

  #nameInAddress() {
    // Browsers limit how often the address may be written, and this runs at every keystroke.
    const address = `?design=${this.design.id}`;
    if (location.search !== address) history.replaceState(null, "", address);
  }

  /** Back returns to any design that was worked on. @param {Record<string, string>} query */
  #go(query) {
    const address = `?${new URLSearchParams(query)}`;
    history[this.isStored ? "pushState" : "replaceState"](null, "", address);
    this.followAddress();
  }
}

/** @param {Listing} [parent] */
function startFrom(parent) {
  if (!parent) return blankParticulars();
  const name = t("Improved {ship}", { ship: parent.name }).slice(0, LONGEST_NAME);
  return particularsOf(parent.shipClass, unusedName(name));
}

/** @param {string} name */
function unusedName(name) {
  return freeName([name], new Set(allDesigns().map(({ typed }) => typed.name.trim())));
}

function lastUnsaved() {
  const unsaved = allDesigns().filter((design) => !isSaved(design));
  return unsaved.sort((one, other) => (other.touched ?? 0) - (one.touched ?? 0))[0]?.id ?? "";
}
