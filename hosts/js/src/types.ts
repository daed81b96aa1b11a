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
