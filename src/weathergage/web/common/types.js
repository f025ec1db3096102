/** What the shell and a game's page offer each other. */

/** @import { Envelope, GameRecord } from "./envelope.js" */
/** @import { Child } from "./render.js" */

/** @typedef {{type: string, step?: number | null} & Record<string, any>} Action */

/**
 * What the shell gives a game's page, for one seat.
 * @template [View=any]
 * @typedef {object} SeatContext
 * @property {Envelope<View>} envelope Always the latest.
 * @property {(action: Action) => void} send By the outbox. It answers the present step, unless its
 *   `step` is null. A second answer to one step is dropped.
 * @property {Action[]} waiting This seat's actions in the outbox, oldest first.
 * @property {boolean} sent Whether one of those answers the present step.
 * @property {() => () => void} hold Delays the hand-over and the ending until released.
 * @property {(path: string, body?: object) => Promise<any>} request A route under this game.
 * @property {(seat: string) => string} nameOf
 * @property {(side: string) => string} nameOfSide
 * @property {(key: string) => any} recall A draft kept for this game and seat, or null.
 * @property {(key: string, value: unknown) => void} remember
 * @property {boolean} hotSeat Whether this browser plays more than one side.
 * @property {boolean} online Whether this device is in touch with the server.
 */

/**
 * What it also gives of the table, which the gunnery school has no need of.
 * @typedef {object} TableContext
 * @property {(action: Action) => Promise<void>} post Past the outbox, for one that does no harm if
 *   it is lost. It is tried once, carries no step, and never fails.
 * @property {string | null} token The seat's, for a request of the page's own.
 * @property {string[]} connected The seats whose devices are, as last heard.
 * @property {() => Promise<Record<string, string>>} inviteLinks A live invite for each open captain's
 *   seat, if this seat may invite. Only those that this device does not hold are renewed.
 * @property {(seat?: string) => void} showSeats Opens the list of seats, or one open seat's invite.
 */

/**
 * What a game's `page.js` makes, with `createPage(context)`.
 * @template [Happening=any]
 * @typedef {object} GamePage
 * @property {() => Child} view
 * @property {(fresh: Happening[]) => void} receive Called first, and then for each new envelope,
 *   with the happenings that this seat has not yet been shown in this browser.
 * @property {(action: Action) => string} describe A few words for an action in the outbox.
 * @property {(action: Action, replaced: () => void) => void} [amend] Takes back a refused action, to
 *   be put right. It stays in the outbox until the page has sent another, and calls `replaced`.
 * @property {(action: Action) => boolean} [canAmend] If not every action can be.
 * @property {(seat: string) => string | undefined} [describeSeat] Such as whose ships are whose.
 * @property {() => string | undefined} [explain] Why the game ended.
 * @property {() => string | undefined} [recap] What both sides just saw, for the hand-over screen.
 * @property {() => string | null} [resigning] What resigning would do. Null if this seat cannot.
 * @property {() => void} [destroy]
 */

/** @typedef {(context: SeatContext & TableContext) => GamePage} CreatePage */

/**
 * An envelope that a bot was sent in a tournament, and what came back.
 * @template [View=any]
 * @typedef {object} RecordedExchange
 * @property {number} turn As `weathergage rerun` takes it.
 * @property {string} seat
 * @property {string} side
 * @property {Envelope<View>} envelope
 * @property {any} answer Lawful or not. Null if none could be read.
 * @property {string} log
 * @property {string} [output] What it wrote instead of one line of JSON.
 * @property {{reason: string, detail: string}} [fault] By which it forfeited.
 */

/**
 * @typedef {object} Whereabouts
 * @property {number} step At which an exchange is shown. It may be one past the last.
 * @property {string} title Its turn, in words.
 */

/**
 * @template [View=any]
 * @typedef {RecordedExchange<View> & Whereabouts} Exchange
 */

/**
 * Whose picture a replay is to show. With neither, it is the truth.
 * @typedef {object} Sight
 * @property {string} [side]
 * @property {Exchange[]} [sent] All of one bot's so far. Nothing else may then be drawn from.
 */

/**
 * What a game's `replay.js` makes, with `createReplay(record)`.
 * @typedef {object} Replay
 * @property {number} last Steps run from 0 to this.
 * @property {(step: number, sight?: Sight, notes?: Child) => Child} view It finds room for the notes.
 * @property {(step: number, sight?: Sight) => string} caption
 * @property {(from: number, to: number, sight?: Sight) => void} [stepped] For films and sounds.
 * @property {string[]} [pictured] The sides whose own pictures its history holds.
 * @property {(exchange: RecordedExchange, path: string) => Whereabouts} [locate] If bots can play
 *   it. Throws if the view, which lies at that path in the record, cannot be drawn.
 * @property {number} [pace] Milliseconds for each step when playing.
 * @property {() => void} [destroy]
 */

/** @typedef {(record: GameRecord) => Replay} CreateReplay */

export {};
