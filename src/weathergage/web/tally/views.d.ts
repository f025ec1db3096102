// Written by `python -m scripts.client_types`. To change a type, change it in Python.

export interface View {
  visibility?: number;
  land?: number[][][];
  smoke?: boolean;
  collisions?: boolean;
  otherwise?: string;
  title?: string;
  briefing?: string;
  floor?: number[];
  room?: number[];
  last_turn?: number;
  refereed: boolean;
  phase: "moving" | "shooting" | "over";
  turn: number;
  /** How many phases have been ended. */
  period: number;
  rules: RuleBook;
  classes: Record<string, Card>;
  ships: (Listed | KnownShip)[];
  torpedoes: Running[];
  reports: NumberedReport[];
  briefings: Record<string, string>;
  /** Like the briefings, a captain has only his own side's until the end. */
  objectives: Objective[];
  /** For those who write, and for everyone at the end. */
  entries?: LoggedEntry[];
  reserve?: SpareShip[];
  /** For those who write, once the rules say that the battle is decided. */
  verdict?: Outcome;
  honours?: Honours[];
  happenings: Happening[];
}

/**
 * Laid out as data/rules.toml is, which explains each figure. Stored books lack any key that
 * is added, so it needs a default here that plays as they did.
 */
export interface RuleBook {
  scale: Scale;
  tape?: Tape;
  hull: HullRules;
  points: PointsRules;
  cards: CardRules;
  moving: MovingRules;
  torpedoes: TorpedoRules;
  shooting: ShootingRules;
  armour: ArmourRules;
  guns: Record<string, GunRow>;
  torpedo_damage: Record<string, string[]>;
  lookouts: LookoutRules;
  ending: EndingRules;
  merchants?: MerchantRules;
  smoke?: SmokeRules;
  collisions?: CollisionRules;
}

export interface Scale {
  model: number;
  knot: number;
  range_factor: number;
}

export interface Tape {
  unit: "in" | "cm";
}

export interface HullRules {
  full_beam: number;
  length_base: number;
  length_per_knot: number;
  beam_share: number;
}

export interface PointsRules {
  gun: number;
  tube: number;
  armour: number;
  plane: number;
  mine: number;
  knot: number;
  base: number;
  ton: number;
}

export interface CardRules {
  single_mounts: boolean;
  damage_step: number;
}

export interface MovingRules {
  least_speed: number;
  greatest_turn: number;
}

export interface TorpedoRules {
  run: number;
  moves: number;
}

export interface ShootingRules {
  interval: number;
  beyond: number;
}

export interface ArmourRules {
  broadside: number;
  unpenetrated: number;
  reach: number;
  ratio: number;
}

export interface GunRow {
  damage: number;
  range: number;
}

export interface LookoutRules {
  first_error: number;
  memory: number;
  fresh_error: number;
  across: number;
  heading_step: number;
}

export interface EndingRules {
  quiet_turns: number;
  margin: number;
}

export interface MerchantRules {
  shell_damage: number;
}

export interface SmokeRules {
  moves: number;
  spread: number;
  clear_astern: number;
  turns: number;
}

export interface CollisionRules {
  tons: number;
}

export interface Card {
  name: string;
  tons: number;
  top_speed: number;
  length: number;
  beam: number;
  batteries: CardBattery[];
  tubes: number;
  belt: number;
  deck: number;
  turret: number;
  planes: number;
  mines: number;
  aa: number;
  points: number;
  rows: Row[];
  merchant?: boolean;
}

/** A range of 0 means that it cannot fire. */
export interface CardBattery {
  calibre: number;
  mounts: number[];
  guns?: number;
  damage: number;
  range: number;
}

/** One effect, which applies once damage reaches the figure. */
export interface Row {
  damage: number;
  speed?: number;
  battery?: number;
  tube?: boolean;
  wrecked?: boolean;
}

export interface Listed {
  class: string;
  name: string;
  side: string;
  captain: string;
  length: number;
  beam: number;
  status: "expected" | "afloat" | "wrecked" | "sailed";
  /** The turn, of a reinforcement. */
  arrives?: number;
  /** Where a reinforcement is to be put, for her side and the referees. */
  start?: Pose;
  /** For those who write: the first period in which she is on the floor. */
  since?: number;
  /** And the first in which she no longer is. */
  until?: number | null;
}

export interface Pose {
  x: number;
  y: number;
  heading: number;
}

/** A ship whose card this seat may read. The tally hears no orders, so `speed` is her best. */
export interface KnownShip {
  class: string;
  name: string;
  side: string;
  captain: string;
  length: number;
  beam: number;
  status: "expected" | "afloat" | "wrecked" | "sailed";
  /** The turn, of a reinforcement. */
  arrives?: number;
  /** Where a reinforcement is to be put, for her side and the referees. */
  start?: Pose;
  /** For those who write: the first period in which she is on the floor. */
  since?: number;
  /** And the first in which she no longer is. */
  until?: number | null;
  damage: number;
  speed: number;
  top_speed: number;
  /** In action, for each battery. */
  guns: number[];
  /** Whether each still stands, for each battery. */
  mounts: boolean[][];
  torpedoes: number;
  torpedoes_taken: number;
}

/** The torpedoes of one launch that are still in the water. */
export interface Running {
  /** The number of its entry, for those who see the log. */
  launch?: number;
  by: string;
  count: number;
  moves_left: number;
}

export interface NumberedReport {
  ship: string;
  period: number;
  /** If not, it comes of ending the period before. */
  correction: boolean;
  shell_hits?: number;
  torpedo_hits?: number;
  collided?: boolean;
  aground?: boolean;
  damage?: DamageChange;
  status?: "afloat" | "wrecked" | "sailed";
  top_speed?: Shift;
  batteries?: BatteryChange[];
  torpedoes_left?: number;
  heading: string;
  line: string;
  /** Among that ship's, from 1. */
  number: number;
  /** It has been read out, or shown to her captain. */
  told: boolean;
}

export interface DamageChange {
  was: number;
  now: number;
  points: number;
}

export interface Shift {
  was: number;
  now: number;
}

/** Of its guns in action. Mounts are numbered from 1, so that a paper card can follow. */
export interface BatteryChange {
  was: number;
  now: number;
  calibre: number;
  mounts: number[];
}

export interface Objective {
  side: string;
  goal: "sink" | "escape";
  ships: string[];
  count: number;
  edge: "north" | "east" | "south" | "west" | null;
  /** Those of its ships that have been sunk, or have escaped, as it asks. */
  done: string[];
  /** Those that are known to have left the floor in some other way. */
  lost: string[];
}

/** An entry, with when it was made and whether it counts. Its words are in English. */
export interface LoggedEntry {
  by?: string;
  target?: string;
  battery?: number;
  range?: number;
  /** In place of a range: whether it was inside that at which the gun pierces the plate. */
  within?: boolean;
  armour?: "belt" | "deck";
  count?: number;
  launch?: number;
  undoes?: number;
  nth?: number;
  penetrated?: boolean;
  damage?: number;
  /** In a collision, to the ship that is named in `by`. */
  damage_to_other?: number;
  edge?: "north" | "east" | "south" | "west";
  side?: string;
  captain?: string;
  shell?: ShellFigures;
  torpedo?: TorpedoFigures;
  note?: string;
  label?: string;
  doubt?: Doubt;
  entry: number;
  type:
    | "hits"
    | "torpedo"
    | "launch"
    | "collision"
    | "aground"
    | "sail"
    | "adjust"
    | "enlist"
    | "transfer"
    | "undo";
  /** Whoever made it. */
  referee: string;
  period: number;
  undone: boolean;
  /** Its period has yet to begin. */
  early?: boolean;
  /** A ship that it would harm had already left the floor. */
  missed?: boolean;
  /** The ship that was to fire it had. */
  unfired?: boolean;
  turn: number;
  phase: "moving" | "shooting";
  what: string;
  working?: string;
  caution?: string;
  status: "pending" | "counted" | "undone";
  /** It does nothing, since one of its ships had left the floor. */
  void?: boolean;
}

/** What one shell of an entry does, and the gun that it came from. */
export interface ShellFigures {
  armour: "belt" | "deck";
  thickness: number;
  pierces_to: number | null;
  penetrated: boolean;
  damage: number;
  /** What it would have done, had she not been a merchant. */
  on_warship?: number;
  calibre: number;
  full_damage: number;
}

/** The share of her points that a ship of her tonnage loses. */
export interface TorpedoFigures {
  share: string;
  tons: number;
  points: number;
}

/** More hits have been entered for a battery in one phase than it has guns. */
export interface Doubt {
  hits: number;
  guns: number;
}

/** One of the club's reserve, as she may be enlisted. */
export interface SpareShip {
  name: string;
  ship: string | Record<string, any>;
  side?: string;
  captain?: string;
  damage?: number;
}

export interface Outcome {
  /** Nobody, in a draw. */
  winner: string | null;
  reason: string;
}

/** What a captain did to the enemy. Damage beyond that which wrecked a ship does not count. */
export interface Honours {
  captain: string;
  side: string;
  damage: number;
  shell_hits: number;
  torpedo_hits: number;
  /** The ships that this captain hit in the phase that wrecked them. */
  sunk: string[];
}

/** For those who see the log. */
export interface EnteredHappening {
  version: number;
  what: "entered";
  entry: number;
  referee: string;
}

/** It names the phase that was ended, or that is open again. */
export interface PhaseHappening {
  version: number;
  turn: number;
  phase: "moving" | "shooting";
  what: "phase-ended" | "phase-reopened";
}

/** For her captain and the referees. */
export interface CardChangedHappening {
  version: number;
  ship: string;
  period: number;
  /** If not, it comes of ending the period before. */
  correction: boolean;
  shell_hits?: number;
  torpedo_hits?: number;
  collided?: boolean;
  aground?: boolean;
  damage?: DamageChange;
  status?: "afloat" | "wrecked" | "sailed";
  top_speed?: Shift;
  batteries?: BatteryChange[];
  torpedoes_left?: number;
  what: "card-changed";
}

export interface LaunchedHappening {
  version: number;
  what: "launched";
  by: string;
  count: number;
}

/** A ship comes onto the floor or leaves it. A correction restores her. */
export interface FateHappening {
  version: number;
  what: "arrived" | "aground" | "wrecked" | "sailed" | "restored";
  ship: string;
}

export interface CollidedHappening {
  version: number;
  what: "collided";
  ship: string;
  other: string;
}

export interface CommandHappening {
  version: number;
  what: "enlisted" | "transferred";
  ship: string;
  captain: string;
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
  | EnteredHappening
  | PhaseHappening
  | CardChangedHappening
  | LaunchedHappening
  | FateHappening
  | CollidedHappening
  | CommandHappening
  | JoinedHappening
  | EndedHappening;

export interface History {
  rules: RuleBook;
  classes: Record<string, Card>;
  /** As they began. */
  ships: KnownShip[];
  changes: RecordedChange[];
  entries: LoggedEntry[];
  honours: Honours[];
}

/** The end of a phase, or a correction, and what it did to the cards. */
export interface RecordedChange {
  turn: number;
  phase: "moving" | "shooting";
  type: "entered" | "phase-ended" | "phase-reopened" | "ended";
  /** Among them any that has just been enlisted. */
  ships: Record<string, KnownShip>;
  /** Those whose enlisting was undone. */
  withdrawn?: string[];
  reports: WordedReport[];
}

/** A report's figures, and the same in English. */
export interface WordedReport {
  ship: string;
  period: number;
  /** If not, it comes of ending the period before. */
  correction: boolean;
  shell_hits?: number;
  torpedo_hits?: number;
  collided?: boolean;
  aground?: boolean;
  damage?: DamageChange;
  status?: "afloat" | "wrecked" | "sailed";
  top_speed?: Shift;
  batteries?: BatteryChange[];
  torpedoes_left?: number;
  heading: string;
  line: string;
}
