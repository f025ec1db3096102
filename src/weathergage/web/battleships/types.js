/** Short names for parts of the generated types. */

/** @import { Envelope as AnyEnvelope } from "../common/envelope.js" */
/** @import { SeatContext } from "../common/types.js" */
/** @import { History, Shot as CalledShot, View } from "./views.js" */

/** @typedef {Omit<CalledShot, "volley"> & Partial<CalledShot>} Shot One on paper has no volley. */
/** @typedef {NonNullable<View["fleet"]>} Fleet */
/** @typedef {Omit<History, "starts" | "fleets" | "shots">} Rules */
/** @typedef {AnyEnvelope<View>} Envelope */
/** @typedef {SeatContext<View>} Context */

export {};
