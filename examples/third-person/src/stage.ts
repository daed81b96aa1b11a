// One level being played: its fight, its physics and its picture.
import { World, vector, type CombatEvent, type Pack, type Unit } from "fracas";
import { Vector3 } from "three";
import type { Controls } from "./controls";
import type { Level } from "./levels";
import { Physics, to_three } from "./physics";
import { View } from "./view";

/** What goes through a door. */
export interface Baggage {
  /** From `export_unit`. With none, the hero is new. */
  hero?: Uint8Array;
  grenades: number;
}

export class Stage {
  readonly world: World;
  readonly hero: Unit;
  readonly physics: Physics;
  readonly view: View;
  grenades: number;

  constructor(
    pack: Pack,
    readonly level: Level,
    baggage: Baggage,
  ) {
    const world = new World(pack, { seed: Date.now(), on_fault: (fault) => console.error(fault.message) });
    this.world = world;
    this.grenades = baggage.grenades;
    this.view = new View(level);
    this.physics = new Physics(level.blocks);
    this.physics.serve(world);
    world.answer("grenades_left", () => this.grenades);
    world.record();

    const position = vector(...level.start);
    this.hero = baggage.hero
      ? world.import_unit(baggage.hero, { position })
      : world.spawn("hero", { team: 1, player: 1, position });
    for (const { model, at } of level.foes) world.spawn(model, { team: 2, position: vector(...at) });
    for (const unit of world.units()) unit.host_moved = true;
    if (level.shrine) world.place("shrine", { team: 1, position: vector(...level.shrine) });
    this.view.observe(world);
  }

  tick(controls: Controls): CombatEvent[] {
    controls.give_inputs(this.world, this.hero, this.physics);
    this.physics.report_shots(this.world);
    this.world.step();
    this.view.observe(this.world);
    const events = this.world.drain_events();
    this.grenades -= events.filter(({ kind, name }) => kind === "cast" && name === "grenade").length;
    return events;
  }

  is_at_door(): boolean {
    const { door } = this.level;
    return door !== undefined && this.hero.alive && to_three(this.hero.position).distanceTo(new Vector3(...door)) < 1.3;
  }

  pack_up(): Baggage {
    return { hero: this.world.export_unit(this.hero), grenades: this.grenades };
  }

  /** The replay since the level began, or since this was last called. */
  take_replay(): Uint8Array {
    const replay = this.world.finish_recording();
    this.world.record();
    return replay;
  }

  free(): void {
    for (const part of [this.world, this.physics, this.view]) part.free();
  }
}
