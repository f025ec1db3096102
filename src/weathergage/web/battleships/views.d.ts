// Written by `python -m scripts.client_types`. To change a type, change it in Python.

export interface View {
  variant: string;
  size: number;
  lengths: Record<string, number>;
  touching: boolean;
  salvo: boolean;
  named_hits: boolean;
  extra_shot: boolean;
  phase: "placing" | "firing" | "over";
  starts: string;
  placed: string[];
  /** How many squares this side's next turn must name. */
  allowance: number;
  shots: Shot[];
  incoming: Shot[];
  /** Each ship's run, such as "A1-E1", once they are placed. A spectator has no fleet. */
  fleet?: Record<string, string> | null;
  /** Both, when the game is over. */
  fleets?: Record<string, Record<string, string> | null>;
  happenings: Happening[];
}

/** A square and its answer, which both sides hear. */
export interface Shot {
  square: string;
  result: "miss" | "hit" | "sunk";
  ship?: string;
  /** Shots called together share one. */
  volley: number;
}

export interface PlacedHappening {
  version: number;
  what: "placed";
  side: string;
}

export interface FiredHappening {
  version: number;
  what: "fired";
  side: string;
  shots: Shot[];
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

export type Happening =
  | PlacedHappening
  | FiredHappening
  | TimedOutHappening
  | ResignedHappening
  | JoinedHappening
  | EndedHappening;

export interface History {
  variant: string;
  size: number;
  lengths: Record<string, number>;
  touching: boolean;
  salvo: boolean;
  named_hits: boolean;
  extra_shot: boolean;
  starts: string;
  fleets: Record<string, Record<string, string> | null>;
  shots: RecordedShot[];
}

export interface RecordedShot {
  square: string;
  result: "miss" | "hit" | "sunk";
  ship?: string;
  /** Shots called together share one. */
  volley: number;
  by: string;
}
