// What a world gives its host.
import type { EventKind, Unit } from "./members.g.js";
import type { Handle, Table, Value, Vector } from "./value.js";

/** Something that happened. The manual's page on concepts says what each kind's fields hold. */
export interface CombatEvent {
  tick: number;
  sequence: number;
  kind: EventKind;
  subject: Handle;
  name: string;
  source?: Unit;
  target?: Unit;
  skill?: string;
  position: Vector;
  /** For a hit: where it struck, on which part of the body, with what tags, and how much of `amount` each channel made up. */
  place?: Vector;
  part?: string;
  tags?: string[];
  channels?: Record<string, number>;
  amount: number;
  excess: number;
  reason: string;
  team?: number;
  friendly: boolean;
  could_crit: boolean;
  data: Table;
  /** How a hit's number came about, while the world is explaining. */
  explanation?: string;
  causes?: string[];
}

/** A change to one player's input. */
export interface Input {
  player: number;
  name: string;
  value: Value;
  /** Whether it is a press, which lasts for one tick, and no new level. */
  is_press?: boolean;
}

/** The areas, then the units and corpses, then the bullets. Each array is a copy, with an item or a pair for each thing. */
export interface Drawables {
  count: number;
  /** `world.handle` turns one into a handle. */
  ids: BigUint64Array;
  /** As in `KINDS`. */
  kinds: Uint8Array;
  /** Places in `model_names`. */
  models: Uint32Array;
  model_names: string[];
  /** x and y. */
  positions: Float32Array;
  /** x and y. */
  directions: Float32Array;
  radii: Float32Array;
  heights: Float32Array;
  /** NaN for none. */
  teams: Float64Array;
  /** For a unit, the share of its health that it has. Otherwise 1. */
  health: Float32Array;
  /** 0 only for a corpse. */
  alive: Uint8Array;
  /** In three dimensions, how much of a bullet's or an area's direction is upward, from -1 to 1. */
  pitches: Float32Array;
  /** In three dimensions, a unit's tallness. Otherwise 0. */
  tallnesses: Float32Array;
}

/** What one skill did for one team. */
export interface Tally {
  team: number | null;
  skill: string;
  casts: number;
  hits: number;
  could_crit: number;
  crits: number;
  damage: number;
  overkill: number;
  healing: number;
  kills: number;
  friendly_damage: number;
  friendly_kills: number;
}

/** As `fracas run --json` prints it. */
export interface Report {
  scenario: string;
  seed: number;
  ticks: number;
  seconds: number;
  hash: string;
  outcome: string | null;
  damage: number;
  kills: number;
  faults: number;
  skills: Tally[];
}

/** What the engine sweeps the host's scene for. */
export type Need = "walls" | "sight" | "ground";

/** A ball's move through the host's scene. In a flat game z is the height. */
export interface Sweep {
  /** The bullet, area or unit that it is for, or else the world. */
  subject: Handle;
  from: Vector;
  to: Vector;
  /** At 0 it is a ray. */
  radius: number;
  layer: "ground" | "air";
}

export interface SweepEnd {
  /** Where the ball's centre is when it first touches something. */
  center: Vector;
  /** The way out of that. */
  normal: Vector;
}

export interface MoveEnd {
  /** Where its feet end. */
  to: Vector;
  /** Whether it then stands on something. */
  grounded: boolean;
}

/** One tick's move of a unit that the host moves. `to` and `grounded` are as they would be with nothing in the way. */
export interface Move extends MoveEnd {
  unit: Unit;
  /** Where its feet are. After a teleport or a rollback, the host's body is to be put here first. */
  from: Vector;
  /** Its walk, its forced moves and its fall together, in metres a second. */
  velocity: Vector;
}
