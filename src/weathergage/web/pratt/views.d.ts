// Written by `python -m scripts.client_types`. To change a type, change it in Python.

/** Ships are known by name. One that is not seen is not listed, and the order means nothing. */
export interface View {
  visibility?: number;
  land?: number[][][];
  smoke?: boolean;
  collisions?: boolean;
  otherwise?: string;
  title: string;
  briefing: string;
  briefings?: Record<string, string>;
  scenario: string | null;
  floor: number[];
  last_turn: number;
  aiming: "assisted" | "by-eye";
  /** It has `merchants`, `smoke` and `collisions` only if they are known to be in use. */
  rules: RuleBook;
  phase: "moving" | "shooting" | "over";
  turn: number;
  sighting: "plain" | "lookouts";
  /** The undamaged cards. Every listed ship's is here, and every contact's. */
  classes: Record<string, Card>;
  ships: Ship[];
  contacts: Contact[];
  clouds: Cloud[];
  /** This side's own, until the end. */
  objectives: Objective[];
  torpedoes: Torpedo[];
  torpedo_hits: SeenTorpedoHit[];
  tees: Tee[];
  tees_turn: number | null;
  /** This seat's moves or arrows for this phase, by ship, once it has given them. */
  orders: Record<string, any> | null;
  last_orders: LastOrders;
  log: Salvo[];
  resigned: string[];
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

/** A ship where she seems to be. Until the end, only her captain is told her condition. */
export interface Ship {
  class: string;
  name: string;
  side: string;
  captain: string;
  length: number;
  beam: number;
  status: "expected" | "afloat" | "wrecked" | "sailed";
  x: number;
  y: number;
  heading: number;
  /** Where she was seen before the latest move. */
  before: Pose | null;
  /** As the battle began. Known to her own side. */
  division?: string | null;
  /** While she is expected, the turn in which she will be put at this pose. */
  arrives?: number;
  /** Where visibility is limited: she fired in the last measuring, and is seen from afar. */
  flashes?: boolean;
  /** Where the battle allows it, the moves in which she can still make smoke. */
  smoke?: number;
  damage?: number;
  speed?: number;
  top_speed?: number;
  guns?: number[];
  mounts?: boolean[][];
  torpedoes?: number;
}

export interface Pose {
  x: number;
  y: number;
  heading: number;
}

/** An enemy that is out of sight, where she seemed to be when last seen. */
export interface Contact {
  class: string;
  x: number;
  y: number;
  heading: number;
  name: string;
  length: number;
  beam: number;
  turn: number;
}

/** The smoke of one move, about a track. It was made in `turn`, and stands `until` one ends. */
export interface Cloud {
  track: number[][];
  turn: number;
  until: number;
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

export interface Torpedo {
  x: number;
  y: number;
  bearing: number;
  by: string | null;
  moves_left: number;
}

export interface SeenTorpedoHit {
  by: string | null;
  hit: string;
}

/** Where a shell fell. The firer's side is told its range and fall; her captain, its arrow. */
export interface Tee {
  x: number;
  y: number;
  by: string | null;
  hit: string | null;
  range?: number;
  fall?: "over" | "short" | null;
  arrow?: number;
}

export interface LastOrders {
  move: Record<string, MoveOrder>;
  shoot: Record<string, ArrowOrder[]>;
}

export interface MoveOrder {
  speed?: number;
  turns?: number[];
  torpedoes?: number[];
  smoke?: boolean;
}

export interface ArrowOrder {
  bearing: number;
  range: number;
  battery?: number;
  shells?: number;
  interval?: number;
}

/** A line of a captain's log. */
export interface Salvo {
  turn: number;
  by: string;
  battery: number;
  bearing: number;
  range: number;
  interval: number;
  shells: number;
  hits: Record<string, number>;
  /** The range of each shell that hit. */
  hit_at: number[];
  over: number;
  short: number;
  /** Each enemy that it hit, where she then truly lay. */
  found: Record<string, Pose>;
}

/** The ships moved, and the torpedoes ran. What came of it follows. */
export interface MovedHappening {
  version: number;
  turn: number;
  what: "moved";
  ships: Record<string, Passage>;
  torpedoes: Run[];
}

export interface Passage {
  from: Pose | null;
  to: Pose;
}

/** One move of a torpedo. */
export interface Run {
  from: Point;
  to: Point;
  by: string | null;
  bearing: number;
  hit: string | null;
  moves_left: number;
}

export interface Point {
  x: number;
  y: number;
}

/** The shells fell, where the view's tees and log say. What came of it follows. */
export interface MeasuredHappening {
  version: number;
  turn: number;
  what: "measured";
  /** Whether this seat was asked for shooting orders, and so had time to take in the move. */
  asked: boolean;
}

/** Told for as many turns as the log covers. */
export interface TorpedoHitHappening {
  version: number;
  turn: number;
  what: "torpedo-hit";
  by: string | null;
  ship: string;
}

export interface HitHappening {
  version: number;
  turn: number;
  what: "hit";
  by: string | null;
  ship: string;
  shells: number;
}

/** What one phase cost a ship of this seat's. */
export interface DamagedHappening {
  version: number;
  turn: number;
  what: "damaged";
  ship: string;
  damage: number;
  knots: number;
  /** How many were lost, for each battery. */
  guns: number[];
  /** Which were lost, for each battery. */
  mounts: number[][];
  tubes: number;
}

export interface WreckedHappening {
  version: number;
  turn: number;
  what: "wrecked";
  ship: string;
}

export interface SailedHappening {
  version: number;
  turn: number;
  what: "sailed";
  ship: string;
}

/** That she is wrecked is told next. */
export interface AgroundHappening {
  version: number;
  turn: number;
  what: "aground";
  ship: string;
}

export interface CollidedHappening {
  version: number;
  turn: number;
  what: "collided";
  ship: string;
  /** Null if she was not seen. */
  other: string | null;
}

/** Told to her own side. The enemy may sight her. */
export interface ArrivedHappening {
  version: number;
  turn: number;
  what: "arrived";
  ship: string;
}

export interface SightedHappening {
  version: number;
  turn: number;
  what: "sighted";
  ship: string;
}

/** She is now one of the view's contacts. */
export interface LostSightHappening {
  version: number;
  turn: number;
  what: "lost-sight";
  ship: string;
}

export interface CaptainResigned {
  version: number;
  what: "resigned";
  seat: string;
  turn: number;
  phase: "moving" | "shooting";
  heir: string | null;
  /** Those in play that passed to the heir. */
  ships: string[];
}

export interface CaptainTimedOut {
  version: number;
  what: "timed-out";
  seat: string;
  turn: number;
  phase: "moving" | "shooting";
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
  | MovedHappening
  | MeasuredHappening
  | TorpedoHitHappening
  | HitHappening
  | DamagedHappening
  | WreckedHappening
  | SailedHappening
  | AgroundHappening
  | CollidedHappening
  | ArrivedHappening
  | SightedHappening
  | LostSightHappening
  | CaptainResigned
  | CaptainTimedOut
  | JoinedHappening
  | EndedHappening;

export interface History {
  visibility?: number;
  land?: number[][][];
  smoke?: boolean;
  collisions?: boolean;
  otherwise?: string;
  title: string;
  briefing: string;
  briefings?: Record<string, string>;
  scenario: string | null;
  floor: number[];
  last_turn: number;
  aiming: "assisted" | "by-eye";
  /** It has `merchants`, `smoke` and `collisions` only if they are known to be in use. */
  rules: RuleBook;
  sighting: "plain" | "lookouts";
  classes: Record<string, Card>;
  ships: StartingShip[];
  turns: Turn[];
  resignations: Resignation[];
  /** A record of format 1 may lack them. */
  time_outs?: TimeOut[];
  objectives?: Objective[];
  /** In a battle that can hide a ship, each side's, for each of the `turns`. */
  pictures?: Record<string, TurnPictures[]>;
}

export interface StartingShip {
  class: string;
  name: string;
  side: string;
  captain: string;
  length: number;
  beam: number;
  status: "expected" | "afloat" | "wrecked" | "sailed";
  x: number;
  y: number;
  heading: number;
  damage: number;
  speed: number;
  top_speed: number;
  /** In action, for each battery. */
  guns: number[];
  /** Whether each still stands, for each battery. */
  mounts: boolean[][];
  torpedoes: number;
  arrives?: number;
}

export interface Turn {
  turn: number;
  move: Record<string, MoveOrder>;
  moved: Record<string, ShipState>;
  torpedoes: RecordedRun[];
  torpedo_hits: TorpedoHit[];
  arrows: Shot[];
  ships: Record<string, ShipState>;
  aground?: string[];
  collisions?: Collision[];
  /** The smoke that was made in this move. */
  clouds?: Cloud[];
}

export interface ShipState {
  x: number;
  y: number;
  heading: number;
  damage: number;
  speed: number;
  top_speed: number;
  /** In action, for each battery. */
  guns: number[];
  /** Whether each still stands, for each battery. */
  mounts: boolean[][];
  torpedoes: number;
  status: "expected" | "afloat" | "wrecked" | "sailed";
  captain: string;
}

/** One move of a torpedo. */
export interface RecordedRun {
  from: number[];
  x: number;
  y: number;
  by: string;
  bearing: number;
  moves_left: number;
  hit: string | null;
}

export interface TorpedoHit {
  nth: number;
  share: string;
  damage: number;
  by: string;
  hit: string;
}

/** An arrow as it was measured. */
export interface Shot {
  /** The ship that it seems to have been meant for. */
  target: string | null;
  true_range: number | null;
  /** Of the middle of the ladder; positive is over. */
  error: number | null;
  by: string;
  captain: string;
  battery: number;
  calibre: number;
  bearing: number;
  range: number;
  interval: number;
  shells: RecordedShell[];
}

/** A hit has the angle at which it met the keel, and what it did. */
export interface RecordedShell {
  x: number;
  y: number;
  range: number;
  hit: string | null;
  fall: "over" | "short" | null;
  angle?: number;
  armour?: "belt" | "deck";
  thickness?: number;
  pierces_to?: number | null;
  penetrated?: boolean;
  damage?: number;
  on_warship?: number;
}

/** Two ships, and the damage to each. */
export interface Collision {
  ships: string[];
  damage: number[];
}

/** A record of format 1 may lack the phase, and the ships that passed to the heir. */
export interface Resignation {
  turn: number;
  phase?: "moving" | "shooting";
  seat: string;
  heir: string | null;
  ships?: string[];
}

export interface TimeOut {
  turn: number;
  phase: "moving" | "shooting";
  seat: string;
}

/** The battle may end before a turn's measuring. */
export interface TurnPictures {
  began: SidePicture;
  moved: SidePicture;
  measured?: SidePicture;
}

/** What one side saw at a moment, besides its own ships, and what it was told of the phase. */
export interface SidePicture {
  enemies: Record<string, Pose>;
  contacts: Contact[];
  torpedoes: Torpedo[];
  tees: Tee[];
  happenings: (
    | MovedHappening
    | MeasuredHappening
    | TorpedoHitHappening
    | HitHappening
    | DamagedHappening
    | WreckedHappening
    | SailedHappening
    | AgroundHappening
    | CollidedHappening
    | ArrivedHappening
    | SightedHappening
    | LostSightHappening
    | CaptainResigned
    | CaptainTimedOut
  )[];
}
