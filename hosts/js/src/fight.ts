// Whole matches: played by bots, reported, saved, recorded and replayed.
import { as_bytes, check_options, type Bytes, type NewBytes } from "./arguments.js";
import { Link } from "./link.js";
import type { Module } from "./module.js";
import { Owned, Slot, engine, whole } from "./owned.js";
import { slot_of, type Pack } from "./pack.js";
import type { CombatEvent, Input, Report } from "./types.js";
import { as_list } from "./value.js";
import { World, as_events, type WorldOptions } from "./world.js";

export interface FightOptions extends WorldOptions {
  /** By default the game's own. */
  scenario?: string;
  /** Whether to keep a replay, for `finish_recording`. It holds only inputs, so its world refuses any other change. */
  record?: boolean;
  /** A save to go on from, in place of a scenario and a seed. */
  save?: Bytes;
}

class Match extends Owned {
  readonly world: World;
  protected readonly ask: (name: string, ...args: unknown[]) => unknown;

  protected constructor(module: Module, kind: string, call: string, args: unknown[], options: WorldOptions) {
    const { value, faults } = module.call(call, args);
    const link = new Link(new Slot(module, value as number));
    super(link.slot);
    this.world = new World(link, options);
    this.ask = (name, ...args) => link.call(`${kind}.${name}`, args);
    link.report(faults, this);
  }

  /** Those of the last tick. */
  events(): CombatEvent[] {
    return as_events(this.ask("events"));
  }

  /** The totals so far. */
  report(): Report {
    return JSON.parse(this.ask("report") as string) as Report;
  }
}

/** A scenario being played. Step it, and not its world. */
export class Fight extends Match {
  constructor(pack: Pack, options: FightOptions = {}) {
    check_options(options, ["seed", "scenario", "record", "save", "on_fault"]);
    const { seed = 0, scenario, record, save } = options;
    const { module, number } = slot_of(pack);
    const args = save ? [number, as_bytes("a save", save)] : [number, whole(seed), scenario, record];
    super(module, "fight", save ? "new.resumed_fight" : "new.fight", args, options);
  }

  /** What the scenario's bot would do for one player, or else for all. */
  think(player?: number): Input[] {
    return as_list(player === undefined ? this.ask("think") : this.ask("think", player)) as Input[];
  }

  /** Runs one tick with these inputs. If one is wrong, it throws and changes nothing. */
  step(inputs: Input[] = []): void {
    this.ask("step", ...inputs);
  }

  /** A save, which `fracas run --load` and the workbench open too. */
  save(): NewBytes {
    return this.ask("save") as NewBytes;
  }

  /** Ends the recording, and gives the replay's file. */
  finish_recording(): NewBytes {
    return this.ask("finish_recording") as NewBytes;
  }
}

/** A replay being played. It carries its own pack. */
export class Playback extends Match {
  static async open(replay: Bytes, options: Pick<WorldOptions, "on_fault"> = {}): Promise<Playback> {
    check_options(options, ["on_fault"]);
    return new Playback(await engine(), "playback", "new.playback", [as_bytes("a replay", replay)], options);
  }

  /** How many it has in all. */
  get ticks(): number {
    return this.ask("ticks") as number;
  }

  /** Plays one tick, and gives false at the end. It throws if the fight differs from the recording. */
  step(): boolean {
    return this.ask("step") as boolean;
  }

  /** Goes to a tick, earlier or later. */
  seek(tick: number): void {
    this.ask("seek", tick);
  }

  /** For a replay from other rules: where today's have parted from it. */
  departures(): string[] {
    return as_list(this.ask("departures")) as string[];
  }
}
