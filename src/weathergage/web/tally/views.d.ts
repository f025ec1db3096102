// Written by `python -m scripts.client_types`. To change a type, change it in Python.

export interface View {
  phase: "moving" | "shooting" | "over";
  turn: number;
  /** How many phases have been ended. */
  period: number;
  rules: RuleBook;
  classes: Record<string, Card>;
  ships: (Model | KnownShip)[];
  torpedoes: Running[];
  reports: WordedReport[];
  /** For referees, and for everyone at the end. */
  entries?: LoggedEntry[];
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

export interface Model {
  class: string;
  name: string;
  side: string;
  captain: string;
  length: number;
  beam: number;
  status: "afloat" | "wrecked" | "sailed";
}

/** A ship whose card this seat may read. The tally hears no orders, so `speed` is her best. */
export interface KnownShip {
  class: string;
  name: string;
  side: string;
  captain: string;
  length: number;
  beam: number;
  status: "afloat" | "wrecked" | "sailed";
  damage: number;
  speed: number;
  top_speed: number;
  /** In action, for each battery. */
  guns: number[];
  /** Whether each still stands, for each battery. */
  mounts: boolean[][];
  torpedoes: number;
}

/** The torpedoes of one launch that are still in the water. */
export interface Running {
  /** The number of its entry, for those who see the log. */
  launch?: number;
  by: string;
  count: number;
  moves_left: number;
}

/** A report's figures, and the same in English. */
export interface WordedReport {
  ship: string;
  period: number;
  /** If not, it comes of ending the period before. */
  correction: boolean;
  shell_hits?: number;
  torpedo_hits?: number;
  damage?: DamageChange;
  status?: "afloat" | "wrecked" | "sailed";
  top_speed?: Shift;
  batteries?: BatteryChange[];
  torpedoes_left?: number;
  heading: string;
  line: string;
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

/** An entry, with when it was made and whether it counts. Its words are in English. */
export interface LoggedEntry {
  by?: string;
  target?: string;
  battery?: number;
  range?: number;
  armour?: "belt" | "deck";
  count?: number;
  launch?: number;
  undoes?: number;
  nth?: number;
  penetrated?: boolean;
  damage?: number;
  shell?: ShellFigures;
  torpedo?: TorpedoFigures;
  note?: string;
  doubt?: Doubt;
  entry: number;
  type: "hits" | "torpedo" | "launch" | "adjust" | "sail" | "undo";
  referee: string;
  period: number;
  undone: boolean;
  turn: number;
  phase: "moving" | "shooting";
  what: string;
  working?: string;
  caution?: string;
  status: "pending" | "counted" | "undone";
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

/** A ship leaves the floor, or a correction puts her back. */
export interface FateHappening {
  version: number;
  what: "wrecked" | "sailed" | "restored";
  ship: string;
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
  | JoinedHappening
  | EndedHappening;

export interface History {
  rules: RuleBook;
  classes: Record<string, Card>;
  /** As they began. */
  ships: KnownShip[];
  changes: RecordedChange[];
  entries: LoggedEntry[];
}

/** The end of a phase, or a correction, and what it did to the cards. */
export interface RecordedChange {
  turn: number;
  phase: "moving" | "shooting";
  type: "entered" | "phase-ended" | "phase-reopened" | "ended";
  ships: Record<string, ShipChange>;
  reports: WordedReport[];
}

export interface ShipChange {
  damage: number;
  speed: number;
  top_speed: number;
  /** In action, for each battery. */
  guns: number[];
  /** Whether each still stands, for each battery. */
  mounts: boolean[][];
  torpedoes: number;
  status: "afloat" | "wrecked" | "sailed";
}
