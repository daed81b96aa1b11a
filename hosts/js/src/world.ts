import { as_bytes, as_function, check_options, type Bytes, type NewBytes } from "./arguments.js";
import { invalid, type Problem } from "./errors.js";
import { Link } from "./link.js";
import { WorldMembers, type ArrivalRequest, type Unit } from "./members.g.js";
import { Owned, SLOT, make, whole, type Slot } from "./owned.js";
import { slot_of, type Pack } from "./pack.js";
import type { CombatEvent, Drawables, Input, Move, MoveEnd, Need, Sweep, SweepEnd } from "./types.js";
import { as_list, vector, type Handle, type Table, type Value, type Vector } from "./value.js";

const WORLD_BITS = 1n;

export interface WorldOptions {
  /** By default 0. */
  seed?: number | bigint;
  /** Hears each fault, which is then not thrown. */
  on_fault?: (fault: Problem) => void;
}

/** The whole state of a world at one moment. */
export class Snapshot extends Owned {}

/** A physics library's own `{ x, y, z }` will do for a vector in an answer about the scene. */
function with_vectors(answer: object | undefined): object | undefined {
  const as_vector = (part: unknown) => {
    const { x, y, z } = (part ?? {}) as Partial<Vector>;
    return typeof x === "number" && typeof y === "number" ? vector(x, y, z) : part;
  };
  if (!answer || typeof answer !== "object") return answer;
  return Object.fromEntries(Object.entries(answer).map(([field, part]) => [field, as_vector(part)]));
}

/** An empty list crosses as an empty table, so a hit with no tags gets its list back here. */
export function as_events(list: unknown): CombatEvent[] {
  const events = as_list(list) as CombatEvent[];
  for (const event of events) if (event.tags) event.tags = as_list(event.tags) as string[];
  return events;
}

function start(pack: Slot, options: WorldOptions): Link {
  check_options(options, ["seed", "on_fault"]);
  return new Link(make(pack.module, "world", pack.number, whole(options.seed ?? 0)));
}

/** One fight's state. It has every field and method that the reference lists for `world`. */
export class World extends WorldMembers {
  readonly [SLOT]: Slot;
  readonly #link: Link;

  constructor(pack: Pack, options?: WorldOptions);
  /** @internal */
  constructor(link: Link, options?: WorldOptions);
  constructor(from: Pack | Link, options: WorldOptions = {}) {
    const link = from instanceof Link ? from : start(slot_of(from), options);
    super(link.ask, WORLD_BITS);
    link.keep(this);
    link.on_fault = options.on_fault;
    this[SLOT] = link.slot;
    this.#link = link;
  }

  /** Runs one tick. */
  step(...nothing: []): void {
    if (nothing.length > 0) throw invalid("`step` runs one tick, and takes no arguments");
    this.#link.ask("step");
  }

  /** Gives a player's input, for the next tick. */
  give(input: Input): void {
    this.#link.ask("give", input);
  }

  /** Takes the events so far, oldest first. */
  drain_events(): CombatEvent[] {
    return as_events(this.#link.ask("drain_events"));
  }

  /** Turns on the `explanation` of each hit's and heal's event. It changes nothing in the fight. */
  set_explaining(on: boolean): void {
    this.#link.ask("set_explaining", on);
  }

  /** All that is to be drawn, in one call. */
  drawables(): Drawables {
    const [names, ...columns] = this.#link.ask("drawables") as [unknown, ...Uint8Array<ArrayBuffer>[]];
    const next = () => columns.shift()?.buffer ?? new ArrayBuffer(0);
    const ids = new BigUint64Array(next());
    return {
      count: ids.length,
      ids,
      kinds: new Uint8Array(next()),
      models: new Uint32Array(next()),
      model_names: as_list(names) as string[],
      positions: new Float32Array(next()),
      directions: new Float32Array(next()),
      radii: new Float32Array(next()),
      heights: new Float32Array(next()),
      teams: new Float64Array(next()),
      health: new Float32Array(next()),
      alive: new Uint8Array(next()),
      pitches: new Float32Array(next()),
      tallnesses: new Float32Array(next()),
    };
  }

  /** What the pack's HUDs would show a player. */
  screens(player: number, view: Table = {}): Table[] {
    return as_list(this.#link.ask("screens", player, view)) as Table[];
  }

  /** The handle with these bits. */
  handle(bits: bigint): Handle {
    return this.#link.find(bits);
  }

  /** A fingerprint of the whole state, as 16 hexadecimal digits. */
  hash(): string {
    return this.#link.ask("hash") as string;
  }

  /** Copies the state. Free each one that you are done with, since a rollback makes many. */
  snapshot(): Snapshot {
    return new Snapshot(make(this[SLOT].module, "snapshot", this[SLOT].number));
  }

  /** Goes to a snapshot. One from another pack is matched up by name, which makes a hot reload. */
  restore(snapshot: Snapshot): void {
    this.#link.ask("restore", snapshot[SLOT].number);
  }

  /** The state as bytes to keep, which every platform and every later version opens. */
  save_state(): NewBytes {
    return this.#link.ask("save_state") as NewBytes;
  }

  /** If the bytes are damaged or name content that is missing, the world stays as it was. */
  load_state(bytes: Bytes): void {
    this.#link.ask("load_state", as_bytes("a state", bytes));
  }

  /** Goes on under another pack, as a hot reload does. Its answers stay. If that throws, the world stays as it was. */
  reload(pack: Pack): void {
    this.#link.ask("reload", slot_of(pack).number);
  }

  /** Asks one of the pack's questions, as its scripts do. */
  ask(question: string, ...args: Value[]): Value {
    return this.#link.ask("ask", question, ...args) as Value;
  }

  /**
   * Answers one of the pack's questions from now on, or the engine's `"scene.stand"` or `"scene.route"`. An answer may read
   * fields, and make no other call on this world. If it throws, that is a fault, and the fallback answers.
   */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Only the pack knows what it asks with.
  answer<Given extends any[]>(question: string, answer: (...args: Given) => Value): void {
    as_function("an answer", answer);
    this.#link.take_over("answer", question, (args) => answer(...(args as Given)));
  }

  /** Sweeps the host's own scene from now on. `sweep` gives nothing if nothing is in the way. */
  answer_sweeps(need: Need, sweep: (asked: Sweep) => SweepEnd | undefined): void {
    as_function("a sweep", sweep);
    this.#link.take_over("answer_sweeps", need, (all) =>
      (all as Sweep[]).map((asked) => with_vectors(sweep(asked)) ?? false),
    );
  }

  /** Moves the body of each unit that is `host_moved`, in every tick from now on. */
  answer_moves(move: (asked: Move) => MoveEnd): void {
    as_function("a move", move);
    this.#link.take_over("answer_moves", undefined, (all) =>
      (all as Move[]).map((asked) => with_vectors({ grounded: asked.grounded, ...(move(asked) as Partial<MoveEnd>) })),
    );
  }

  /** From now on, keeps every request, move and answer, for a replay that plays without this program. */
  record(): void {
    this.#link.ask("record");
  }

  /** The replay's bytes that are new since this was last called, to append to its file. They come a second at a time. */
  take_recording(): NewBytes {
    return this.#link.ask("take_recording") as NewBytes;
  }

  /** Ends the recording, and gives the bytes that have not been taken. With none taken, that is the whole file. */
  finish_recording(): NewBytes {
    return this.#link.ask("finish_recording") as NewBytes;
  }

  /** A living unit as bytes to keep, with its items, skills, cooldowns and buffs. */
  export_unit(unit: Unit): NewBytes {
    return this.#link.ask("export_unit", unit) as NewBytes;
  }

  /** If the bytes are damaged or name content that is missing, the world stays as it was. */
  import_unit(bytes: Bytes, arrival?: ArrivalRequest): Unit {
    return this.#link.ask("import_unit", as_bytes("a unit", bytes), arrival) as Unit;
  }

  /** Gives its memory back now. Otherwise that waits until JavaScript collects it. */
  free(): void {
    this[SLOT].free();
  }
}

/** News of one event. */
export interface Prediction {
  /** The same in the two pieces of news of one event. */
  ticket: number;
  certainty: "predicted" | "confirmed" | "cancelled";
  event: CombatEvent;
}

/** Sorts a world's events for a host that rolls back, so that no cue is doubled or lost. */
export class Predictions extends Owned {
  constructor(private readonly world: World) {
    super(make(world[SLOT].module, "predictions"));
  }

  /** Takes the world's events. Call it after every step, those played again included. */
  observe(): void {
    this[SLOT].call("predictions.observe", [this.world[SLOT].number]);
  }

  /** Says that no rollback will undo this tick, or any before it. */
  confirm(tick: number): void {
    this[SLOT].call("predictions.confirm", [tick]);
  }

  /** Takes the news so far, oldest first. */
  drain(): Prediction[] {
    const handles = { find: (bits: bigint) => this.world.handle(bits) };
    const news = as_list(this[SLOT].call("predictions.drain", [], handles).value) as Prediction[];
    as_events(news.map(({ event }) => event));
    return news;
  }
}
