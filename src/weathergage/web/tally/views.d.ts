// Written by `python -m scripts.client_types`. To change a type, change it in Python.

export interface View {
  happenings: Happening[];
  [key: string]: any;
}

/**
 * Something that has just happened, as one seat may know it: a code in `what`, and figures.
 * `version` is that of the envelope which first told of it. Several may share one.
 */
export interface BaseHappening {
  version: number;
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

export type Happening = BaseHappening | JoinedHappening | EndedHappening;

export interface History {
  [key: string]: any;
}
