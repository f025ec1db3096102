// Written by `python -m scripts.client_types`. To change a type, change it in Python.

/** An envelope as a server sends it. */
export interface Envelope<View = any> {
  id: string;
  game: string;
  version: number;
  step: number;
  /** A spectator has none. */
  seat: string | null;
  side: string | null;
  to_act: string[];
  outcome: Outcome | null;
  seats: Occupant[];
  view: View;
  creator: string;
  previous_game: string | null;
  next_game?: string;
  /** Wins over the series. */
  score: Record<string, number>;
  time_limit: number | null;
  /** In Unix seconds. */
  deadline: number | null;
  /** Those to act or, in hot-seat, the one of them who should have the device. */
  on_the_clock: string[];
  listed?: true;
  /** Only if the players met by a seek, or at an open table. */
  strangers?: Strangers;
  /** Over the whole series, once there has been one. */
  handovers?: Handovers[];
  /** The taken seats, if any, to which the server's owner has made an invite that is unspent. */
  reinvited?: string[];
  /** Only for the player whose campaign this battle is part of: its id. */
  campaign?: string;
  /** For those who may invite: the version at which each seat's live invite was issued. */
  invited?: Record<string, number>;
  /** Only for those who may cut a seat off or remove it: the seats that can now be removed. */
  removable?: string[];
}

export interface Outcome {
  /** Nobody, in a draw. */
  winner: string | null;
  reason: string;
}

export interface Occupant {
  seat: string;
  /** A referee has none. */
  side: string | null;
  /** Empty when none was given. */
  name: string;
  kind: "person" | "computer" | "open";
  level: string | null;
}

export interface Strangers {
  /** Whether it counts for the ratings, once both have fired. */
  rated: boolean;
}

/** How often a seat has gone to another device, by an invite from the server's owner. */
export interface Handovers {
  seat: string;
  count: number;
  /** The last time, in Unix seconds. */
  at: number;
}

/** A whole game, with its secrets disclosed. */
export interface GameRecord<History = any> {
  format: number;
  id: string;
  game: string;
  seats: Occupant[];
  outcome: Outcome | null;
  history: History;
}

/** A person took an open seat. */
export interface JoinedHappening {
  version: number;
  what: "joined";
  seat: string;
}

export interface EndedHappening {
  version: number;
  /** Nobody, in a draw. */
  winner: string | null;
  reason: string;
  what: "ended";
}

/** It comes before whatever the clock played for that seat. */
export interface TimedOutHappening {
  version: number;
  what: "timed-out";
  seat: string;
}

export interface ResignedHappening {
  version: number;
  what: "resigned";
  seat: string;
}

export type CommonHappening =
  JoinedHappening | EndedHappening | TimedOutHappening | ResignedHappening;
