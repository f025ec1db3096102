/** The shapes that the server sends, and what the shell and a game's page offer each other. */

/**
 * @typedef {object} Occupant
 * @property {string} seat
 * @property {string | null} side Null for a referee.
 * @property {string} name Empty when none was given.
 * @property {"person" | "computer" | "open"} kind
 * @property {string | null} [level]
 */

/** @typedef {{winner: string | null, reason: string}} Outcome */

/**
 * @template [View=any]
 * @typedef {object} Envelope
 * @property {string} id
 * @property {string} game
 * @property {number} version
 * @property {number} step
 * @property {string | null} seat Null for a spectator.
 * @property {string | null} side
 * @property {string[]} to_act
 * @property {Outcome | null} outcome
 * @property {Occupant[]} seats
 * @property {View} view
 * @property {string} creator
 * @property {string | null} [next_game]
 * @property {string | null} [previous_game]
 * @property {Record<string, number>} score Wins by side, over the series.
 * @property {number | null} time_limit
 * @property {number | null} deadline Unix seconds.
 */

/**
 * @template [History=any]
 * @typedef {object} GameRecord
 * @property {number} format
 * @property {string} id
 * @property {string} game
 * @property {Occupant[]} seats
 * @property {Outcome | null} outcome
 * @property {History} history
 */

/**
 * What the shell gives a game's page, for one seat.
 * @typedef {object} SeatContext
 * @property {(action: object) => Promise<boolean>} act True once accepted; a refusal is shown.
 * @property {() => () => void} hold Delays the hand-over and the ending until released.
 * @property {(path: string, body?: object) => Promise<any>} request A route under this game.
 * @property {(seat: string) => string} nameOf
 * @property {(side: string) => string} nameOfSide
 * @property {(key: string) => any} recall A draft kept for this game and seat, or null.
 * @property {(key: string, value: unknown) => void} remember
 * @property {boolean} hotSeat Whether this browser plays more than one side.
 */

/**
 * @typedef {object} Page
 * @property {(envelope: Envelope) => void} update
 * @property {() => void} [destroy]
 * @property {(envelope: Envelope) => string | undefined} [explain] Why the game ended.
 * @property {() => string | undefined} [recap] What both sides just saw, for the hand-over screen.
 */

/** @typedef {(root: HTMLElement, context: SeatContext) => Page} MountPage */

/**
 * @typedef {object} Replay
 * @property {number} last Steps run from 0 to this.
 * @property {(step: number) => string} show Draws a step and returns its caption.
 * @property {number} [pace] Milliseconds for each step when playing.
 * @property {() => void} [destroy]
 */

/** @typedef {(root: HTMLElement, record: GameRecord) => Replay} MountReplay */

export {};
