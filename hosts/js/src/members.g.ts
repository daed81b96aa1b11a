// Generated: a typed call for each field and method of the reference.
import { Handle, as_list, type Table, type Value, type Vector } from "./value.js";

/** Whether it went ahead, and if not, why. */
export type Verdict = { ok: true; reason?: undefined } | { ok: false; reason: Refusal };

function as_verdict([ok, reason]: Value[]): Verdict {
  return ok ? { ok: true } : { ok: false, reason: reason as Refusal };
}

export type Refusal = "dead" | "unknown" | "cancelled" | "forbidden" | "busy" | "cooldown" | "condition" | "cost" | "target" | "range";
export type EventKind = "spawn" | "death" | "revive" | "despawn" | "cast" | "interrupt" | "hit" | "heal" | "buff_add" | "buff_end" | "fire" | "bullet_end" | "place" | "area_end" | "cue" | "finish" | "resource" | "stat" | "stacks" | "cooldown";

/** The fields and methods of one world. */
export class WorldMembers extends Handle {
  /** Seconds since it began. */
  get time(): number { return this.get_field("time") as number; }
  /** Ticks since it began. */
  get tick(): number { return this.get_field("tick") as number; }
  /** Seconds in a tick. */
  get tick_length(): number { return this.get_field("tick_length") as number; }
  /** The id of the scenario that was started. */
  get scenario(): string | undefined { return this.get_field("scenario") as string | undefined; }
  /** The scenario's `parameters`. With no scenario it is empty. */
  get parameters(): Table { return this.get_field("parameters") as Table; }
  /** How the match ended, once it has. */
  get outcome(): string | undefined { return this.get_field("outcome") as string | undefined; }
  /** Whether the host's hitboxes say what the bullets and areas that have `host_contacts` touch. */
  get host_contacts(): boolean { return this.get_field("host_contacts") as boolean; }
  /** Whatever hooks keep on it. */
  get data(): Table { return this.get_field("data") as Table; }
  set data(value: Table) { this.set_field("data", value); }
  /** False once it has been removed. */
  get exists(): boolean { return this.get_field("exists") as boolean; }
  /** What it is, such as `"unit"` or `"bullet"`. */
  get kind(): string { return this.get_field("kind") as string; }
  /** Brings a unit into the world. */
  spawn(id: string, request?: SpawnRequest): Unit { return this.call_method("spawn", id, request)[0] as Unit; }
  /** Puts a hit at the back of the queue. */
  damage(request: DamageRequest): void { this.call_method("damage", request); }
  /** Puts a heal at the back of the queue. */
  heal(request: HealRequest): void { this.call_method("heal", request); }
  /** Fires a bullet. */
  fire(id: string, request?: FireRequest): Bullet { return this.call_method("fire", id, request)[0] as Bullet; }
  /** Places an area. Nil if whom it would follow, or its owner, is dead or gone. */
  place(id: string, request?: PlaceRequest): Area | undefined { return this.call_method("place", id, request)[0] as Area | undefined; }
  /** Starts a timeline without a skill, and runs its nodes at 0. */
  start_timeline(id: string, request?: StartRequest): Timeline | undefined { return this.call_method("start_timeline", id, request)[0] as Timeline | undefined; }
  /** Starts a skill's timeline without a cast: nobody need know it, and no check, cost or cast hook applies. */
  start_skill(id: string, request?: StartRequest): Timeline | undefined { return this.call_method("start_skill", id, request)[0] as Timeline | undefined; }
  /** Tells the host to show or play something. */
  cue(name: string, cue?: CueRequest): void { this.call_method("cue", name, cue); }
  /** A number from 0 up to 1. Each named stream goes on by itself. */
  random(stream?: string): number { return this.call_method("random", stream)[0] as number; }
  /** Calls the trigger's listeners at once, and gives the event as they left it. */
  raise(trigger: string, event?: Table): Table { return this.call_method("raise", trigger, event)[0] as Table; }
  /** The buffs that `raise` would run. It also takes one of the engine's hooks, whose `when` is given `event.about` if there is one. */
  would_trigger(trigger: string, event?: Table): (Buff)[] { return as_list(this.call_method("would_trigger", trigger, event)[0]) as (Buff)[]; }
  /** Counts one on a named clock, for every buff, skill and area. */
  advance(clock: string): void { this.call_method("advance", clock); }
  /** Calls an action with `(nil, data)` once the queue is empty and deaths are settled. */
  after_queue(action: string, data?: Value): void { this.call_method("after_queue", action, data); }
  /** Ends the match. The first outcome stands. */
  finish(outcome: string): void { this.call_method("finish", outcome); }
  /** Starts a scenario: the one named, or else the game's default. A host or a test does this, once. */
  start(scenario?: string): void { this.call_method("start", scenario); }
  /** Living units: nearest first, or with no centre oldest first. A controller or a bot finds only what its team sees, here and below. */
  units(search?: SearchRequest): (Unit)[] { return as_list(this.call_method("units", search)[0]) as (Unit)[]; }
  /** The bullets, or those of one model, oldest first. */
  bullets(id?: string): (Bullet)[] { return as_list(this.call_method("bullets", id)[0]) as (Bullet)[]; }
  /** The areas, or those of one model, oldest first. */
  areas(id?: string): (Area)[] { return as_list(this.call_method("areas", id)[0]) as (Area)[]; }
  /** A copy of a definition as it was written. */
  definition(category: string, id: string): Table { return this.call_method("definition", category, id)[0] as Table; }
  /** The ids in a category, in the order they were defined. */
  definitions(category: string): (string)[] { return as_list(this.call_method("definitions", category)[0]) as (string)[]; }
  /** The `description` of a skill or an item that nobody need have, at a level. By default that is 1. */
  describe(category: string, id: string, level?: number): string { return this.call_method("describe", category, id, level)[0] as string; }
  /** The level of an input: whether a button is held, or a vector. A command has none, so for one it is as `pressed`. */
  input(player: number, input: string): Value { return this.call_method("input", player, input)[0] as Value; }
  /** False, unless it was pressed for this tick: then true, or the press's argument. */
  pressed(player: number, input: string): Value { return this.call_method("pressed", player, input)[0] as Value; }
  /** The tick in which the press that `pressed` gives was made. It is an earlier one if the unit was not thinking then. */
  press_tick(player: number, input: string): number | undefined { return this.call_method("press_tick", player, input)[0] as number | undefined; }
  /** As `pressed`, but nothing else then sees the press. */
  take_press(player: number, input: string): Value { return this.call_method("take_press", player, input)[0] as Value; }
  /** Sets an input's level, as a host does. */
  set_input(player: number, input: string, value?: Value): void { this.call_method("set_input", player, input, value); }
  /** Presses an input for the next tick, as a host does. */
  press(player: number, input: string, argument?: Value): void { this.call_method("press", player, input, argument); }
  /** Replaces the map. */
  set_map(layout: LayoutRequest): void { this.call_method("set_map", layout); }
  /** The id of the tile there, or nil off the map. */
  tile_at(point: Vector): string | undefined { return this.call_method("tile_at", point)[0] as string | undefined; }
  /** The height of the ground there. The host's is the first below the point, or with none that of the world's bottom. */
  ground_at(point: Vector): number { return this.call_method("ground_at", point)[0] as number; }
  /** Changes the cell there. */
  set_tile(point: Vector, tile: string): void { this.call_method("set_tile", point, tile); }
  /** Whether a circle would fit there. */
  can_stand(point: Vector, body?: BodyRequest): boolean { return this.call_method("can_stand", point, body)[0] as boolean; }
  /** Where a moving circle first meets a wall, or a unit that it touches, if it does. */
  raycast(from: Vector, to: Vector, ray?: RayRequest): { point: Vector; normal: Vector; unit?: Unit } | undefined { return this.call_method("raycast", from, to, ray)[0] as { point: Vector; normal: Vector; unit?: Unit } | undefined; }
  /** The points to pass through to get round walls and standing bodies, or nil if there is no way. */
  route(from: Vector, to: Vector, body?: BodyRequest): (Vector)[] | undefined { return as_list(this.call_method("route", from, to, body)[0]) as (Vector)[] | undefined; }
  /** What the cheapest way from cell to cell costs, or nil if there is none. With no map it is the distance. */
  route_cost(from: Vector, to: Vector, strides?: StridesRequest): number | undefined { return this.call_method("route_cost", from, to, strides)[0] as number | undefined; }
  /** The centres of the cells on that way, without the first. */
  cell_route(from: Vector, to: Vector, strides?: StridesRequest): (Vector)[] | undefined { return as_list(this.call_method("cell_route", from, to, strides)[0]) as (Vector)[] | undefined; }
  /** The cells that can be reached for at most `budget`, cheapest first. The first is that of `from`. */
  cells_within(from: Vector, budget: number, strides?: StridesRequest): ({ point: Vector; cost: number })[] { return as_list(this.call_method("cells_within", from, budget, strides)[0]) as ({ point: Vector; cost: number })[]; }
  /** Whether a team sees a unit, a bullet, an area or a place. */
  sees(team: number, thing: Unit | Bullet | Area | Vector): boolean { return this.call_method("sees", team, thing)[0] as boolean; }
  /** Whether a team sees only what its units and areas do, as it does once any of its units has had `sight`. */
  has_fog(team: number): boolean { return this.call_method("has_fog", team)[0] as boolean; }
  /** For a host that has hitboxes of its own, and calls `touch`. Until then the engine finds every contact. */
  set_host_contacts(is_on: boolean): void { this.call_method("set_host_contacts", is_on); }
  /** Has the engine move every unit and find every contact again, for a fight that goes on without its game. */
  release_from_host(): void { this.call_method("release_from_host"); }
}

/** The fields and methods of one unit. */
export class Unit extends Handle {
  /** The id of its definition. */
  get id(): string { return this.get_field("id") as string; }
  /** False for a corpse, and once it is removed. */
  get alive(): boolean { return this.get_field("alive") as boolean; }
  /** Its team. While a buff has it on another, writing this says where it goes back to. It stays readable after the unit is removed. */
  get team(): number { return this.get_field("team") as number; }
  set team(value: number) { this.set_field("team", value); }
  /** The team that it goes back to when no buff has it on another. */
  get own_team(): number { return this.get_field("own_team") as number; }
  /** Its health. Setting it runs no hit, but 0 kills. */
  get hp(): number { return this.get_field("hp") as number; }
  set hp(value: number) { this.set_field("hp", value); }
  /** The circle that bullets and areas touch. */
  get radius(): number { return this.get_field("radius") as number; }
  set radius(value: number) { this.set_field("radius", value); }
  /** The realm that it is in, or nil for the usual one. While a buff has it in another, writing this says where it goes back to. */
  get realm(): string | undefined { return this.get_field("realm") as string | undefined; }
  set realm(value: string | undefined) { this.set_field("realm", value); }
  /** Whether it or any of its buffs is `invisible`. Writing it changes only its own part. */
  get invisible(): boolean { return this.get_field("invisible") as boolean; }
  set invisible(value: boolean) { this.set_field("invisible", value); }
  /** The skill that it is walking into range to cast. */
  get ordered_cast(): string | undefined { return this.get_field("ordered_cast") as string | undefined; }
  /** Who summoned it. It stays readable after the unit is removed. */
  get summoner(): Unit | undefined { return this.get_field("summoner") as Unit | undefined; }
  /** How often it has died. */
  get deaths(): number { return this.get_field("deaths") as number; }
  /** Seconds of its own time since it was spawned, under every slow and hit stop. */
  get clock(): number { return this.get_field("clock") as number; }
  /** The timeline that keeps it busy. */
  get timeline(): Timeline | undefined { return this.get_field("timeline") as Timeline | undefined; }
  /** Where it is: in three dimensions, its feet. Setting it teleports. */
  get position(): Vector { return this.get_field("position") as Vector; }
  set position(value: Vector) { this.set_field("position", value); }
  /** Which way it looks along the ground, with length 1. Setting it ignores locks. */
  get facing(): Vector { return this.get_field("facing") as Vector; }
  set facing(value: Vector) { this.set_field("facing", value); }
  /** Metres above level 0. In the air only what blocks the air layer stops it. */
  get height(): number { return this.get_field("height") as number; }
  set height(value: number) { this.set_field("height", value); }
  /** Metres a second upward. */
  get rise(): number { return this.get_field("rise") as number; }
  set rise(value: number) { this.set_field("rise", value); }
  /** Whether it stands on the ground. */
  get grounded(): boolean { return this.get_field("grounded") as boolean; }
  /** How it moved in the last tick, in metres a second. */
  get velocity(): Vector { return this.get_field("velocity") as Vector; }
  /** In three dimensions, the metres from its feet to the top of its capsule. */
  get tallness(): number { return this.get_field("tallness") as number; }
  set tallness(value: number) { this.set_field("tallness", value); }
  /** Whether the host moves its body, and the engine only wishes for a velocity. The host sets this. */
  get host_moved(): boolean { return this.get_field("host_moved") as boolean; }
  set host_moved(value: boolean) { this.set_field("host_moved", value); }
  /** While the host moves it: its walk, its forced moves and its fall in the last tick, in metres a second. */
  get wished_velocity(): Vector { return this.get_field("wished_velocity") as Vector; }
  /** Metres walked in all, without forced moves and teleports. */
  get walked(): number { return this.get_field("walked") as number; }
  /** The kind of the newest forced move under way. */
  get forced(): string | undefined { return this.get_field("forced") as string | undefined; }
  /** How fast its movement, timelines, cooldowns and buffs run. At 0 it does not think either. */
  get time_scale(): number { return this.get_field("time_scale") as number; }
  set time_scale(value: number) { this.set_field("time_scale", value); }
  /** The player whose inputs its controller should read. */
  get player(): number | undefined { return this.get_field("player") as number | undefined; }
  set player(value: number | undefined) { this.set_field("player", value); }
  /** Whom it is after, while they live and it could aim at them. A buff that `taunts` takes this over. */
  get target(): Unit | undefined { return this.get_field("target") as Unit | undefined; }
  set target(value: Unit | undefined) { this.set_field("target", value); }
  /** Its level, from 1. What a cast makes has that of the cast. */
  get level(): number { return this.get_field("level") as number; }
  set level(value: number) { this.set_field("level", value); }
  /** Whatever hooks keep on it. */
  get data(): Table { return this.get_field("data") as Table; }
  set data(value: Table) { this.set_field("data", value); }
  /** False once it has been removed. */
  get exists(): boolean { return this.get_field("exists") as boolean; }
  /** What it is, such as `"unit"` or `"bullet"`. */
  get kind(): string { return this.get_field("kind") as string; }
  /** Whether it could aim at a unit: one that its team sees, in its realm, and not immune to `"targeting"`. */
  can_target(unit: Unit): boolean { return this.call_method("can_target", unit)[0] as boolean; }
  /** The stat's base, without equipment. */
  base_stat(name: string): number { return this.call_method("base_stat", name)[0] as number; }
  /** How much it has. */
  resource(name: string): number { return this.call_method("resource", name)[0] as number; }
  /** Whether it, or any of its buffs or items, has the tag. */
  has_tag(tag: string): boolean { return this.call_method("has_tag", tag)[0] as boolean; }
  /** Its oldest buff with this id. */
  buff(id: string): Buff | undefined { return this.call_method("buff", id)[0] as Buff | undefined; }
  /** The skill, if it is known. */
  skill(id: string): Skill | undefined { return this.call_method("skill", id)[0] as Skill | undefined; }
  /** The skills it knows, oldest first. */
  skills(): (Skill)[] { return as_list(this.call_method("skills")[0]) as (Skill)[]; }
  /** The item it wears with this id, or in this slot. `item:remove()` takes it off. */
  item(id_or_slot: string): Item | undefined { return this.call_method("item", id_or_slot)[0] as Item | undefined; }
  /** The items it wears, oldest first. */
  equipment(): (Item)[] { return as_list(this.call_method("equipment")[0]) as (Item)[]; }
  /** The stat with every modifier. */
  stat(name: string): number { return this.call_method("stat", name)[0] as number; }
  /** The stat without computed modifiers or its formula, so that two stats can feed each other. */
  plain_stat(name: string): number { return this.call_method("plain_stat", name)[0] as number; }
  /** Changes the base. */
  set_base_stat(name: string, value: number): void { this.call_method("set_base_stat", name, value); }
  /** The base and each modifier, such as `100 base; +25% rage; 125 in all`. */
  explain_stat(name: string): string { return this.call_method("explain_stat", name)[0] as string; }
  /** How much it can have. */
  max_resource(name: string): number { return this.call_method("max_resource", name)[0] as number; }
  /** Sets it, within 0 and its maximum. */
  set_resource(name: string, value: number): void { this.call_method("set_resource", name, value); }
  /** Adds a buff, or adds it again. During a hit it waits for the hit's last step. */
  add_buff(id: string, request?: AddBuffRequest): void { this.call_method("add_buff", id, request); }
  /** Its buffs, by priority and then by age. */
  buffs(which?: SelectionRequest): (Buff)[] { return as_list(this.call_method("buffs", which)[0]) as (Buff)[]; }
  /** Ends buffs as `"dispelled"`, and gives how many. */
  dispel(which?: SelectionRequest): number { return this.call_method("dispel", which)[0] as number; }
  /** Counts one on a named clock, for this unit's buffs and skills, and the areas that it cast. */
  advance(clock: string): void { this.call_method("advance", clock); }
  /** Learns a skill, or sets its level. A table holds `level`, `owner`, and overrides of the model. */
  learn(id: string, level?: number | LearnRequest): Skill | undefined { return this.call_method("learn", id, level)[0] as Skill | undefined; }
  /** Casts a skill. A refused cast changes nothing, and gives false and the reason. */
  cast(id: string, aim?: AimRequest): Verdict { return as_verdict(this.call_method("cast", id, aim)); }
  /** What `cast` would give, without casting. */
  can_cast(id: string, aim?: AimRequest): Verdict { return as_verdict(this.call_method("can_cast", id, aim)); }
  /** Orders it to walk into range, wait until it is free, turn and cast. It gives false for any other refusal. One that comes later ends the order, as `move` and `move_to` do. */
  order_cast(id: string, aim?: AimRequest): Verdict { return as_verdict(this.call_method("order_cast", id, aim)); }
  /** Kills it without a hit, whatever would save it. With no `source`, nobody has the credit and no `on_kill` runs. */
  kill(request?: KillRequest): void { this.call_method("kill", request); }
  /** Interrupts the timelines that keep it busy. */
  interrupt(): void { this.call_method("interrupt"); }
  /** Puts on an item. A corpse gets its buffs when it is revived. */
  equip(id: string, request?: EquipRequest): Item | undefined { return this.call_method("equip", id, request)[0] as Item | undefined; }
  /** For a host: turns on or off the events that tell of each change to its resources, stats, stacks and cooldowns. */
  watch(is_on: boolean): void { this.call_method("watch", is_on); }
  /** Brings a corpse back, with full health by default. */
  revive(request?: ReviveRequest): void { this.call_method("revive", request); }
  /** The points that it has yet to walk through after `move_to`, the next one first. */
  waypoints(): (Vector)[] { return as_list(this.call_method("waypoints")[0]) as (Vector)[]; }
  /** Whether it lives and nothing forbids this. */
  can(control: "move" | "turn" | "cast" | "jump"): boolean { return this.call_method("can", control)[0] as boolean; }
  /** Whether a buff or a timeline gives it this immunity. */
  is_immune(to: "bullets" | "areas" | "damage" | "forces" | "targeting" | "bodies"): boolean { return this.call_method("is_immune", to)[0] as boolean; }
  /** Whether its body would fit there. */
  can_stand(point: Vector): boolean { return this.call_method("can_stand", point)[0] as boolean; }
  /** For a host: says where its body has moved to, and whether it then stands on something. It meets all that lies on the way, and its forced moves go on. */
  report_move(to: Vector, grounded: boolean): void { this.call_method("report_move", to, grounded); }
  /** Orders it to walk this way until told otherwise. A length under 1 is slower, and nil stops it. */
  move(direction?: Vector): void { this.call_method("move", direction); }
  /** Orders it to walk there, round walls. With no way there it stops, and the result is false. It finds a new way when the map changes. */
  move_to(point: Vector): boolean { return this.call_method("move_to", point)[0] as boolean; }
  /** Orders it to turn, if it may. */
  face(direction: Vector): boolean { return this.call_method("face", direction)[0] as boolean; }
  /** Orders it to leave the ground at this speed, if it is there and may. */
  jump(speed: number): boolean { return this.call_method("jump", speed)[0] as boolean; }
  /** Starts a forced move. False if it is immune, or a teleport has nowhere to land. */
  force(force: ForceRequest): boolean { return this.call_method("force", force)[0] as boolean; }
  /** Ends its forced moves. */
  stop_forces(): void { this.call_method("stop_forces"); }
  /** One of the `values` of the skill or the item that it goes back to, at its level. */
  value(name: string): number { return this.call_method("value", name)[0] as number; }
  /** Takes it out of the world. */
  remove(): void { this.call_method("remove"); }
  /** Its base stats, where they differ from the game's defaults. */
  get stats(): Record<string, number> { return this.get_field("stats") as Record<string, number>; }
  /** The circle that walls stop. By default `radius`. */
  get body_radius(): number | undefined { return this.get_field("body_radius") as number | undefined; }
  set body_radius(value: number | undefined) { this.set_field("body_radius", value); }
  /** Its own tags. */
  get tags(): (string)[] { return as_list(this.get_field("tags")) as (string)[]; }
  set tags(value: (string)[]) { this.set_field("tags", value); }
  /** Equipment that it wears from the start. */
  get items(): (string)[] { return as_list(this.get_field("items")) as (string)[]; }
  /** What gives it orders. */
  get controller(): string | undefined { return this.get_field("controller") as string | undefined; }
  set controller(value: string | undefined) { this.set_field("controller", value); }
  /** What the game's gravity is multiplied by for it. */
  get gravity_scale(): number { return this.get_field("gravity_scale") as number; }
  set gravity_scale(value: number) { this.set_field("gravity_scale", value); }
  /** Which walls stop it. */
  get layer(): "ground" | "air" { return this.get_field("layer") as "ground" | "air"; }
  set layer(value: "ground" | "air") { this.set_field("layer", value); }
  /** Metres a second at which it steps away from other units that it overlaps and that have this too. */
  get spacing(): number { return this.get_field("spacing") as number; }
  set spacing(value: number) { this.set_field("spacing", value); }
  /** Seconds until its corpse is removed. Left out, the corpse stays. */
  get corpse_time(): number | undefined { return this.get_field("corpse_time") as number | undefined; }
  set corpse_time(value: number | undefined) { this.set_field("corpse_time", value); }
  /** Whether its `body_radius` stops other solid units on its layer, and is stopped by them. */
  get solid(): boolean { return this.get_field("solid") as boolean; }
  set solid(value: boolean) { this.set_field("solid", value); }
  /** Metres that it sees for its team. Once any of a team's units has this, the team sees nothing else. */
  get sight(): number | undefined { return this.get_field("sight") as number | undefined; }
  set sight(value: number | undefined) { this.set_field("sight", value); }
  /** Metres within which its team also sees the invisible. */
  get true_sight(): number | undefined { return this.get_field("true_sight") as number | undefined; }
  set true_sight(value: number | undefined) { this.set_field("true_sight", value); }
}

/** The fields and methods of one buff. */
export class Buff extends Handle {
  /** The id of its definition. */
  get id(): string { return this.get_field("id") as string; }
  /** The unit that it is on. */
  get carrier(): Unit { return this.get_field("carrier") as Unit; }
  /** Who first gave it. */
  get caster(): Unit | undefined { return this.get_field("caster") as Unit | undefined; }
  set caster(value: Unit | undefined) { this.set_field("caster", value); }
  /** Its stacks. At 0 it is removed. */
  get stacks(): number { return this.get_field("stacks") as number; }
  set stacks(value: number) { this.set_field("stacks", value); }
  /** The time left, or nil if it is permanent or lasts while a giver does. */
  get remaining(): number | undefined { return this.get_field("remaining") as number | undefined; }
  set remaining(value: number | undefined) { this.set_field("remaining", value); }
  /** The time from its last start to its end, or nil if it is permanent. What is written also holds when it is added again. */
  get duration(): number | undefined { return this.get_field("duration") as number | undefined; }
  set duration(value: number | undefined) { this.set_field("duration", value); }
  /** The time since it was first added. */
  get elapsed(): number { return this.get_field("elapsed") as number; }
  /** How often it has ticked, this time included. */
  get ticks(): number { return this.get_field("ticks") as number; }
  /** The time until its next tick, or nil if none will come. */
  get next_tick(): number | undefined { return this.get_field("next_tick") as number | undefined; }
  /** Its level, from 1. What a cast makes has that of the cast. */
  get level(): number { return this.get_field("level") as number; }
  set level(value: number) { this.set_field("level", value); }
  /** Whether a buff has suspended it, or all that give it. */
  get suspended(): boolean { return this.get_field("suspended") as boolean; }
  /** Whatever hooks keep on it. */
  get data(): Table { return this.get_field("data") as Table; }
  set data(value: Table) { this.set_field("data", value); }
  /** False once it has been removed. */
  get exists(): boolean { return this.get_field("exists") as boolean; }
  /** What it is, such as `"unit"` or `"bullet"`. */
  get kind(): string { return this.get_field("kind") as string; }
  /** Whether it has the tag. */
  has_tag(tag: string): boolean { return this.call_method("has_tag", tag)[0] as boolean; }
  /** Attaches a listener to this instance, beside any that it has. */
  listen(trigger: string, listener: Table[] | Table): void { this.call_method("listen", trigger, listener); }
  /** Detaches this instance's listeners in `on` for a trigger. */
  unlisten(trigger: string): void { this.call_method("unlisten", trigger); }
  /** One of the `values` of the skill or the item that it goes back to, at its level. */
  value(name: string): number { return this.call_method("value", name)[0] as number; }
  /** Its `description` with the numbers filled in: those of its level, or of another. */
  describe(level?: number): string { return this.call_method("describe", level)[0] as string; }
  /** Takes it out of the world. */
  remove(): void { this.call_method("remove"); }
  /** Tags that it and its carrier have. */
  get tags(): (string)[] { return as_list(this.get_field("tags")) as (string)[]; }
  set tags(value: (string)[]) { this.set_field("tags", value); }
  /** Lower runs first. Among equals the older runs first. */
  get priority(): number { return this.get_field("priority") as number; }
  set priority(value: number) { this.set_field("priority", value); }
  /** The time between calls of `on_tick`. */
  get period(): number | undefined { return this.get_field("period") as number | undefined; }
  set period(value: number | undefined) { this.set_field("period", value); }
  /** The most stacks it can have. */
  get max_stacks(): number { return this.get_field("max_stacks") as number; }
  set max_stacks(value: number) { this.set_field("max_stacks", value); }
  /** Its changes to stats, for each stack. */
  get modifiers(): (Table)[] { return as_list(this.get_field("modifiers")) as (Table)[]; }
  set modifiers(value: (Table)[]) { this.set_field("modifiers", value); }
  /** What its carrier may not do. */
  get forbids(): ("move" | "turn" | "cast" | "jump")[] { return as_list(this.get_field("forbids")) as ("move" | "turn" | "cast" | "jump")[]; }
  set forbids(value: ("move" | "turn" | "cast" | "jump")[]) { this.set_field("forbids", value); }
  /** What cannot touch its carrier. */
  get immune(): ("bullets" | "areas" | "damage" | "forces" | "targeting" | "bodies")[] { return as_list(this.get_field("immune")) as ("bullets" | "areas" | "damage" | "forces" | "targeting" | "bodies")[]; }
  set immune(value: ("bullets" | "areas" | "damage" | "forces" | "targeting" | "bodies")[]) { this.set_field("immune", value); }
  /** One instance for each caster, one in all, or a new one each time. */
  get merge(): "caster" | "carrier" | "never" { return this.get_field("merge") as "caster" | "carrier" | "never"; }
  /** What adding again does to the time left: takes the longer, takes the new, adds the two, or keeps the old. */
  get refresh(): "longest" | "reset" | "extend" | "keep" { return this.get_field("refresh") as "longest" | "reset" | "extend" | "keep"; }
  set refresh(value: "longest" | "reset" | "extend" | "keep") { this.set_field("refresh", value); }
  /** Whether adding again restarts the tick timer. */
  get restart_period(): boolean { return this.get_field("restart_period") as boolean; }
  set restart_period(value: boolean) { this.set_field("restart_period", value); }
  /** Whether it ticks once more, when first added. */
  get tick_on_apply(): boolean { return this.get_field("tick_on_apply") as boolean; }
  /** With any other name, `duration` and `period` count calls of `advance` with that name. */
  get clock(): string { return this.get_field("clock") as string; }
  /** What its carrier's `time_scale` is multiplied by. With any but 1, its own times run on the world's clock. */
  get time_scale(): number { return this.get_field("time_scale") as number; }
  set time_scale(value: number) { this.set_field("time_scale", value); }
  /** What its carrier's `gravity_scale` is multiplied by. */
  get gravity_scale(): number { return this.get_field("gravity_scale") as number; }
  set gravity_scale(value: number) { this.set_field("gravity_scale", value); }
  /** Whether it stays on the corpse. There it ticks and expires, but hears nothing. */
  get survives_death(): boolean { return this.get_field("survives_death") as boolean; }
  set survives_death(value: boolean) { this.set_field("survives_death", value); }
  /** A controller that replaces the carrier's. */
  get controller(): string | undefined { return this.get_field("controller") as string | undefined; }
  set controller(value: string | undefined) { this.set_field("controller", value); }
  /** Whether the carrier's `target` is the caster, while the caster lives. */
  get taunts(): boolean { return this.get_field("taunts") as boolean; }
  set taunts(value: boolean) { this.set_field("taunts", value); }
  /** A team that the carrier is on meanwhile. The newest buff's counts. */
  get team(): "caster" | number | undefined { return this.get_field("team") as "caster" | number | undefined; }
  set team(value: "caster" | number | undefined) { this.set_field("team", value); }
  /** A realm that the carrier is in meanwhile. The newest buff's counts. */
  get realm(): string | undefined { return this.get_field("realm") as string | undefined; }
  set realm(value: string | undefined) { this.set_field("realm", value); }
  /** The carrier's buffs, skills and items with any of these tags do nothing meanwhile. Their times run on. */
  get suspends(): (string)[] { return as_list(this.get_field("suspends")) as (string)[]; }
  set suspends(value: (string)[]) { this.set_field("suspends", value); }
  /** Whether other teams see the carrier only by true sight. */
  get invisible(): boolean { return this.get_field("invisible") as boolean; }
  set invisible(value: boolean) { this.set_field("invisible", value); }
  /** Whether the caster's team sees the carrier wherever it is, even if it is invisible. */
  get reveals(): boolean { return this.get_field("reveals") as boolean; }
  set reveals(value: boolean) { this.set_field("reveals", value); }
  /** Metres that the carrier sees, if that is more than its own. */
  get sight(): number | undefined { return this.get_field("sight") as number | undefined; }
  set sight(value: number | undefined) { this.set_field("sight", value); }
  /** Metres of true sight, likewise. */
  get true_sight(): number | undefined { return this.get_field("true_sight") as number | undefined; }
  set true_sight(value: number | undefined) { this.set_field("true_sight", value); }
  /** Whether a dispel, or a `remove` by any hook but its own, ends it. A query `(buff, reason, by)` is asked each time. */
  get removable(): boolean { return this.get_field("removable") as boolean; }
  set removable(value: boolean) { this.set_field("removable", value); }
  /** Its tooltip, as a skill's. */
  get description(): string | undefined { return this.get_field("description") as string | undefined; }
  set description(value: string | undefined) { this.set_field("description", value); }
  /** `(buff, stack_change, request)`: on creation, on adding again, and when `stacks` is set above 0. */
  set on_apply(value: Table[] | undefined) { this.set_field("on_apply", value); }
  /** `(buff)`: each period. */
  set on_tick(value: Table[] | undefined) { this.set_field("on_tick", value); }
  /** `(buff, reason, by)`, where the reason is `"expired"`, `"dispelled"` or `"removed"`. Not called on death. */
  set on_remove(value: Table[] | undefined) { this.set_field("on_remove", value); }
  /** `(buff, request)`: another buff is on its way in, and may be edited or cancelled. */
  set on_receive_buff(value: Table[] | undefined) { this.set_field("on_receive_buff", value); }
  /** `(buff, hit)`: step 2 of a hit that the carrier deals. */
  set on_hit(value: Table[] | undefined) { this.set_field("on_hit", value); }
  /** `(buff, hit)`: step 3 of a hit that the carrier takes. */
  set on_hurt(value: Table[] | undefined) { this.set_field("on_hurt", value); }
  /** `(buff, hit)`: step 5, after the formula. Shields live here. */
  set on_absorb(value: Table[] | undefined) { this.set_field("on_absorb", value); }
  /** `(buff, hit)`: step 6, while the hit would kill. */
  set on_lethal(value: Table[] | undefined) { this.set_field("on_lethal", value); }
  /** `(buff, hit)`: step 7, for the source. */
  set after_hit(value: Table[] | undefined) { this.set_field("after_hit", value); }
  /** `(buff, hit)`: step 7, for the target. */
  set after_hurt(value: Table[] | undefined) { this.set_field("after_hurt", value); }
  /** `(buff, hit)`: step 8, for the source. */
  set on_kill(value: Table[] | undefined) { this.set_field("on_kill", value); }
  /** `(buff, hit)`: step 8, for the target. */
  set on_death(value: Table[] | undefined) { this.set_field("on_death", value); }
  /** `(buff, heal)`: the carrier is about to heal someone. */
  set on_heal(value: Table[] | undefined) { this.set_field("on_heal", value); }
  /** `(buff, heal)`: the carrier is about to be healed. */
  set on_healed(value: Table[] | undefined) { this.set_field("on_healed", value); }
  /** `(buff, heal)`: the carrier has been healed. */
  set after_healed(value: Table[] | undefined) { this.set_field("after_healed", value); }
  /** `(buff, cast)`: a query that may change the cast, and only the cast. */
  set on_cast(value: Table[] | undefined) { this.set_field("on_cast", value); }
  /** `(buff, cast)`: the cast has started. */
  set after_cast(value: Table[] | undefined) { this.set_field("after_cast", value); }
  /** `(buff, unit)`: the carrier has been spawned. */
  set on_spawn(value: Table[] | undefined) { this.set_field("on_spawn", value); }
  /** `(buff, unit)`: the carrier has been revived. */
  set on_revive(value: Table[] | undefined) { this.set_field("on_revive", value); }
  /** Listeners by trigger, or by any hook from `on_receive_buff` down. */
  get on(): Record<string, Table[] | Table> { return this.get_field("on") as Record<string, Table[] | Table>; }
  set on(value: Record<string, Table[] | Table>) { this.set_field("on", value); }
}

/** The fields and methods of one skill. */
export class Skill extends Handle {
  /** The id of its definition. */
  get id(): string { return this.get_field("id") as string; }
  /** Who knows it. */
  get unit(): Unit { return this.get_field("unit") as Unit; }
  /** Seconds until the next charge is back, or 0 if none is missing. What is cut beyond 0 comes off the charge after. */
  get remaining(): number { return this.get_field("remaining") as number; }
  set remaining(value: number) { this.set_field("remaining", value); }
  /** Charges in hand. */
  get ready(): number { return this.get_field("ready") as number; }
  /** Its level, from 1. What a cast makes has that of the cast. */
  get level(): number { return this.get_field("level") as number; }
  set level(value: number) { this.set_field("level", value); }
  /** Whether a buff has suspended it, or all that give it. */
  get suspended(): boolean { return this.get_field("suspended") as boolean; }
  /** Whatever hooks keep on it. */
  get data(): Table { return this.get_field("data") as Table; }
  set data(value: Table) { this.set_field("data", value); }
  /** False once it has been removed. */
  get exists(): boolean { return this.get_field("exists") as boolean; }
  /** What it is, such as `"unit"` or `"bullet"`. */
  get kind(): string { return this.get_field("kind") as string; }
  /** Whether it has the tag. */
  has_tag(tag: string): boolean { return this.call_method("has_tag", tag)[0] as boolean; }
  /** Gives back every charge. */
  recharge(): void { this.call_method("recharge"); }
  /** Changes one of its `values`, to a number or a list by level. Its passives and its next casts follow. */
  set_value(name: string, value: number | (number)[]): void { this.call_method("set_value", name, value); }
  /** Changes the first node of its timeline that has this name. `args` are put over the node's own. */
  change_node(name: string, changes: Table): void { this.call_method("change_node", name, changes); }
  /** Adds a node to its timeline, after any others at the same time. */
  insert_node(node: Table): void { this.call_method("insert_node", node); }
  /** Drops every change to its model. Its level, its cooldown and its `data` stay. */
  reset(): void { this.call_method("reset"); }
  /** One of the `values` of the skill or the item that it goes back to, at its level. */
  value(name: string): number { return this.call_method("value", name)[0] as number; }
  /** Its `description` with the numbers filled in: those of its level, or of another. */
  describe(level?: number): string { return this.call_method("describe", level)[0] as string; }
  /** Takes it out of the world. */
  remove(): void { this.call_method("remove"); }
  /** Labels that `on_cast` can test. */
  get tags(): (string)[] { return as_list(this.get_field("tags")) as (string)[]; }
  set tags(value: (string)[]) { this.set_field("tags", value); }
  /** Its tooltip. `{name}` shows a value or one of its own numbers, and `{name:%}` shows a share as a percentage. */
  get description(): string | undefined { return this.get_field("description") as string | undefined; }
  set description(value: string | undefined) { this.set_field("description", value); }
  /** Numbers by name, for all that a cast makes. `"{name}"` stands for one wherever a number goes. */
  get values(): Record<string, number | (number)[]> { return this.get_field("values") as Record<string, number | (number)[]>; }
  set values(value: Record<string, number | (number)[]>) { this.set_field("values", value); }
  /** Whom or where it must be aimed at. */
  get target(): Table | undefined { return this.get_field("target") as Table | undefined; }
  set target(value: Table | undefined) { this.set_field("target", value); }
  /** What a cast takes from each resource. */
  get cost(): Record<string, number> { return this.get_field("cost") as Record<string, number>; }
  set cost(value: Record<string, number>) { this.set_field("cost", value); }
  /** Seconds until a used charge comes back. */
  get cooldown(): number { return this.get_field("cooldown") as number; }
  set cooldown(value: number) { this.set_field("cooldown", value); }
  /** With any other name, `cooldown` counts calls of `advance` with that name. */
  get clock(): string { return this.get_field("clock") as string; }
  /** Casts in hand. They come back one after another. */
  get charges(): number { return this.get_field("charges") as number; }
  set charges(value: number) { this.set_field("charges", value); }
  /** Buffs that the unit holds while it knows the skill. */
  get passives(): (string)[] { return as_list(this.get_field("passives")) as (string)[]; }
  set passives(value: (string)[]) { this.set_field("passives", value); }
  /** What a cast starts. */
  get timeline(): string | Table | undefined { return this.get_field("timeline") as string | Table | undefined; }
  set timeline(value: string | Table | undefined) { this.set_field("timeline", value); }
  /** What a cast does about a timeline that keeps the caster busy. */
  get when_busy(): "refuse" | "interrupt" | "overlap" { return this.get_field("when_busy") as "refuse" | "interrupt" | "overlap"; }
  set when_busy(value: "refuse" | "interrupt" | "overlap") { this.set_field("when_busy", value); }
}

/** The fields and methods of one timeline. */
export class Timeline extends Handle {
  /** The id of its definition. */
  get id(): string { return this.get_field("id") as string; }
  /** The skill whose cast it goes back to. */
  get skill(): string | undefined { return this.get_field("skill") as string | undefined; }
  /** Whose it is. */
  get caster(): Unit | undefined { return this.get_field("caster") as Unit | undefined; }
  /** The unit it is aimed at. */
  get target(): Unit | undefined { return this.get_field("target") as Unit | undefined; }
  set target(value: Unit | undefined) { this.set_field("target", value); }
  /** The place it is aimed at. */
  get point(): Vector | undefined { return this.get_field("point") as Vector | undefined; }
  set point(value: Vector | undefined) { this.set_field("point", value); }
  /** Which way it is aimed. If none was given, it follows the point, the target or the caster's facing. */
  get direction(): Vector { return this.get_field("direction") as Vector; }
  set direction(value: Vector) { this.set_field("direction", value); }
  /** How fast it runs, before `speed_stat` and the caster's `time_scale`. */
  get speed(): number { return this.get_field("speed") as number; }
  set speed(value: number) { this.set_field("speed", value); }
  /** Its length in seconds. No node may be later. */
  get duration(): number { return this.get_field("duration") as number; }
  set duration(value: number) { this.set_field("duration", value); }
  /** Its place, in its own seconds. A hold turns this back. */
  get elapsed(): number { return this.get_field("elapsed") as number; }
  /** How often its hold has turned back. */
  get loops(): number { return this.get_field("loops") as number; }
  /** Whether its hold will turn back. Setting it overrules the button. */
  get held(): boolean { return this.get_field("held") as boolean; }
  set held(value: boolean) { this.set_field("held", value); }
  /** Where it takes place: the position that it was started with, or else its caster's. */
  get position(): Vector | undefined { return this.get_field("position") as Vector | undefined; }
  /** Its level, from 1. What a cast makes has that of the cast. */
  get level(): number { return this.get_field("level") as number; }
  set level(value: number) { this.set_field("level", value); }
  /** Whatever hooks keep on it. */
  get data(): Table { return this.get_field("data") as Table; }
  set data(value: Table) { this.set_field("data", value); }
  /** False once it has been removed. */
  get exists(): boolean { return this.get_field("exists") as boolean; }
  /** What it is, such as `"unit"` or `"bullet"`. */
  get kind(): string { return this.get_field("kind") as string; }
  /** Stops it as `"interrupted"`. */
  interrupt(): void { this.call_method("interrupt"); }
  /** One of the `values` of the skill or the item that it goes back to, at its level. */
  value(name: string): number { return this.call_method("value", name)[0] as number; }
  /** Takes it out of the world. */
  remove(): void { this.call_method("remove"); }
  /** What happens in it. */
  get nodes(): (Table)[] { return as_list(this.get_field("nodes")) as (Table)[]; }
  /** A stretch that repeats while a button is held. */
  get hold(): Table | undefined { return this.get_field("hold") as Table | undefined; }
  set hold(value: Table | undefined) { this.set_field("hold", value); }
  /** What the caster may not do from its start to its end. */
  get forbids(): ("move" | "turn" | "cast" | "jump")[] { return as_list(this.get_field("forbids")) as ("move" | "turn" | "cast" | "jump")[]; }
  /** What cannot touch the caster from its start to its end. */
  get immune(): ("bullets" | "areas" | "damage" | "forces" | "targeting" | "bodies")[] { return as_list(this.get_field("immune")) as ("bullets" | "areas" | "damage" | "forces" | "targeting" | "bodies")[]; }
  /** Whether other casts are refused as `"busy"` meanwhile. */
  get busy(): boolean { return this.get_field("busy") as boolean; }
  set busy(value: boolean) { this.set_field("busy", value); }
  /** Whether a buff that forbids casting, or a skill that interrupts, stops it. */
  get interruptible(): boolean { return this.get_field("interruptible") as boolean; }
  set interruptible(value: boolean) { this.set_field("interruptible", value); }
  /** Whether it goes on after its caster is dead or gone. */
  get survives_death(): boolean { return this.get_field("survives_death") as boolean; }
  set survives_death(value: boolean) { this.set_field("survives_death", value); }
  /** A stat of the caster's that multiplies its speed. */
  get speed_stat(): string | undefined { return this.get_field("speed_stat") as string | undefined; }
  set speed_stat(value: string | undefined) { this.set_field("speed_stat", value); }
  /** `(timeline, reason)`, where the reason is `"died"`, `"forbidden"`, `"interrupted"` or `"removed"`. */
  set on_interrupt(value: Table[] | undefined) { this.set_field("on_interrupt", value); }
  /** `(timeline)`: it has run to its end, and the caster is free. */
  set on_end(value: Table[] | undefined) { this.set_field("on_end", value); }
}

/** The fields and methods of one bullet. */
export class Bullet extends Handle {
  /** The id of its definition. */
  get id(): string { return this.get_field("id") as string; }
  /** Who made it. Setting it also sets its team. */
  get caster(): Unit | undefined { return this.get_field("caster") as Unit | undefined; }
  set caster(value: Unit | undefined) { this.set_field("caster", value); }
  /** Its caster's team when it was made, or for an aura its bearer's. With none, everyone is a foe. */
  get team(): number | undefined { return this.get_field("team") as number | undefined; }
  set team(value: number | undefined) { this.set_field("team", value); }
  /** Whom its path follows or circles. */
  get target(): Unit | undefined { return this.get_field("target") as Unit | undefined; }
  set target(value: Unit | undefined) { this.set_field("target", value); }
  /** The place that it is making for. */
  get point(): Vector | undefined { return this.get_field("point") as Vector | undefined; }
  set point(value: Vector | undefined) { this.set_field("point", value); }
  /** The realm that it is in, or nil for the usual one. */
  get realm(): string | undefined { return this.get_field("realm") as string | undefined; }
  set realm(value: string | undefined) { this.set_field("realm", value); }
  /** Where it is. Setting it skips what lies between. */
  get position(): Vector { return this.get_field("position") as Vector; }
  set position(value: Vector) { this.set_field("position", value); }
  /** Which way it points and moves, with length 1. */
  get direction(): Vector { return this.get_field("direction") as Vector; }
  set direction(value: Vector) { this.set_field("direction", value); }
  /** Metres a second. */
  get speed(): number { return this.get_field("speed") as number; }
  set speed(value: number) { this.set_field("speed", value); }
  /** Its direction times its speed. */
  get velocity(): Vector { return this.get_field("velocity") as Vector; }
  set velocity(value: Vector) { this.set_field("velocity", value); }
  /** Its radius. */
  get radius(): number { return this.get_field("radius") as number; }
  set radius(value: number) { this.set_field("radius", value); }
  /** Metres above level 0. */
  get height(): number { return this.get_field("height") as number; }
  set height(value: number) { this.set_field("height", value); }
  /** How fast it moves and ages. */
  get time_scale(): number { return this.get_field("time_scale") as number; }
  set time_scale(value: number) { this.set_field("time_scale", value); }
  /** Metres that it has moved by itself. */
  get travelled(): number { return this.get_field("travelled") as number; }
  /** Its age in seconds. In `path` it is that before the move, and in a bullet's `on_hit` that at the end of the tick. */
  get elapsed(): number { return this.get_field("elapsed") as number; }
  /** The age at which it expires, or nil for never. */
  get duration(): number | undefined { return this.get_field("duration") as number | undefined; }
  set duration(value: number | undefined) { this.set_field("duration", value); }
  /** Seconds until it expires, or nil for never. */
  get remaining(): number | undefined { return this.get_field("remaining") as number | undefined; }
  set remaining(value: number | undefined) { this.set_field("remaining", value); }
  /** The skill whose cast it goes back to. */
  get skill(): string | undefined { return this.get_field("skill") as string | undefined; }
  /** How many hits it has made, this one included. */
  get hits_made(): number { return this.get_field("hits_made") as number; }
  /** Its level, from 1. What a cast makes has that of the cast. */
  get level(): number { return this.get_field("level") as number; }
  set level(value: number) { this.set_field("level", value); }
  /** Whatever hooks keep on it. */
  get data(): Table { return this.get_field("data") as Table; }
  set data(value: Table) { this.set_field("data", value); }
  /** False once it has been removed. */
  get exists(): boolean { return this.get_field("exists") as boolean; }
  /** What it is, such as `"unit"` or `"bullet"`. */
  get kind(): string { return this.get_field("kind") as string; }
  /** Its caster's stat, as it was when this was made. */
  stat(name: string): number { return this.call_method("stat", name)[0] as number; }
  /** Whether it has the tag. */
  has_tag(tag: string): boolean { return this.call_method("has_tag", tag)[0] as boolean; }
  /** Whether it has hit this unit. */
  has_hit(unit: Unit): boolean { return this.call_method("has_hit", unit)[0] as boolean; }
  /** Treats a unit as just hit, so that a fragment does not hit what its parent did. */
  spare(unit: Unit): void { this.call_method("spare", unit); }
  /** For a host: says that its hitboxes found it to touch a unit. Gives whether that is a hit, by the rules for any touch. */
  touch(unit: Unit, touch?: TouchRequest): boolean { return this.call_method("touch", unit, touch)[0] as boolean; }
  /** Makes a copy with its age, `data`, level and victims, which first moves in the next tick. It has no `on_create`. */
  clone(changes?: BulletCopyRequest): Bullet { return this.call_method("clone", changes)[0] as Bullet; }
  /** One of the `values` of the skill or the item that it goes back to, at its level. */
  value(name: string): number { return this.call_method("value", name)[0] as number; }
  /** Takes it out of the world. */
  remove(): void { this.call_method("remove"); }
  /** Labels that content can test. */
  get tags(): (string)[] { return as_list(this.get_field("tags")) as (string)[]; }
  set tags(value: (string)[]) { this.set_field("tags", value); }
  /** The circle that walls stop. By default `radius`. */
  get body_radius(): number | undefined { return this.get_field("body_radius") as number | undefined; }
  set body_radius(value: number | undefined) { this.set_field("body_radius", value); }
  /** How many hits it makes before it is spent. `math.huge` pierces all. */
  get hits(): number { return this.get_field("hits") as number; }
  set hits(value: number) { this.set_field("hits", value); }
  /** Seconds until it may hit the same unit again. Left out, it never does. */
  get rehit_delay(): number | undefined { return this.get_field("rehit_delay") as number | undefined; }
  set rehit_delay(value: number | undefined) { this.set_field("rehit_delay", value); }
  /** Whom it touches, by its team. */
  get touches(): "foes" | "allies" | "all" | "none" { return this.get_field("touches") as "foes" | "allies" | "all" | "none"; }
  set touches(value: "foes" | "allies" | "all" | "none") { this.set_field("touches", value); }
  /** Whether it touches its `target` alone, on any team. One that is homing expires when it loses them. */
  get only_target(): boolean { return this.get_field("only_target") as boolean; }
  set only_target(value: boolean) { this.set_field("only_target", value); }
  /** It touches only units whose height is within this of its own. Left out, height does not matter. */
  get height_reach(): number | undefined { return this.get_field("height_reach") as number | undefined; }
  set height_reach(value: number | undefined) { this.set_field("height_reach", value); }
  /** Which walls stop it. A lob also meets the ground layer where it lands. */
  get layer(): "ground" | "air" { return this.get_field("layer") as "ground" | "air"; }
  set layer(value: "ground" | "air") { this.set_field("layer", value); }
  /** What a wall does to it. */
  get wall(): "end" | "slide" | "bounce" | "pass" { return this.get_field("wall") as "end" | "slide" | "bounce" | "pass"; }
  set wall(value: "end" | "slide" | "bounce" | "pass") { this.set_field("wall", value); }
  /** The share of its speed that it keeps at each bounce. */
  get bounciness(): number { return this.get_field("bounciness") as number; }
  set bounciness(value: number) { this.set_field("bounciness", value); }
  /** In three dimensions, what the game's gravity is multiplied by for it. With a `point` it is thrown to land there. */
  get gravity_scale(): number { return this.get_field("gravity_scale") as number; }
  set gravity_scale(value: number) { this.set_field("gravity_scale", value); }
  /** While `world.host_contacts` is on, it hits only the units that the host says it touches. */
  get host_contacts(): boolean { return this.get_field("host_contacts") as boolean; }
  set host_contacts(value: boolean) { this.set_field("host_contacts", value); }
  /** How it moves: one path, or a list of them at once. A function `(bullet, seconds)` gives its velocity for the next move, or nil to go on as it is. */
  get path(): "straight" | "homing" | "lob" | Table | (Value)[] { return this.get_field("path") as "straight" | "homing" | "lob" | Table | (Value)[]; }
  set path(value: "straight" | "homing" | "lob" | Table | (Value)[]) { this.set_field("path", value); }
  /** `(bullet, unit, part)`: it has touched a unit, and is at the place where it did. Only the host's hitboxes name a part. */
  set on_hit(value: Table[] | undefined) { this.set_field("on_hit", value); }
  /** `(bullet, normal)`: it has slid along or bounced off a wall, or is about to end at one. */
  set on_wall(value: Table[] | undefined) { this.set_field("on_wall", value); }
  /** `(bullet)`: a lob has landed. */
  set on_land(value: Table[] | undefined) { this.set_field("on_land", value); }
  /** `(bullet)`: it has reached its `point`. It then ends, unless this gives it another. */
  set on_arrive(value: Table[] | undefined) { this.set_field("on_arrive", value); }
  /** `(bullet, reason)`, where the reason is `"expired"`, `"spent"`, `"wall"`, `"arrived"` or `"removed"`. */
  set on_remove(value: Table[] | undefined) { this.set_field("on_remove", value); }
}

/** The fields and methods of one area. */
export class Area extends Handle {
  /** The id of its definition. */
  get id(): string { return this.get_field("id") as string; }
  /** Who made it. Setting it also sets its team. */
  get caster(): Unit | undefined { return this.get_field("caster") as Unit | undefined; }
  set caster(value: Unit | undefined) { this.set_field("caster", value); }
  /** Its caster's team when it was made, or for an aura its bearer's. With none, everyone is a foe. */
  get team(): number | undefined { return this.get_field("team") as number | undefined; }
  set team(value: number | undefined) { this.set_field("team", value); }
  /** Whom its path follows or circles. */
  get target(): Unit | undefined { return this.get_field("target") as Unit | undefined; }
  set target(value: Unit | undefined) { this.set_field("target", value); }
  /** The place that it is making for. */
  get point(): Vector | undefined { return this.get_field("point") as Vector | undefined; }
  set point(value: Vector | undefined) { this.set_field("point", value); }
  /** The realm that it is in, or nil for the usual one. */
  get realm(): string | undefined { return this.get_field("realm") as string | undefined; }
  set realm(value: string | undefined) { this.set_field("realm", value); }
  /** Where it is. Setting it skips what lies between. */
  get position(): Vector { return this.get_field("position") as Vector; }
  set position(value: Vector) { this.set_field("position", value); }
  /** Which way it points and moves, with length 1. */
  get direction(): Vector { return this.get_field("direction") as Vector; }
  set direction(value: Vector) { this.set_field("direction", value); }
  /** Metres a second. */
  get speed(): number { return this.get_field("speed") as number; }
  set speed(value: number) { this.set_field("speed", value); }
  /** Its direction times its speed. */
  get velocity(): Vector { return this.get_field("velocity") as Vector; }
  set velocity(value: Vector) { this.set_field("velocity", value); }
  /** Its radius. */
  get radius(): number { return this.get_field("radius") as number; }
  set radius(value: number) { this.set_field("radius", value); }
  /** Metres above level 0. */
  get height(): number { return this.get_field("height") as number; }
  set height(value: number) { this.set_field("height", value); }
  /** How fast it moves and ages. */
  get time_scale(): number { return this.get_field("time_scale") as number; }
  set time_scale(value: number) { this.set_field("time_scale", value); }
  /** Metres that it has moved by itself. */
  get travelled(): number { return this.get_field("travelled") as number; }
  /** Its age in seconds. In `path` it is that before the move, and in a bullet's `on_hit` that at the end of the tick. */
  get elapsed(): number { return this.get_field("elapsed") as number; }
  /** The age at which it expires, or nil for never. */
  get duration(): number | undefined { return this.get_field("duration") as number | undefined; }
  set duration(value: number | undefined) { this.set_field("duration", value); }
  /** Seconds until it expires, or nil for never. */
  get remaining(): number | undefined { return this.get_field("remaining") as number | undefined; }
  set remaining(value: number | undefined) { this.set_field("remaining", value); }
  /** The skill whose cast it goes back to. */
  get skill(): string | undefined { return this.get_field("skill") as string | undefined; }
  /** The unit that it stays on. */
  get follow(): Unit | undefined { return this.get_field("follow") as Unit | undefined; }
  /** How often it has ticked, this time included. */
  get ticks(): number { return this.get_field("ticks") as number; }
  /** How much of its `length` lies before a wall that it is `blocked_by`, or the last of its `hits`. */
  get clear_length(): number { return this.get_field("clear_length") as number; }
  /** Its level, from 1. What a cast makes has that of the cast. */
  get level(): number { return this.get_field("level") as number; }
  set level(value: number) { this.set_field("level", value); }
  /** Whatever hooks keep on it. */
  get data(): Table { return this.get_field("data") as Table; }
  set data(value: Table) { this.set_field("data", value); }
  /** False once it has been removed. */
  get exists(): boolean { return this.get_field("exists") as boolean; }
  /** What it is, such as `"unit"` or `"bullet"`. */
  get kind(): string { return this.get_field("kind") as string; }
  /** Its caster's stat, as it was when this was made. */
  stat(name: string): number { return this.call_method("stat", name)[0] as number; }
  /** Whether it has the tag. */
  has_tag(tag: string): boolean { return this.call_method("has_tag", tag)[0] as boolean; }
  /** Whether it is a member. */
  holds(thing: Unit | Bullet | Area): boolean { return this.call_method("holds", thing)[0] as boolean; }
  /** Whether a point is in its range. */
  covers(point: Vector): boolean { return this.call_method("covers", point)[0] as boolean; }
  /** The areas in it, oldest first. */
  areas(): (Area)[] { return as_list(this.call_method("areas")[0]) as (Area)[]; }
  /** The units in it, oldest first. */
  units(): (Unit)[] { return as_list(this.call_method("units")[0]) as (Unit)[]; }
  /** The bullets in it, oldest first. */
  bullets(): (Bullet)[] { return as_list(this.call_method("bullets")[0]) as (Bullet)[]; }
  /** For a host: says that its hitboxes found it to touch a unit. Gives whether that takes the unit in. One with `host_contacts` then holds it until it ends. */
  touch(unit: Unit, touch?: TouchRequest): boolean { return this.call_method("touch", unit, touch)[0] as boolean; }
  /** One of the `values` of the skill or the item that it goes back to, at its level. */
  value(name: string): number { return this.call_method("value", name)[0] as number; }
  /** Takes it out of the world. */
  remove(): void { this.call_method("remove"); }
  /** Labels that content can test. */
  get tags(): (string)[] { return as_list(this.get_field("tags")) as (string)[]; }
  set tags(value: (string)[]) { this.set_field("tags", value); }
  /** A rectangle is centred on its position, and a beam starts there. Both lie along its direction. */
  get shape(): "circle" | "sector" | "rectangle" | "ring" | "beam" | "everywhere" { return this.get_field("shape") as "circle" | "sector" | "rectangle" | "ring" | "beam" | "everywhere"; }
  set shape(value: "circle" | "sector" | "rectangle" | "ring" | "beam" | "everywhere") { this.set_field("shape", value); }
  /** The hole of a ring. */
  get inner_radius(): number | undefined { return this.get_field("inner_radius") as number | undefined; }
  set inner_radius(value: number | undefined) { this.set_field("inner_radius", value); }
  /** The degrees that a sector spans. */
  get angle(): number | undefined { return this.get_field("angle") as number | undefined; }
  set angle(value: number | undefined) { this.set_field("angle", value); }
  /** For a rectangle or a beam. */
  get length(): number | undefined { return this.get_field("length") as number | undefined; }
  set length(value: number | undefined) { this.set_field("length", value); }
  /** For a rectangle or a beam. */
  get width(): number | undefined { return this.get_field("width") as number | undefined; }
  set width(value: number | undefined) { this.set_field("width", value); }
  /** In three dimensions it is then its flat shape, standing this many metres tall on its position. */
  get tallness(): number | undefined { return this.get_field("tallness") as number | undefined; }
  set tallness(value: number | undefined) { this.set_field("tallness", value); }
  /** While `world.host_contacts` is on, it takes in only the units that the host says it touches. */
  get host_contacts(): boolean { return this.get_field("host_contacts") as boolean; }
  set host_contacts(value: boolean) { this.set_field("host_contacts", value); }
  /** It holds only what is not behind a wall of this layer, seen from its position. */
  get blocked_by(): "ground" | "air" | undefined { return this.get_field("blocked_by") as "ground" | "air" | undefined; }
  set blocked_by(value: "ground" | "air" | undefined) { this.set_field("blocked_by", value); }
  /** It holds only what is within this of its own height. Left out, height does not matter. */
  get height_reach(): number | undefined { return this.get_field("height_reach") as number | undefined; }
  set height_reach(value: number | undefined) { this.set_field("height_reach", value); }
  /** Which units it holds, by its team. */
  get touches(): "foes" | "allies" | "all" | "none" { return this.get_field("touches") as "foes" | "allies" | "all" | "none"; }
  set touches(value: "foes" | "allies" | "all" | "none") { this.set_field("touches", value); }
  /** Which bullets it holds, by its team. */
  get touches_bullets(): "foes" | "allies" | "all" | "none" { return this.get_field("touches_bullets") as "foes" | "allies" | "all" | "none"; }
  set touches_bullets(value: "foes" | "allies" | "all" | "none") { this.set_field("touches_bullets", value); }
  /** Which other areas it holds, by its team: those whose `radius` reaches into it. */
  get touches_areas(): "foes" | "allies" | "all" | "none" { return this.get_field("touches_areas") as "foes" | "allies" | "all" | "none"; }
  set touches_areas(value: "foes" | "allies" | "all" | "none") { this.set_field("touches_areas", value); }
  /** A beam ends at this many units, nearest first. Left out, it passes through all. */
  get hits(): number | undefined { return this.get_field("hits") as number | undefined; }
  set hits(value: number | undefined) { this.set_field("hits", value); }
  /** The time between calls of `on_tick`. */
  get period(): number | undefined { return this.get_field("period") as number | undefined; }
  set period(value: number | undefined) { this.set_field("period", value); }
  /** With any other name, `duration` and `period` count calls of `advance` with that name. */
  get clock(): string { return this.get_field("clock") as string; }
  /** Metres that it sees for its team. */
  get sight(): number | undefined { return this.get_field("sight") as number | undefined; }
  set sight(value: number | undefined) { this.set_field("sight", value); }
  /** Metres within which its team also sees the invisible. */
  get true_sight(): number | undefined { return this.get_field("true_sight") as number | undefined; }
  set true_sight(value: number | undefined) { this.set_field("true_sight", value); }
  /** Whether other teams see it only by true sight. */
  get invisible(): boolean { return this.get_field("invisible") as boolean; }
  set invisible(value: boolean) { this.set_field("invisible", value); }
  /** How it moves, as for a bullet. Any path but straight takes the place of following. */
  get path(): "straight" | "homing" | "lob" | Table | (Value)[] { return this.get_field("path") as "straight" | "homing" | "lob" | Table | (Value)[]; }
  set path(value: "straight" | "homing" | "lob" | Table | (Value)[]) { this.set_field("path", value); }
  /** What the `time_scale` of each unit and bullet in it is multiplied by. */
  get member_time_scale(): number { return this.get_field("member_time_scale") as number; }
  set member_time_scale(value: number) { this.set_field("member_time_scale", value); }
  /** Whether it turns with the unit that it follows. */
  get follows_facing(): boolean { return this.get_field("follows_facing") as boolean; }
  set follows_facing(value: boolean) { this.set_field("follows_facing", value); }
  /** Which walls its `radius` meets, unless it passes them. */
  get layer(): "ground" | "air" { return this.get_field("layer") as "ground" | "air"; }
  set layer(value: "ground" | "air") { this.set_field("layer", value); }
  /** What a wall does to it. */
  get wall(): "end" | "slide" | "bounce" | "pass" { return this.get_field("wall") as "end" | "slide" | "bounce" | "pass"; }
  set wall(value: "end" | "slide" | "bounce" | "pass") { this.set_field("wall", value); }
  /** `(area, unit, why)`, where why is `"created"` or `"moved"`. */
  set on_enter(value: Table[] | undefined) { this.set_field("on_enter", value); }
  /** `(area, unit, why)`, where why is `"moved"`, `"died"`, `"removed"` or `"ended"`. */
  set on_leave(value: Table[] | undefined) { this.set_field("on_leave", value); }
  /** `(area, bullet, why)`. */
  set on_bullet_enter(value: Table[] | undefined) { this.set_field("on_bullet_enter", value); }
  /** `(area, bullet, why)`. */
  set on_bullet_leave(value: Table[] | undefined) { this.set_field("on_bullet_leave", value); }
  /** `(area, other, why)`. */
  set on_area_enter(value: Table[] | undefined) { this.set_field("on_area_enter", value); }
  /** `(area, other, why)`. */
  set on_area_leave(value: Table[] | undefined) { this.set_field("on_area_leave", value); }
  /** `(area)`: it has reached its `point`, and stopped. */
  set on_arrive(value: Table[] | undefined) { this.set_field("on_arrive", value); }
  /** `(area)`: each period. */
  set on_tick(value: Table[] | undefined) { this.set_field("on_tick", value); }
  /** `(area, reason)`, where the reason is `"expired"`, `"wall"` or `"removed"`. Its members are still listed. */
  set on_remove(value: Table[] | undefined) { this.set_field("on_remove", value); }
}

/** The fields and methods of one item. */
export class Item extends Handle {
  /** The id of its definition. */
  get id(): string { return this.get_field("id") as string; }
  /** Who wears it. */
  get unit(): Unit { return this.get_field("unit") as Unit; }
  /** Its level, from 1. What a cast makes has that of the cast. */
  get level(): number { return this.get_field("level") as number; }
  set level(value: number) { this.set_field("level", value); }
  /** Whether a buff has suspended it, or all that give it. */
  get suspended(): boolean { return this.get_field("suspended") as boolean; }
  /** Whatever hooks keep on it. */
  get data(): Table { return this.get_field("data") as Table; }
  set data(value: Table) { this.set_field("data", value); }
  /** False once it has been removed. */
  get exists(): boolean { return this.get_field("exists") as boolean; }
  /** What it is, such as `"unit"` or `"bullet"`. */
  get kind(): string { return this.get_field("kind") as string; }
  /** One of the `values` of the skill or the item that it goes back to, at its level. */
  value(name: string): number { return this.call_method("value", name)[0] as number; }
  /** Its `description` with the numbers filled in: those of its level, or of another. */
  describe(level?: number): string { return this.call_method("describe", level)[0] as string; }
  /** Takes it out of the world. */
  remove(): void { this.call_method("remove"); }
  /** Equipping it takes off whatever is in the same slot. With no slot, any number may be worn. */
  get slot(): string | undefined { return this.get_field("slot") as string | undefined; }
  /** What it adds to base stats. */
  get stats(): Record<string, number> { return this.get_field("stats") as Record<string, number>; }
  set stats(value: Record<string, number>) { this.set_field("stats", value); }
  /** Buffs held while it is worn. */
  get buffs(): (string)[] { return as_list(this.get_field("buffs")) as (string)[]; }
  /** Skills known while it is worn. */
  get skills(): (string)[] { return as_list(this.get_field("skills")) as (string)[]; }
  /** Tags that its wearer has. */
  get tags(): (string)[] { return as_list(this.get_field("tags")) as (string)[]; }
  set tags(value: (string)[]) { this.set_field("tags", value); }
  /** Its tooltip, as a skill's. */
  get description(): string | undefined { return this.get_field("description") as string | undefined; }
  set description(value: string | undefined) { this.set_field("description", value); }
  /** Numbers by name, for itself and its buffs, as a skill's. */
  get values(): Record<string, number | (number)[]> { return this.get_field("values") as Record<string, number | (number)[]>; }
  set values(value: Record<string, number | (number)[]>) { this.set_field("values", value); }
}

/** What varies from one spawned unit to the next. It may also override any field of the model. */
export interface SpawnRequest {
  /** Units on other teams are foes. By default 0. */
  team?: number | undefined;
  /** Where it stands, or as near as it fits. By default the origin. */
  position?: Vector | undefined;
  /** Which way it looks. By default along x. */
  facing?: Vector | undefined;
  /** Base stats, over the model's. */
  stats?: Record<string, number> | undefined;
  /** The player whose inputs it reads. */
  player?: number | undefined;
  /** Who summoned it, kept as `summoner`. */
  summoner?: Unit | undefined;
  /** Seconds of its own time until it is removed, whether or not it dies and is revived meanwhile. */
  duration?: number | undefined;
  /** It is removed when this ends. */
  owner?: Handle | undefined;
  /** Put over the model's `data`. */
  data?: Table | undefined;
  /** Its level. By default that of the hook which asks for it, or else 1. */
  level?: number | undefined;
  /** Put over the values of the hook which asks for it. */
  values?: Record<string, number | (number)[]> | undefined;
  /** The realm that it is in. By default that of what makes it. */
  realm?: string | undefined;
  /** The circle that bullets and areas touch. */
  radius?: number | undefined;
  /** The circle that walls stop. By default `radius`. */
  body_radius?: number | false | undefined;
  /** In three dimensions, the metres from its feet to the top of its capsule. By default four times its radius. */
  tallness?: number | false | undefined;
  /** Its own tags. */
  tags?: (string)[] | undefined;
  /** Buffs that it gets when spawned and when revived. */
  buffs?: (string)[] | undefined;
  /** Skills that it knows from the start. */
  skills?: (string)[] | undefined;
  /** Equipment that it wears from the start. */
  items?: (string)[] | undefined;
  /** What gives it orders. */
  controller?: string | false | undefined;
  /** What the game's gravity is multiplied by for it. */
  gravity_scale?: number | undefined;
  /** Which walls stop it. */
  layer?: "ground" | "air" | undefined;
  /** Metres a second at which it steps away from other units that it overlaps and that have this too. */
  spacing?: number | undefined;
  /** Seconds until its corpse is removed. Left out, the corpse stays. */
  corpse_time?: number | false | undefined;
  /** Whether its `body_radius` stops other solid units on its layer, and is stopped by them. */
  solid?: boolean | undefined;
  /** Metres that it sees for its team. Once any of a team's units has this, the team sees nothing else. */
  sight?: number | false | undefined;
  /** Metres within which its team also sees the invisible. */
  true_sight?: number | false | undefined;
  /** Whether other teams see it only by true sight. */
  invisible?: boolean | undefined;
}

/** What varies from one use of a buff to the next. It may also override any field of the model. */
export interface AddBuffRequest {
  /** Who gives it. No caster counts as one caster. */
  caster?: Unit | undefined;
  /** How many stacks to add. By default 1. */
  stacks?: number | undefined;
  /** How long it lasts, instead of the model's. */
  duration?: number | undefined;
  /** Put over the model's `data` in a new instance. */
  data?: Table | undefined;
  /** It lasts only while an owner holds it. */
  owner?: Handle | undefined;
  /** Its level. By default that of the hook which asks for it, or else 1. */
  level?: number | undefined;
  /** Put over the values of the hook which asks for it. */
  values?: Record<string, number | (number)[]> | undefined;
  /** Tags that it and its carrier have. */
  tags?: (string)[] | undefined;
  /** Lower runs first. Among equals the older runs first. */
  priority?: number | undefined;
  /** The time between calls of `on_tick`. */
  period?: number | false | undefined;
  /** The most stacks it can have. */
  max_stacks?: number | undefined;
  /** Its changes to stats, for each stack. */
  modifiers?: (Table)[] | undefined;
  /** What its carrier may not do. */
  forbids?: ("move" | "turn" | "cast" | "jump")[] | undefined;
  /** What cannot touch its carrier. */
  immune?: ("bullets" | "areas" | "damage" | "forces" | "targeting" | "bodies")[] | undefined;
  /** One instance for each caster, one in all, or a new one each time. */
  merge?: "caster" | "carrier" | "never" | undefined;
  /** What adding again does to the time left: takes the longer, takes the new, adds the two, or keeps the old. */
  refresh?: "longest" | "reset" | "extend" | "keep" | undefined;
  /** Whether adding again restarts the tick timer. */
  restart_period?: boolean | undefined;
  /** Whether it ticks once more, when first added. */
  tick_on_apply?: boolean | undefined;
  /** With any other name, `duration` and `period` count calls of `advance` with that name. */
  clock?: string | undefined;
  /** What its carrier's `time_scale` is multiplied by. With any but 1, its own times run on the world's clock. */
  time_scale?: number | undefined;
  /** What its carrier's `gravity_scale` is multiplied by. */
  gravity_scale?: number | undefined;
  /** Whether it stays on the corpse. There it ticks and expires, but hears nothing. */
  survives_death?: boolean | undefined;
  /** A controller that replaces the carrier's. */
  controller?: string | false | undefined;
  /** Whether the carrier's `target` is the caster, while the caster lives. */
  taunts?: boolean | undefined;
  /** A team that the carrier is on meanwhile. The newest buff's counts. */
  team?: "caster" | number | false | undefined;
  /** A realm that the carrier is in meanwhile. The newest buff's counts. */
  realm?: string | false | undefined;
  /** The carrier's buffs, skills and items with any of these tags do nothing meanwhile. Their times run on. */
  suspends?: (string)[] | undefined;
  /** Whether other teams see the carrier only by true sight. */
  invisible?: boolean | undefined;
  /** Whether the caster's team sees the carrier wherever it is, even if it is invisible. */
  reveals?: boolean | undefined;
  /** Metres that the carrier sees, if that is more than its own. */
  sight?: number | false | undefined;
  /** Metres of true sight, likewise. */
  true_sight?: number | false | undefined;
  /** Whether a dispel, or a `remove` by any hook but its own, ends it. A query `(buff, reason, by)` is asked each time. */
  removable?: boolean | undefined;
  /** Its tooltip, as a skill's. */
  description?: string | false | undefined;
  /** `(buff, stack_change, request)`: on creation, on adding again, and when `stacks` is set above 0. */
  on_apply?: Table[] | false | undefined;
  /** `(buff)`: each period. */
  on_tick?: Table[] | false | undefined;
  /** `(buff, reason, by)`, where the reason is `"expired"`, `"dispelled"` or `"removed"`. Not called on death. */
  on_remove?: Table[] | false | undefined;
  /** `(buff, request)`: another buff is on its way in, and may be edited or cancelled. */
  on_receive_buff?: Table[] | false | undefined;
  /** `(buff, hit)`: step 2 of a hit that the carrier deals. */
  on_hit?: Table[] | false | undefined;
  /** `(buff, hit)`: step 3 of a hit that the carrier takes. */
  on_hurt?: Table[] | false | undefined;
  /** `(buff, hit)`: step 5, after the formula. Shields live here. */
  on_absorb?: Table[] | false | undefined;
  /** `(buff, hit)`: step 6, while the hit would kill. */
  on_lethal?: Table[] | false | undefined;
  /** `(buff, hit)`: step 7, for the source. */
  after_hit?: Table[] | false | undefined;
  /** `(buff, hit)`: step 7, for the target. */
  after_hurt?: Table[] | false | undefined;
  /** `(buff, hit)`: step 8, for the source. */
  on_kill?: Table[] | false | undefined;
  /** `(buff, hit)`: step 8, for the target. */
  on_death?: Table[] | false | undefined;
  /** `(buff, heal)`: the carrier is about to heal someone. */
  on_heal?: Table[] | false | undefined;
  /** `(buff, heal)`: the carrier is about to be healed. */
  on_healed?: Table[] | false | undefined;
  /** `(buff, heal)`: the carrier has been healed. */
  after_healed?: Table[] | false | undefined;
  /** `(buff, cast)`: a query that may change the cast, and only the cast. */
  on_cast?: Table[] | false | undefined;
  /** `(buff, cast)`: the cast has started. */
  after_cast?: Table[] | false | undefined;
  /** `(buff, unit)`: the carrier has been spawned. */
  on_spawn?: Table[] | false | undefined;
  /** `(buff, unit)`: the carrier has been revived. */
  on_revive?: Table[] | false | undefined;
  /** Listeners by trigger, or by any hook from `on_receive_buff` down. */
  on?: Record<string, Table[] | Table> | undefined;
}

/** A hit, to join the queue. */
export interface DamageRequest {
  /** Who deals it. */
  source?: Unit | undefined;
  /** Who takes it. */
  target: Unit;
  /** How much. A number means the first channel. */
  damage: number | Record<string, number>;
  /** Labels that hooks can test. */
  tags?: (string)[] | undefined;
  /** Which way it travels. By default that of the bullet that made it, or from the source to the target. */
  direction?: Vector | undefined;
  /** Where it strikes. By default where its bullet or the host's hitbox touched, or else the target's middle. */
  place?: Vector | undefined;
  /** The part of the body that it strikes, such as `"head"`. By default the one that the host's hitbox touched. */
  part?: string | undefined;
  /** The chance of a crit, from 0 to 1. */
  crit_chance?: number | undefined;
  /** The chance that it does not miss. */
  hit_chance?: number | undefined;
  /** Buffs that the source gives the target, unless it misses or is cancelled. */
  buffs?: (string)[] | undefined;
  /** Steps to leave out, for damage that is dealt again and must not be amplified twice. */
  skip?: ("on_hit" | "on_hurt" | "formula" | "on_absorb")[] | undefined;
  /** Whether a death that it causes counts as its source's kill. */
  credited?: boolean | undefined;
  /** What logs and reports put it down to. By default the skill whose cast it goes back to. */
  skill?: string | undefined;
  /** Whatever its hooks should know. */
  data?: Table | undefined;
}

/** A heal, to join the queue. */
export interface HealRequest {
  /** Who gives it. */
  source?: Unit | undefined;
  /** Who gets it. */
  target: Unit;
  /** How much. Below 0 counts as 0. */
  amount: number;
  /** Labels that hooks can test. */
  tags?: (string)[] | undefined;
  /** Whatever its hooks should know. */
  data?: Table | undefined;
}

/** What a cast is aimed at. Any of it may be left out. */
export interface AimRequest {
  /** A unit. */
  target?: Unit | undefined;
  /** A place. */
  point?: Vector | undefined;
  /** A direction. By default toward the point or the target, or else the way the caster faces. */
  direction?: Vector | undefined;
  /** The first `data` of the cast, and then of its timeline. */
  data?: Table | undefined;
}

/** Starts a timeline without a skill. It may also override any field of the model. */
export interface StartRequest {
  /** Whose it is. */
  caster?: Unit | undefined;
  /** The unit it is aimed at. */
  target?: Unit | undefined;
  /** The place it is aimed at. */
  point?: Vector | undefined;
  /** Which way it is aimed. */
  direction?: Vector | undefined;
  /** Where it takes place, instead of wherever its caster is. */
  position?: Vector | undefined;
  /** Its level. By default that of the hook which asks for it, or else 1. */
  level?: number | undefined;
  /** Put over the values of the hook which asks for it. */
  values?: Record<string, number | (number)[]> | undefined;
  /** Its speed. */
  speed?: number | undefined;
  /** Put over the model's `data`. */
  data?: Table | undefined;
  /** It is interrupted when this ends. */
  owner?: Handle | undefined;
  /** Its length. By default up to its last node. */
  duration?: number | false | undefined;
  /** What happens in it. */
  nodes?: (Table)[] | undefined;
  /** A stretch that repeats while a button is held. */
  hold?: Table | false | undefined;
  /** What the caster may not do from its start to its end. */
  forbids?: ("move" | "turn" | "cast" | "jump")[] | undefined;
  /** What cannot touch the caster from its start to its end. */
  immune?: ("bullets" | "areas" | "damage" | "forces" | "targeting" | "bodies")[] | undefined;
  /** Whether other casts are refused as `"busy"` meanwhile. */
  busy?: boolean | undefined;
  /** Whether a buff that forbids casting, or a skill that interrupts, stops it. */
  interruptible?: boolean | undefined;
  /** Whether it goes on after its caster is dead or gone. */
  survives_death?: boolean | undefined;
  /** A stat of the caster's that multiplies its speed. */
  speed_stat?: string | false | undefined;
  /** `(timeline, reason)`, where the reason is `"died"`, `"forbidden"`, `"interrupted"` or `"removed"`. */
  on_interrupt?: Table[] | false | undefined;
  /** `(timeline)`: it has run to its end, and the caster is free. */
  on_end?: Table[] | false | undefined;
}

/** What varies from one shot to the next. It may also override any field of the model. */
export interface FireRequest {
  /** Who fires it. It keeps their team and stats from this moment. */
  caster?: Unit | undefined;
  /** Its team, instead of the caster's. */
  team?: number | undefined;
  /** Where it starts. By default at the caster. */
  position?: Vector | undefined;
  /** Which way it flies. By default toward the target, or the way the caster faces. */
  direction?: Vector | undefined;
  /** Metres along that direction at which it starts, or less if a wall is in the way. */
  ahead?: number | undefined;
  /** Degrees off that direction, from x toward y. */
  turn?: number | undefined;
  /** Metres above level 0. By default the caster's. */
  height?: number | undefined;
  /** Metres a second. */
  speed?: number | undefined;
  /** Its radius. */
  radius?: number | undefined;
  /** Seconds until it expires. */
  duration?: number | undefined;
  /** Whom its path follows or circles. */
  target?: Unit | undefined;
  /** A place that it flies to, and no further. With a `duration` and no speed, it takes that long. */
  point?: Vector | undefined;
  /** Seconds before it can touch units. */
  arm_delay?: number | undefined;
  /** Put over the model's `data`. */
  data?: Table | undefined;
  /** It is removed when this ends. */
  owner?: Handle | undefined;
  /** Its level. By default that of the hook which asks for it, or else 1. */
  level?: number | undefined;
  /** Put over the values of the hook which asks for it. */
  values?: Record<string, number | (number)[]> | undefined;
  /** The realm that it is in. By default that of what makes it. */
  realm?: string | undefined;
  /** Labels that content can test. */
  tags?: (string)[] | undefined;
  /** The circle that walls stop. By default `radius`. */
  body_radius?: number | false | undefined;
  /** How many hits it makes before it is spent. `math.huge` pierces all. */
  hits?: number | undefined;
  /** Seconds until it may hit the same unit again. Left out, it never does. */
  rehit_delay?: number | false | undefined;
  /** Whom it touches, by its team. */
  touches?: "foes" | "allies" | "all" | "none" | undefined;
  /** Whether it touches its `target` alone, on any team. One that is homing expires when it loses them. */
  only_target?: boolean | undefined;
  /** It touches only units whose height is within this of its own. Left out, height does not matter. */
  height_reach?: number | false | undefined;
  /** Which walls stop it. A lob also meets the ground layer where it lands. */
  layer?: "ground" | "air" | undefined;
  /** What a wall does to it. */
  wall?: "end" | "slide" | "bounce" | "pass" | undefined;
  /** The share of its speed that it keeps at each bounce. */
  bounciness?: number | undefined;
  /** In three dimensions, what the game's gravity is multiplied by for it. With a `point` it is thrown to land there. */
  gravity_scale?: number | undefined;
  /** While `world.host_contacts` is on, it hits only the units that the host says it touches. */
  host_contacts?: boolean | undefined;
  /** How it moves: one path, or a list of them at once. A function `(bullet, seconds)` gives its velocity for the next move, or nil to go on as it is. */
  path?: "straight" | "homing" | "lob" | Table | (Value)[] | undefined;
  /** `(bullet)`: it has been fired. */
  on_create?: Table[] | false | undefined;
  /** `(bullet, unit, part)`: it has touched a unit, and is at the place where it did. Only the host's hitboxes name a part. */
  on_hit?: Table[] | false | undefined;
  /** `(bullet, normal)`: it has slid along or bounced off a wall, or is about to end at one. */
  on_wall?: Table[] | false | undefined;
  /** `(bullet)`: a lob has landed. */
  on_land?: Table[] | false | undefined;
  /** `(bullet)`: it has reached its `point`. It then ends, unless this gives it another. */
  on_arrive?: Table[] | false | undefined;
  /** `(bullet, reason)`, where the reason is `"expired"`, `"spent"`, `"wall"`, `"arrived"` or `"removed"`. */
  on_remove?: Table[] | false | undefined;
}

/** What varies from one placed area to the next. It may also override any field of the model. */
export interface PlaceRequest {
  /** Who places it. It keeps their team and stats from this moment. */
  caster?: Unit | undefined;
  /** Its team, instead of the caster's. */
  team?: number | undefined;
  /** Where it is. By default at the caster. */
  position?: Vector | undefined;
  /** Which way it points and moves. By default toward the target, or the way the caster faces. */
  direction?: Vector | undefined;
  /** Metres along that direction at which it starts, or less if a wall that it heeds is in the way. */
  ahead?: number | undefined;
  /** Degrees off that direction, from x toward y. */
  turn?: number | undefined;
  /** Metres above level 0. By default the caster's. */
  height?: number | undefined;
  /** Metres a second. */
  speed?: number | undefined;
  /** Its radius. */
  radius?: number | undefined;
  /** Seconds until it expires. */
  duration?: number | undefined;
  /** Whom its path follows or circles. */
  target?: Unit | undefined;
  /** A place that it moves to, and stops at. With a `duration` and no speed, it takes that long. */
  point?: Vector | undefined;
  /** A unit that it stays on. It ends when they die. */
  follow?: Unit | undefined;
  /** Put over the model's `data`. */
  data?: Table | undefined;
  /** It is removed when this ends. */
  owner?: Handle | undefined;
  /** Its level. By default that of the hook which asks for it, or else 1. */
  level?: number | undefined;
  /** Put over the values of the hook which asks for it. */
  values?: Record<string, number | (number)[]> | undefined;
  /** The realm that it is in. By default that of what makes it. */
  realm?: string | undefined;
  /** Labels that content can test. */
  tags?: (string)[] | undefined;
  /** A rectangle is centred on its position, and a beam starts there. Both lie along its direction. */
  shape?: "circle" | "sector" | "rectangle" | "ring" | "beam" | "everywhere" | undefined;
  /** The hole of a ring. */
  inner_radius?: number | false | undefined;
  /** The degrees that a sector spans. */
  angle?: number | false | undefined;
  /** For a rectangle or a beam. */
  length?: number | false | undefined;
  /** For a rectangle or a beam. */
  width?: number | false | undefined;
  /** In three dimensions it is then its flat shape, standing this many metres tall on its position. */
  tallness?: number | false | undefined;
  /** While `world.host_contacts` is on, it takes in only the units that the host says it touches. */
  host_contacts?: boolean | undefined;
  /** It holds only what is not behind a wall of this layer, seen from its position. */
  blocked_by?: "ground" | "air" | false | undefined;
  /** It holds only what is within this of its own height. Left out, height does not matter. */
  height_reach?: number | false | undefined;
  /** Which units it holds, by its team. */
  touches?: "foes" | "allies" | "all" | "none" | undefined;
  /** Which bullets it holds, by its team. */
  touches_bullets?: "foes" | "allies" | "all" | "none" | undefined;
  /** Which other areas it holds, by its team: those whose `radius` reaches into it. */
  touches_areas?: "foes" | "allies" | "all" | "none" | undefined;
  /** A beam ends at this many units, nearest first. Left out, it passes through all. */
  hits?: number | false | undefined;
  /** The time between calls of `on_tick`. */
  period?: number | false | undefined;
  /** With any other name, `duration` and `period` count calls of `advance` with that name. */
  clock?: string | undefined;
  /** Metres that it sees for its team. */
  sight?: number | false | undefined;
  /** Metres within which its team also sees the invisible. */
  true_sight?: number | false | undefined;
  /** Whether other teams see it only by true sight. */
  invisible?: boolean | undefined;
  /** How it moves, as for a bullet. Any path but straight takes the place of following. */
  path?: "straight" | "homing" | "lob" | Table | (Value)[] | undefined;
  /** What the `time_scale` of each unit and bullet in it is multiplied by. */
  member_time_scale?: number | undefined;
  /** Whether it turns with the unit that it follows. */
  follows_facing?: boolean | undefined;
  /** Which walls its `radius` meets, unless it passes them. */
  layer?: "ground" | "air" | undefined;
  /** What a wall does to it. */
  wall?: "end" | "slide" | "bounce" | "pass" | undefined;
  /** `(area)`: it has been placed, and lists its first members. */
  on_create?: Table[] | false | undefined;
  /** `(area, unit, why)`, where why is `"created"` or `"moved"`. */
  on_enter?: Table[] | false | undefined;
  /** `(area, unit, why)`, where why is `"moved"`, `"died"`, `"removed"` or `"ended"`. */
  on_leave?: Table[] | false | undefined;
  /** `(area, bullet, why)`. */
  on_bullet_enter?: Table[] | false | undefined;
  /** `(area, bullet, why)`. */
  on_bullet_leave?: Table[] | false | undefined;
  /** `(area, other, why)`. */
  on_area_enter?: Table[] | false | undefined;
  /** `(area, other, why)`. */
  on_area_leave?: Table[] | false | undefined;
  /** `(area)`: it has reached its `point`, and stopped. */
  on_arrive?: Table[] | false | undefined;
  /** `(area)`: each period. */
  on_tick?: Table[] | false | undefined;
  /** `(area, reason)`, where the reason is `"expired"`, `"wall"` or `"removed"`. Its members are still listed. */
  on_remove?: Table[] | false | undefined;
}

/** A forced move. It covers exactly its distance, walls permitting, whatever the unit's controls. */
export interface ForceRequest {
  /** Any word. `"teleport"` skips what lies between, and does nothing if the unit cannot stand at the end. Immunity to `"forces"` stops all but `"dash"` and `"teleport"`. */
  kind?: string | undefined;
  /** Which way. By default the unit's facing. */
  direction?: Vector | undefined;
  /** Go toward this point instead, and no further than it. */
  point?: Vector | undefined;
  /** How far. It may be left out when there is a `point`. */
  distance?: number | undefined;
  /** Seconds it takes. At 0 it happens at once. */
  duration?: number | undefined;
}

/** Which units to find. With a `center` they come nearest first, and otherwise oldest first. */
export interface SearchRequest {
  /** The point to measure from. */
  center?: Vector | undefined;
  /** Only those whose circles come within this of the centre. */
  radius?: number | undefined;
  /** With `radius` and `direction`, only those in a sector this many degrees wide. */
  angle?: number | undefined;
  /** With `radius` and `direction`, only those in a strip this wide, `radius` long. */
  width?: number | undefined;
  /** Which way the sector or the strip points. */
  direction?: Vector | undefined;
  /** Only those on this team. */
  team?: number | undefined;
  /** Only those on any team but this. */
  not_team?: number | undefined;
  /** Only those with this tag. */
  tag?: string | undefined;
  /** Not this one. */
  except?: Unit | undefined;
  /** At most this many. */
  count?: number | undefined;
  /** Find corpses instead of the living. */
  dead?: boolean | undefined;
  /** Only those that this team sees. In a controller or a bot, by default its own. */
  seen_by?: number | undefined;
  /** Only those that this unit could aim at: seen, in its realm, and not immune to `"targeting"`. */
  targetable_by?: Unit | undefined;
  /** Only those in this realm. In an instance's hook, by default its own. */
  realm?: string | undefined;
  /** Drops those defaults, and so finds the unseen, the untargetable and those in other realms. */
  hidden?: boolean | undefined;
}

/** Which of a unit's buffs. An empty table means all. */
export interface SelectionRequest {
  /** Only those of this model. */
  id?: string | undefined;
  /** Only those with this tag. */
  tag?: string | undefined;
  /** Only those from this caster. */
  caster?: Unit | undefined;
  /** At most this many. */
  count?: number | undefined;
  /** For `dispel`: who does it, passed to `on_remove`. */
  by?: Handle | undefined;
}

/** Something for the presentation to show or play. It changes nothing in the fight. */
export interface CueRequest {
  /** The unit that it is tied to. */
  unit?: Unit | undefined;
  /** Where. By default at the unit. */
  position?: Vector | undefined;
  /** Which way. It arrives as `data.direction`. */
  direction?: Vector | undefined;
  /** A named point on the unit's body. It arrives as `data.point`. */
  point?: string | undefined;
  /** Anything else that the presentation needs. */
  data?: Table | undefined;
}

/** What meets the walls. */
export interface BodyRequest {
  /** Its radius. */
  radius?: number | undefined;
  /** Which walls stop it. */
  layer?: "ground" | "air" | undefined;
  /** Its height, so that higher ground stops it too. Left out, height does not matter. */
  height?: number | undefined;
  /** Whether solid units stop it too. */
  solid?: boolean | undefined;
}

/** How a unit learns a skill. It may also override any field of the model. */
export interface LearnRequest {
  /** Its level. By default 1, or the one that it has. */
  level?: number | undefined;
  /** It is forgotten when this ends. */
  owner?: Handle | undefined;
  /** Labels that `on_cast` can test. */
  tags?: (string)[] | undefined;
  /** Its tooltip. `{name}` shows a value or one of its own numbers, and `{name:%}` shows a share as a percentage. */
  description?: string | false | undefined;
  /** Numbers by name, for all that a cast makes. `"{name}"` stands for one wherever a number goes. */
  values?: Record<string, number | (number)[]> | undefined;
  /** Whom or where it must be aimed at. */
  target?: Table | false | undefined;
  /** What a cast takes from each resource. */
  cost?: Record<string, number> | undefined;
  /** Seconds until a used charge comes back. */
  cooldown?: number | undefined;
  /** With any other name, `cooldown` counts calls of `advance` with that name. */
  clock?: string | undefined;
  /** Casts in hand. They come back one after another. */
  charges?: number | undefined;
  /** Buffs that the unit holds while it knows the skill. */
  passives?: (string)[] | undefined;
  /** What a cast starts. */
  timeline?: string | Table | false | undefined;
  /** What a cast does about a timeline that keeps the caster busy. */
  when_busy?: "refuse" | "interrupt" | "overlap" | undefined;
  /** What each learned skill's `data` starts as. */
  data?: Table | undefined;
}

/** How an item is put on. It may also override any field of the model. */
export interface EquipRequest {
  /** Its level, which its buffs and skills have too. */
  level?: number | undefined;
  /** Equipping it takes off whatever is in the same slot. With no slot, any number may be worn. */
  slot?: string | false | undefined;
  /** What it adds to base stats. */
  stats?: Record<string, number> | undefined;
  /** Buffs held while it is worn. */
  buffs?: (string)[] | undefined;
  /** Skills known while it is worn. */
  skills?: (string)[] | undefined;
  /** Tags that its wearer has. */
  tags?: (string)[] | undefined;
  /** Its tooltip, as a skill's. */
  description?: string | false | undefined;
  /** Numbers by name, for itself and its buffs, as a skill's. */
  values?: Record<string, number | (number)[]> | undefined;
}

/** How a corpse comes back. */
export interface ReviveRequest {
  /** Its health. By default full. */
  hp?: number | undefined;
}

/** A death that no damage causes, and that nothing can prevent. */
export interface KillRequest {
  /** Who has the credit. By default nobody. */
  source?: Unit | undefined;
  /** The tags of the hit that `on_death` is given. */
  tags?: (string)[] | undefined;
  /** That hit's `data`. */
  data?: Table | undefined;
}

/** How a bullet's copy differs from it. It may also override any field of the model. */
export interface BulletCopyRequest {
  /** Where it starts. */
  position?: Vector | undefined;
  /** Which way it flies. */
  direction?: Vector | undefined;
  /** Degrees off that direction, from x toward y. */
  turn?: number | undefined;
  /** Metres a second. */
  speed?: number | undefined;
  /** Its radius. */
  radius?: number | undefined;
  /** Seconds from now until it expires. */
  duration?: number | undefined;
  /** Whom its path follows or circles. */
  target?: Unit | undefined;
  /** Put over the copied `data`. */
  data?: Table | undefined;
  /** Labels that content can test. */
  tags?: (string)[] | undefined;
  /** The circle that walls stop. By default `radius`. */
  body_radius?: number | false | undefined;
  /** How many hits it makes before it is spent. `math.huge` pierces all. */
  hits?: number | undefined;
  /** Seconds until it may hit the same unit again. Left out, it never does. */
  rehit_delay?: number | false | undefined;
  /** Whom it touches, by its team. */
  touches?: "foes" | "allies" | "all" | "none" | undefined;
  /** Whether it touches its `target` alone, on any team. One that is homing expires when it loses them. */
  only_target?: boolean | undefined;
  /** It touches only units whose height is within this of its own. Left out, height does not matter. */
  height_reach?: number | false | undefined;
  /** Which walls stop it. A lob also meets the ground layer where it lands. */
  layer?: "ground" | "air" | undefined;
  /** What a wall does to it. */
  wall?: "end" | "slide" | "bounce" | "pass" | undefined;
  /** The share of its speed that it keeps at each bounce. */
  bounciness?: number | undefined;
  /** In three dimensions, what the game's gravity is multiplied by for it. With a `point` it is thrown to land there. */
  gravity_scale?: number | undefined;
  /** While `world.host_contacts` is on, it hits only the units that the host says it touches. */
  host_contacts?: boolean | undefined;
  /** How it moves: one path, or a list of them at once. A function `(bullet, seconds)` gives its velocity for the next move, or nil to go on as it is. */
  path?: "straight" | "homing" | "lob" | Table | (Value)[] | undefined;
  /** `(bullet)`: it has been fired. */
  on_create?: Table[] | false | undefined;
  /** `(bullet, unit, part)`: it has touched a unit, and is at the place where it did. Only the host's hitboxes name a part. */
  on_hit?: Table[] | false | undefined;
  /** `(bullet, normal)`: it has slid along or bounced off a wall, or is about to end at one. */
  on_wall?: Table[] | false | undefined;
  /** `(bullet)`: a lob has landed. */
  on_land?: Table[] | false | undefined;
  /** `(bullet)`: it has reached its `point`. It then ends, unless this gives it another. */
  on_arrive?: Table[] | false | undefined;
  /** `(bullet, reason)`, where the reason is `"expired"`, `"spent"`, `"wall"`, `"arrived"` or `"removed"`. */
  on_remove?: Table[] | false | undefined;
}

/** What a ray meets. */
export interface RayRequest {
  /** Its radius. */
  radius?: number | undefined;
  /** Which walls stop it. */
  layer?: "ground" | "air" | undefined;
  /** Its height, so that higher ground stops it too. Left out, height does not matter. */
  height?: number | undefined;
  /** Who casts it. It passes through them, and has their team and realm. */
  caster?: Unit | undefined;
  /** Its team, instead of the caster's. */
  team?: number | undefined;
  /** Which units stop it, unless they are immune to bullets. By default foes, or with no team none. */
  touches?: "foes" | "allies" | "all" | "none" | undefined;
  /** Only those with this tag. */
  tag?: string | undefined;
}

/** How something goes from cell to cell. A step costs its length in metres times the `cost` of the tile that it enters. */
export interface StridesRequest {
  /** Which walls stop it. In the air every tile costs 1. */
  layer?: "ground" | "air" | undefined;
  /** How many times as long a diagonal step counts as a straight one. With `false` there are none. */
  diagonal?: number | undefined;
  /** Whether a cell in which a solid unit stands is closed, but for the first. */
  solid?: boolean | undefined;
  /** Costs by tile, instead of the tiles' own. `math.huge` closes one. */
  costs?: Record<string, number> | undefined;
}

/** Where the host's hitboxes found a bullet or an area to touch a unit. */
export interface TouchRequest {
  /** The part of the body, such as `"head"`. The hits that follow have it as their `part`. */
  part?: string | undefined;
  /** The point. They have it as their `place`, and a bullet is there while its `on_hit` runs. */
  place?: Vector | undefined;
}

/** Where a unit from another world comes into this one. */
export interface ArrivalRequest {
  /** Where it stands, or as near as it fits. By default where it stood. */
  position?: Vector | undefined;
  /** Which way it looks. By default the way it did. */
  facing?: Vector | undefined;
  /** Its team, instead of the one that it had. */
  team?: number | undefined;
  /** The player whose inputs it reads, instead of the one that it had. */
  player?: number | undefined;
}

/** A map, drawn with one character for each cell. Everything outside it is a wall. */
export interface LayoutRequest {
  /** Rows of equal length. The first has the least y. */
  rows?: (string)[] | undefined;
  /** The tile for each character. */
  legend?: Record<string, string> | undefined;
  /** The side of a cell. */
  cell?: number | undefined;
  /** The corner with the least x and y. By default the origin. */
  origin?: Vector | undefined;
}

/** From the name of each kind to its number in `Drawables.kinds`. */
export const KINDS = { unit: 2, buff: 3, skill: 4, timeline: 5, bullet: 6, area: 7, item: 8 } as const;

export const CLASSES: Record<number, typeof Handle> = { 2: Unit, 3: Buff, 4: Skill, 5: Timeline, 6: Bullet, 7: Area, 8: Item };
