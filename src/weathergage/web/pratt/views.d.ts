// Written by `python -m scripts.client_types`. To change a type, change it in Python.

export interface View {
  happenings: Happening[];
  [key: string]: any;
}

/** It comes before whatever the clock played for that seat. */
export interface TimedOutHappening {
  version: number;
  what: "timed-out";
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

export type Happening = TimedOutHappening | JoinedHappening | EndedHappening;

export interface History {
  [key: string]: any;
}
