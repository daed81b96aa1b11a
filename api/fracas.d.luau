-- The output of `fracas reference --types`.

export type Hook = ((...any) -> ...any) | { Step }

--- A number, a list of them by level, or `"{name}"` for one of the cast's values.
export type ByLevel = number | { number } | string

export type World = {
	--- Seconds since it began.
	time: number,
	--- Ticks since it began.
	tick: number,
	--- Seconds in a tick.
	tick_length: number,
	--- The id of the scenario that was started.
	scenario: string?,
	--- The scenario's `parameters`. With no scenario it is empty.
	parameters: { [any]: any },
	--- How the match ended, once it has.
	outcome: string?,
	--- Whether the host's hitboxes say what the bullets and areas that have `host_contacts` touch.
	host_contacts: boolean,
	--- Whatever hooks keep on it.
	data: { [any]: any },
	--- False once it has been removed.
	exists: boolean,
	--- What it is, such as `"unit"` or `"bullet"`.
	kind: string,
	--- Brings a unit into the world.
	spawn: (self: World, id: string, request: Spawn?) -> Unit,
	--- Puts a hit at the back of the queue.
	damage: (self: World, request: Damage) -> (),
	--- Puts a heal at the back of the queue.
	heal: (self: World, request: HealRequest) -> (),
	--- Fires a bullet.
	fire: (self: World, id: string, request: Fire?) -> Bullet,
	--- Places an area. Nil if whom it would follow, or its owner, is dead or gone.
	place: (self: World, id: string, request: Place?) -> Area?,
	--- Starts a timeline without a skill, and runs its nodes at 0.
	start_timeline: (self: World, id: string, request: Start?) -> Timeline?,
	--- Starts a skill's timeline without a cast: nobody need know it, and no check, cost or cast hook applies.
	start_skill: (self: World, id: string, request: Start?) -> Timeline?,
	--- Tells the host to show or play something.
	cue: (self: World, name: string, cue: Cue?) -> (),
	--- A number from 0 up to 1. Each named stream goes on by itself.
	random: (self: World, stream: string?) -> number,
	--- Calls the trigger's listeners at once, and gives the event as they left it.
	raise: (self: World, trigger: string, event: { [any]: any }?) -> { [any]: any },
	--- The buffs that `raise` would run. It also takes one of the engine's hooks, whose `when` is given `event.about` if there is one.
	would_trigger: (self: World, trigger: string, event: { [any]: any }?) -> { Buff },
	--- Counts one on a named clock, for every buff, skill and area.
	advance: (self: World, clock: string) -> (),
	--- Calls an action with `(nil, data)` once the queue is empty and deaths are settled.
	after_queue: (self: World, action: string, data: any) -> (),
	--- Ends the match. The first outcome stands.
	finish: (self: World, outcome: string) -> (),
	--- Starts a scenario: the one named, or else the game's default. A host or a test does this, once.
	start: (self: World, scenario: string?) -> (),
	--- Living units: nearest first, or with no centre oldest first. A controller or a bot finds only what its team sees, here and below.
	units: (self: World, search: Search?) -> { Unit },
	--- The bullets, or those of one model, oldest first.
	bullets: (self: World, id: string?) -> { Bullet },
	--- The areas, or those of one model, oldest first.
	areas: (self: World, id: string?) -> { Area },
	--- A copy of a definition as it was written.
	definition: (self: World, category: string, id: string) -> { [any]: any },
	--- The ids in a category, in the order they were defined.
	definitions: (self: World, category: string) -> { string },
	--- The `description` of a skill or an item that nobody need have, at a level. By default that is 1.
	describe: (self: World, category: string, id: string, level: number?) -> string,
	--- The level of an input: whether a button is held, or a vector. A command has none, so for one it is as `pressed`.
	input: (self: World, player: number, input: string) -> any,
	--- False, unless it was pressed for this tick: then true, or the press's argument.
	pressed: (self: World, player: number, input: string) -> any,
	--- The tick in which the press that `pressed` gives was made. It is an earlier one if the unit was not thinking then.
	press_tick: (self: World, player: number, input: string) -> number?,
	--- As `pressed`, but nothing else then sees the press.
	take_press: (self: World, player: number, input: string) -> any,
	--- Sets an input's level, as a host does.
	set_input: (self: World, player: number, input: string, value: any) -> (),
	--- Presses an input for the next tick, as a host does.
	press: (self: World, player: number, input: string, argument: any) -> (),
	--- Replaces the map.
	set_map: (self: World, layout: Layout) -> (),
	--- The id of the tile there, or nil off the map.
	tile_at: (self: World, point: vector) -> string?,
	--- The height of the ground there. The host's is the first below the point, or with none that of the world's bottom.
	ground_at: (self: World, point: vector) -> number,
	--- Changes the cell there.
	set_tile: (self: World, point: vector, tile: string) -> (),
	--- Whether a circle would fit there.
	can_stand: (self: World, point: vector, body: Body?) -> boolean,
	--- Where a moving circle first meets a wall, or a unit that it touches, if it does.
	raycast: (self: World, from: vector, to: vector, ray: Ray?) -> { point: vector, normal: vector, unit: Unit? }?,
	--- The points to pass through to get round walls and standing bodies, or nil if there is no way.
	route: (self: World, from: vector, to: vector, body: Body?) -> { vector }?,
	--- What the cheapest way from cell to cell costs, or nil if there is none. With no map it is the distance.
	route_cost: (self: World, from: vector, to: vector, strides: Strides?) -> number?,
	--- The centres of the cells on that way, without the first.
	cell_route: (self: World, from: vector, to: vector, strides: Strides?) -> { vector }?,
	--- The cells that can be reached for at most `budget`, cheapest first. The first is that of `from`.
	cells_within: (self: World, from: vector, budget: number, strides: Strides?) -> { { point: vector, cost: number } },
	--- Whether a team sees a unit, a bullet, an area or a place.
	sees: (self: World, team: number, thing: Unit | Bullet | Area | vector) -> boolean,
	--- Whether a team sees only what its units and areas do, as it does once any of its units has had `sight`.
	has_fog: (self: World, team: number) -> boolean,
	--- For a host that has hitboxes of its own, and calls `touch`. Until then the engine finds every contact.
	set_host_contacts: (self: World, is_on: boolean) -> (),
	--- Has the engine move every unit and find every contact again, for a fight that goes on without its game.
	release_from_host: (self: World) -> (),
	--- Asks the host a question. With no host, its fallback answers.
	ask: (self: World, question: string, ...any) -> any,
	--- Makes several requests, and drains the queue once, after the last.
	together: (self: World, requests: ((...any) -> ...any)) -> any,
	--- For bots, HUDs and tests. Lets `attempt` change the world, even with `run` and `step`, then puts everything back and gives its result. Random numbers inside come from `seed`.
	imagine: (self: World, attempt: ((...any) -> ...any), seed: number?) -> any,
	--- Steps for this long, to the nearest tick.
	run: (self: World, seconds: number) -> (),
	--- Steps this many ticks, by default one.
	step: (self: World, ticks: number?) -> (),
	--- As `run`, with the scenario's bot playing, and stops at an outcome.
	play: (self: World, seconds: number) -> (),
	--- A copy of the whole state.
	snapshot: (self: World) -> any,
	--- Goes back to a snapshot. Handles from before it still work.
	restore: (self: World, snapshot: any) -> (),
	--- The hash of the whole state.
	hash: (self: World) -> string,
	--- The faults so far. A test that reads this does not fail because of them.
	faults: (self: World) -> { { message: string } },
	--- What each HUD would draw, checked as a host checks it. It also checks each instance's look that has a `draw`.
	screens: (self: World, player: number, view: { [any]: any }?) -> { Screen },
	--- The events so far, or those of one kind. A hit's has `explanation` and `causes`.
	events: (self: World, kind: string?) -> { { [any]: any } },
}

export type Unit = {
	--- The id of its definition.
	id: string,
	--- False for a corpse, and once it is removed.
	alive: boolean,
	--- Its team. While a buff has it on another, writing this says where it goes back to. It stays readable after the unit is removed.
	team: number,
	--- The team that it goes back to when no buff has it on another.
	own_team: number,
	--- Its health. Setting it runs no hit, but 0 kills.
	hp: number,
	--- The circle that bullets and areas touch.
	radius: number,
	--- The realm that it is in, or nil for the usual one. While a buff has it in another, writing this says where it goes back to.
	realm: string?,
	--- Whether it or any of its buffs is `invisible`. Writing it changes only its own part.
	invisible: boolean,
	--- The skill that it is walking into range to cast.
	ordered_cast: string?,
	--- Who summoned it. It stays readable after the unit is removed.
	summoner: Unit?,
	--- How often it has died.
	deaths: number,
	--- Seconds of its own time since it was spawned, under every slow and hit stop.
	clock: number,
	--- The timeline that keeps it busy.
	timeline: Timeline?,
	--- Where it is: in three dimensions, its feet. Setting it teleports.
	position: vector,
	--- Which way it looks along the ground, with length 1. Setting it ignores locks.
	facing: vector,
	--- Metres above level 0. In the air only what blocks the air layer stops it.
	height: number,
	--- Metres a second upward.
	rise: number,
	--- Whether it stands on the ground.
	grounded: boolean,
	--- How it moved in the last tick, in metres a second.
	velocity: vector,
	--- In three dimensions, the metres from its feet to the top of its capsule.
	tallness: number,
	--- Whether the host moves its body, and the engine only wishes for a velocity. The host sets this.
	host_moved: boolean,
	--- While the host moves it: its walk, its forced moves and its fall in the last tick, in metres a second.
	wished_velocity: vector,
	--- Metres walked in all, without forced moves and teleports.
	walked: number,
	--- The kind of the newest forced move under way.
	forced: string?,
	--- How fast its movement, timelines, cooldowns and buffs run. At 0 it does not think either.
	time_scale: number,
	--- The player whose inputs its controller should read.
	player: number?,
	--- Whom it is after, while they live and it could aim at them. A buff that `taunts` takes this over.
	target: Unit?,
	--- Its level, from 1. What a cast makes has that of the cast.
	level: number,
	--- Whatever hooks keep on it.
	data: { [any]: any },
	--- False once it has been removed.
	exists: boolean,
	--- What it is, such as `"unit"` or `"bullet"`.
	kind: string,
	--- Whether it could aim at a unit: one that its team sees, in its realm, and not immune to `"targeting"`.
	can_target: (self: Unit, unit: Unit) -> boolean,
	--- The stat's base, without equipment.
	base_stat: (self: Unit, name: string) -> number,
	--- How much it has.
	resource: (self: Unit, name: string) -> number,
	--- Whether it, or any of its buffs or items, has the tag.
	has_tag: (self: Unit, tag: string) -> boolean,
	--- Its oldest buff with this id.
	buff: (self: Unit, id: string) -> Buff?,
	--- The skill, if it is known.
	skill: (self: Unit, id: string) -> Skill?,
	--- The skills it knows, oldest first.
	skills: (self: Unit) -> { Skill },
	--- The item it wears with this id, or in this slot. `item:remove()` takes it off.
	item: (self: Unit, id_or_slot: string) -> Item?,
	--- The items it wears, oldest first.
	equipment: (self: Unit) -> { Item },
	--- The stat with every modifier.
	stat: (self: Unit, name: string) -> number,
	--- The stat without computed modifiers or its formula, so that two stats can feed each other.
	plain_stat: (self: Unit, name: string) -> number,
	--- Changes the base.
	set_base_stat: (self: Unit, name: string, value: number) -> (),
	--- The base and each modifier, such as `100 base; +25% rage; 125 in all`.
	explain_stat: (self: Unit, name: string) -> string,
	--- How much it can have.
	max_resource: (self: Unit, name: string) -> number,
	--- Sets it, within 0 and its maximum.
	set_resource: (self: Unit, name: string, value: number) -> (),
	--- Adds a buff, or adds it again. During a hit it waits for the hit's last step.
	add_buff: (self: Unit, id: string, request: AddBuff?) -> (),
	--- Its buffs, by priority and then by age.
	buffs: (self: Unit, which: Selection?) -> { Buff },
	--- Ends buffs as `"dispelled"`, and gives how many.
	dispel: (self: Unit, which: Selection?) -> number,
	--- Counts one on a named clock, for this unit's buffs and skills, and the areas that it cast.
	advance: (self: Unit, clock: string) -> (),
	--- Learns a skill, or sets its level. A table holds `level`, `owner`, and overrides of the model.
	learn: (self: Unit, id: string, level: (number | Learn)?) -> Skill?,
	--- Casts a skill. A refused cast changes nothing, and gives false and the reason.
	cast: (self: Unit, id: string, aim: Aim?) -> (boolean, string?),
	--- What `cast` would give, without casting.
	can_cast: (self: Unit, id: string, aim: Aim?) -> (boolean, string?),
	--- Orders it to walk into range, wait until it is free, turn and cast. It gives false for any other refusal. One that comes later ends the order, as `move` and `move_to` do.
	order_cast: (self: Unit, id: string, aim: Aim?) -> (boolean, string?),
	--- Kills it without a hit, whatever would save it. With no `source`, nobody has the credit and no `on_kill` runs.
	kill: (self: Unit, request: Kill?) -> (),
	--- Interrupts the timelines that keep it busy.
	interrupt: (self: Unit) -> (),
	--- Puts on an item. A corpse gets its buffs when it is revived.
	equip: (self: Unit, id: string, request: Equip?) -> Item?,
	--- For a host: turns on or off the events that tell of each change to its resources, stats, stacks and cooldowns.
	watch: (self: Unit, is_on: boolean) -> (),
	--- Brings a corpse back, with full health by default.
	revive: (self: Unit, request: Revive?) -> (),
	--- The points that it has yet to walk through after `move_to`, the next one first.
	waypoints: (self: Unit) -> { vector },
	--- Whether it lives and nothing forbids this.
	can: (self: Unit, control: "move" | "turn" | "cast" | "jump") -> boolean,
	--- Whether a buff or a timeline gives it this immunity.
	is_immune: (self: Unit, to: "bullets" | "areas" | "damage" | "forces" | "targeting" | "bodies") -> boolean,
	--- Whether its body would fit there.
	can_stand: (self: Unit, point: vector) -> boolean,
	--- For a host: says where its body has moved to, and whether it then stands on something. It meets all that lies on the way, and its forced moves go on.
	report_move: (self: Unit, to: vector, grounded: boolean) -> (),
	--- Orders it to walk this way until told otherwise. A length under 1 is slower, and nil stops it.
	move: (self: Unit, direction: vector?) -> (),
	--- Orders it to walk there, round walls. With no way there it stops, and the result is false. It finds a new way when the map changes.
	move_to: (self: Unit, point: vector) -> boolean,
	--- Orders it to turn, if it may.
	face: (self: Unit, direction: vector) -> boolean,
	--- Orders it to leave the ground at this speed, if it is there and may.
	jump: (self: Unit, speed: number) -> boolean,
	--- Starts a forced move. False if it is immune, or a teleport has nowhere to land.
	force: (self: Unit, force: Force) -> boolean,
	--- Ends its forced moves.
	stop_forces: (self: Unit) -> (),
	--- One of the `values` of the skill or the item that it goes back to, at its level.
	value: (self: Unit, name: string) -> number,
	--- Takes it out of the world.
	remove: (self: Unit) -> (),
	--- Its base stats, where they differ from the game's defaults.
	stats: { [string]: number },
	--- The circle that walls stop. By default `radius`.
	body_radius: number?,
	--- Its own tags.
	tags: { string },
	--- Equipment that it wears from the start.
	items: { string },
	--- What gives it orders.
	controller: string?,
	--- What the game's gravity is multiplied by for it.
	gravity_scale: number,
	--- Which walls stop it.
	layer: "ground" | "air",
	--- Metres a second at which it steps away from other units that it overlaps and that have this too.
	spacing: number,
	--- Seconds until its corpse is removed. Left out, the corpse stays.
	corpse_time: number?,
	--- Whether its `body_radius` stops other solid units on its layer, and is stopped by them.
	solid: boolean,
	--- Metres that it sees for its team. Once any of a team's units has this, the team sees nothing else.
	sight: number?,
	--- Metres within which its team also sees the invisible.
	true_sight: number?,
}

export type Buff = {
	--- The id of its definition.
	id: string,
	--- The unit that it is on.
	carrier: Unit,
	--- Who first gave it.
	caster: Unit?,
	--- Its stacks. At 0 it is removed.
	stacks: number,
	--- The time left, or nil if it is permanent or lasts while a giver does.
	remaining: number?,
	--- The time from its last start to its end, or nil if it is permanent. What is written also holds when it is added again.
	duration: number?,
	--- The time since it was first added.
	elapsed: number,
	--- How often it has ticked, this time included.
	ticks: number,
	--- The time until its next tick, or nil if none will come.
	next_tick: number?,
	--- Its level, from 1. What a cast makes has that of the cast.
	level: number,
	--- Whether a buff has suspended it, or all that give it.
	suspended: boolean,
	--- Whatever hooks keep on it.
	data: { [any]: any },
	--- False once it has been removed.
	exists: boolean,
	--- What it is, such as `"unit"` or `"bullet"`.
	kind: string,
	--- Whether it has the tag.
	has_tag: (self: Buff, tag: string) -> boolean,
	--- Attaches a listener to this instance, beside any that it has.
	listen: (self: Buff, trigger: string, listener: any) -> (),
	--- Detaches this instance's listeners in `on` for a trigger.
	unlisten: (self: Buff, trigger: string) -> (),
	--- One of the `values` of the skill or the item that it goes back to, at its level.
	value: (self: Buff, name: string) -> number,
	--- Its `description` with the numbers filled in: those of its level, or of another.
	describe: (self: Buff, level: number?) -> string,
	--- Takes it out of the world.
	remove: (self: Buff) -> (),
	--- Tags that it and its carrier have.
	tags: { string },
	--- Lower runs first. Among equals the older runs first.
	priority: number,
	--- The time between calls of `on_tick`.
	period: number?,
	--- The most stacks it can have.
	max_stacks: number,
	--- Its changes to stats, for each stack.
	modifiers: { Modifier },
	--- What its carrier may not do.
	forbids: { "move" | "turn" | "cast" | "jump" },
	--- What cannot touch its carrier.
	immune: { "bullets" | "areas" | "damage" | "forces" | "targeting" | "bodies" },
	--- One instance for each caster, one in all, or a new one each time.
	merge: "caster" | "carrier" | "never",
	--- What adding again does to the time left: takes the longer, takes the new, adds the two, or keeps the old.
	refresh: "longest" | "reset" | "extend" | "keep",
	--- Whether adding again restarts the tick timer.
	restart_period: boolean,
	--- Whether it ticks once more, when first added.
	tick_on_apply: boolean,
	--- With any other name, `duration` and `period` count calls of `advance` with that name.
	clock: string,
	--- What its carrier's `time_scale` is multiplied by. With any but 1, its own times run on the world's clock.
	time_scale: number,
	--- What its carrier's `gravity_scale` is multiplied by.
	gravity_scale: number,
	--- Whether it stays on the corpse. There it ticks and expires, but hears nothing.
	survives_death: boolean,
	--- A controller that replaces the carrier's.
	controller: string?,
	--- Whether the carrier's `target` is the caster, while the caster lives.
	taunts: boolean,
	--- A team that the carrier is on meanwhile. The newest buff's counts.
	team: "caster" | number?,
	--- A realm that the carrier is in meanwhile. The newest buff's counts.
	realm: string?,
	--- The carrier's buffs, skills and items with any of these tags do nothing meanwhile. Their times run on.
	suspends: { string },
	--- Whether other teams see the carrier only by true sight.
	invisible: boolean,
	--- Whether the caster's team sees the carrier wherever it is, even if it is invisible.
	reveals: boolean,
	--- Metres that the carrier sees, if that is more than its own.
	sight: number?,
	--- Metres of true sight, likewise.
	true_sight: number?,
	--- Whether a dispel, or a `remove` by any hook but its own, ends it. A query `(buff, reason, by)` is asked each time.
	removable: boolean | ((...any) -> ...any),
	--- Its tooltip, as a skill's.
	description: string?,
	--- `(buff, stack_change, request)`: on creation, on adding again, and when `stacks` is set above 0.
	on_apply: Hook?,
	--- `(buff)`: each period.
	on_tick: Hook?,
	--- `(buff, reason, by)`, where the reason is `"expired"`, `"dispelled"` or `"removed"`. Not called on death.
	on_remove: Hook?,
	--- `(buff, request)`: another buff is on its way in, and may be edited or cancelled.
	on_receive_buff: Hook?,
	--- `(buff, hit)`: step 2 of a hit that the carrier deals.
	on_hit: Hook?,
	--- `(buff, hit)`: step 3 of a hit that the carrier takes.
	on_hurt: Hook?,
	--- `(buff, hit)`: step 5, after the formula. Shields live here.
	on_absorb: Hook?,
	--- `(buff, hit)`: step 6, while the hit would kill.
	on_lethal: Hook?,
	--- `(buff, hit)`: step 7, for the source.
	after_hit: Hook?,
	--- `(buff, hit)`: step 7, for the target.
	after_hurt: Hook?,
	--- `(buff, hit)`: step 8, for the source.
	on_kill: Hook?,
	--- `(buff, hit)`: step 8, for the target.
	on_death: Hook?,
	--- `(buff, heal)`: the carrier is about to heal someone.
	on_heal: Hook?,
	--- `(buff, heal)`: the carrier is about to be healed.
	on_healed: Hook?,
	--- `(buff, heal)`: the carrier has been healed.
	after_healed: Hook?,
	--- `(buff, cast)`: a query that may change the cast, and only the cast.
	on_cast: Hook?,
	--- `(buff, cast)`: the cast has started.
	after_cast: Hook?,
	--- `(buff, unit)`: the carrier has been spawned.
	on_spawn: Hook?,
	--- `(buff, unit)`: the carrier has been revived.
	on_revive: Hook?,
	--- Listeners by trigger, or by any hook from `on_receive_buff` down.
	on: { [string]: any },
}

export type Skill = {
	--- The id of its definition.
	id: string,
	--- Who knows it.
	unit: Unit,
	--- Seconds until the next charge is back, or 0 if none is missing. What is cut beyond 0 comes off the charge after.
	remaining: number,
	--- Charges in hand.
	ready: number,
	--- Its level, from 1. What a cast makes has that of the cast.
	level: number,
	--- Whether a buff has suspended it, or all that give it.
	suspended: boolean,
	--- Whatever hooks keep on it.
	data: { [any]: any },
	--- False once it has been removed.
	exists: boolean,
	--- What it is, such as `"unit"` or `"bullet"`.
	kind: string,
	--- Whether it has the tag.
	has_tag: (self: Skill, tag: string) -> boolean,
	--- Gives back every charge.
	recharge: (self: Skill) -> (),
	--- Changes one of its `values`, to a number or a list by level. Its passives and its next casts follow.
	set_value: (self: Skill, name: string, value: number | { number }) -> (),
	--- Changes the first node of its timeline that has this name. `args` are put over the node's own.
	change_node: (self: Skill, name: string, changes: { [any]: any }) -> (),
	--- Adds a node to its timeline, after any others at the same time.
	insert_node: (self: Skill, node: NodeModel) -> (),
	--- Drops every change to its model. Its level, its cooldown and its `data` stay.
	reset: (self: Skill) -> (),
	--- One of the `values` of the skill or the item that it goes back to, at its level.
	value: (self: Skill, name: string) -> number,
	--- Its `description` with the numbers filled in: those of its level, or of another.
	describe: (self: Skill, level: number?) -> string,
	--- Takes it out of the world.
	remove: (self: Skill) -> (),
	--- Labels that `on_cast` can test.
	tags: { string },
	--- Its tooltip. `{name}` shows a value or one of its own numbers, and `{name:%}` shows a share as a percentage.
	description: string?,
	--- Numbers by name, for all that a cast makes. `"{name}"` stands for one wherever a number goes.
	values: { [string]: number | { number } },
	--- Whom or where it must be aimed at.
	target: Targeting?,
	--- A query `(cast)`. The cast is refused unless it gives true.
	condition: ((...any) -> ...any)?,
	--- What a cast takes from each resource.
	cost: { [string]: number },
	--- Seconds until a used charge comes back.
	cooldown: number,
	--- With any other name, `cooldown` counts calls of `advance` with that name.
	clock: string,
	--- Casts in hand. They come back one after another.
	charges: number,
	--- Buffs that the unit holds while it knows the skill.
	passives: { string },
	--- What a cast starts.
	timeline: string | TimelineModel?,
	--- What a cast does about a timeline that keeps the caster busy.
	when_busy: "refuse" | "interrupt" | "overlap",
}

export type Timeline = {
	--- The id of its definition.
	id: string,
	--- The skill whose cast it goes back to.
	skill: string?,
	--- Whose it is.
	caster: Unit?,
	--- The unit it is aimed at.
	target: Unit?,
	--- The place it is aimed at.
	point: vector?,
	--- Which way it is aimed. If none was given, it follows the point, the target or the caster's facing.
	direction: vector,
	--- How fast it runs, before `speed_stat` and the caster's `time_scale`.
	speed: number,
	--- Its length in seconds. No node may be later.
	duration: number,
	--- Its place, in its own seconds. A hold turns this back.
	elapsed: number,
	--- How often its hold has turned back.
	loops: number,
	--- Whether its hold will turn back. Setting it overrules the button.
	held: boolean,
	--- Where it takes place: the position that it was started with, or else its caster's.
	position: vector?,
	--- Its level, from 1. What a cast makes has that of the cast.
	level: number,
	--- Whatever hooks keep on it.
	data: { [any]: any },
	--- False once it has been removed.
	exists: boolean,
	--- What it is, such as `"unit"` or `"bullet"`.
	kind: string,
	--- Stops it as `"interrupted"`.
	interrupt: (self: Timeline) -> (),
	--- One of the `values` of the skill or the item that it goes back to, at its level.
	value: (self: Timeline, name: string) -> number,
	--- Takes it out of the world.
	remove: (self: Timeline) -> (),
	--- What happens in it.
	nodes: { NodeModel },
	--- A stretch that repeats while a button is held.
	hold: Hold?,
	--- What the caster may not do from its start to its end.
	forbids: { "move" | "turn" | "cast" | "jump" },
	--- What cannot touch the caster from its start to its end.
	immune: { "bullets" | "areas" | "damage" | "forces" | "targeting" | "bodies" },
	--- Whether other casts are refused as `"busy"` meanwhile.
	busy: boolean,
	--- Whether a buff that forbids casting, or a skill that interrupts, stops it.
	interruptible: boolean,
	--- Whether it goes on after its caster is dead or gone.
	survives_death: boolean,
	--- A stat of the caster's that multiplies its speed.
	speed_stat: string?,
	--- `(timeline, reason)`, where the reason is `"died"`, `"forbidden"`, `"interrupted"` or `"removed"`.
	on_interrupt: Hook?,
	--- `(timeline)`: it has run to its end, and the caster is free.
	on_end: Hook?,
}

export type Bullet = {
	--- The id of its definition.
	id: string,
	--- Who made it. Setting it also sets its team.
	caster: Unit?,
	--- Its caster's team when it was made, or for an aura its bearer's. With none, everyone is a foe.
	team: number?,
	--- Whom its path follows or circles.
	target: Unit?,
	--- The place that it is making for.
	point: vector?,
	--- The realm that it is in, or nil for the usual one.
	realm: string?,
	--- Where it is. Setting it skips what lies between.
	position: vector,
	--- Which way it points and moves, with length 1.
	direction: vector,
	--- Metres a second.
	speed: number,
	--- Its direction times its speed.
	velocity: vector,
	--- Its radius.
	radius: number,
	--- Metres above level 0.
	height: number,
	--- How fast it moves and ages.
	time_scale: number,
	--- Metres that it has moved by itself.
	travelled: number,
	--- Its age in seconds. In `path` it is that before the move, and in a bullet's `on_hit` that at the end of the tick.
	elapsed: number,
	--- The age at which it expires, or nil for never.
	duration: number?,
	--- Seconds until it expires, or nil for never.
	remaining: number?,
	--- The skill whose cast it goes back to.
	skill: string?,
	--- How many hits it has made, this one included.
	hits_made: number,
	--- Its level, from 1. What a cast makes has that of the cast.
	level: number,
	--- Whatever hooks keep on it.
	data: { [any]: any },
	--- False once it has been removed.
	exists: boolean,
	--- What it is, such as `"unit"` or `"bullet"`.
	kind: string,
	--- Its caster's stat, as it was when this was made.
	stat: (self: Bullet, name: string) -> number,
	--- Whether it has the tag.
	has_tag: (self: Bullet, tag: string) -> boolean,
	--- Whether it has hit this unit.
	has_hit: (self: Bullet, unit: Unit) -> boolean,
	--- Treats a unit as just hit, so that a fragment does not hit what its parent did.
	spare: (self: Bullet, unit: Unit) -> (),
	--- For a host: says that its hitboxes found it to touch a unit. Gives whether that is a hit, by the rules for any touch.
	touch: (self: Bullet, unit: Unit, touch: Touch?) -> boolean,
	--- Makes a copy with its age, `data`, level and victims, which first moves in the next tick. It has no `on_create`.
	clone: (self: Bullet, changes: BulletCopy?) -> Bullet,
	--- One of the `values` of the skill or the item that it goes back to, at its level.
	value: (self: Bullet, name: string) -> number,
	--- Takes it out of the world.
	remove: (self: Bullet) -> (),
	--- Labels that content can test.
	tags: { string },
	--- The circle that walls stop. By default `radius`.
	body_radius: number?,
	--- How many hits it makes before it is spent. `math.huge` pierces all.
	hits: number,
	--- Seconds until it may hit the same unit again. Left out, it never does.
	rehit_delay: number?,
	--- Whom it touches, by its team.
	touches: "foes" | "allies" | "all" | "none",
	--- A query `(bullet, unit)`. It passes through a unit unless this gives true.
	filter: ((...any) -> ...any)?,
	--- Whether it touches its `target` alone, on any team. One that is homing expires when it loses them.
	only_target: boolean,
	--- It touches only units whose height is within this of its own. Left out, height does not matter.
	height_reach: number?,
	--- Which walls stop it. A lob also meets the ground layer where it lands.
	layer: "ground" | "air",
	--- What a wall does to it.
	wall: "end" | "slide" | "bounce" | "pass",
	--- The share of its speed that it keeps at each bounce.
	bounciness: number,
	--- In three dimensions, what the game's gravity is multiplied by for it. With a `point` it is thrown to land there.
	gravity_scale: number,
	--- While `world.host_contacts` is on, it hits only the units that the host says it touches.
	host_contacts: boolean,
	--- How it moves: one path, or a list of them at once. A function `(bullet, seconds)` gives its velocity for the next move, or nil to go on as it is.
	path: "straight" | "homing" | "lob" | Eased | Homing | Orbit | Wave | Lob | ((...any) -> ...any) | { any },
	--- `(bullet)`: it has been fired.
	on_create: Hook?,
	--- `(bullet, unit, part)`: it has touched a unit, and is at the place where it did. Only the host's hitboxes name a part.
	on_hit: Hook?,
	--- `(bullet, normal)`: it has slid along or bounced off a wall, or is about to end at one.
	on_wall: Hook?,
	--- `(bullet)`: a lob has landed.
	on_land: Hook?,
	--- `(bullet)`: it has reached its `point`. It then ends, unless this gives it another.
	on_arrive: Hook?,
	--- `(bullet, reason)`, where the reason is `"expired"`, `"spent"`, `"wall"`, `"arrived"` or `"removed"`.
	on_remove: Hook?,
}

export type Area = {
	--- The id of its definition.
	id: string,
	--- Who made it. Setting it also sets its team.
	caster: Unit?,
	--- Its caster's team when it was made, or for an aura its bearer's. With none, everyone is a foe.
	team: number?,
	--- Whom its path follows or circles.
	target: Unit?,
	--- The place that it is making for.
	point: vector?,
	--- The realm that it is in, or nil for the usual one.
	realm: string?,
	--- Where it is. Setting it skips what lies between.
	position: vector,
	--- Which way it points and moves, with length 1.
	direction: vector,
	--- Metres a second.
	speed: number,
	--- Its direction times its speed.
	velocity: vector,
	--- Its radius.
	radius: number,
	--- Metres above level 0.
	height: number,
	--- How fast it moves and ages.
	time_scale: number,
	--- Metres that it has moved by itself.
	travelled: number,
	--- Its age in seconds. In `path` it is that before the move, and in a bullet's `on_hit` that at the end of the tick.
	elapsed: number,
	--- The age at which it expires, or nil for never.
	duration: number?,
	--- Seconds until it expires, or nil for never.
	remaining: number?,
	--- The skill whose cast it goes back to.
	skill: string?,
	--- The unit that it stays on.
	follow: Unit?,
	--- How often it has ticked, this time included.
	ticks: number,
	--- How much of its `length` lies before a wall that it is `blocked_by`, or the last of its `hits`.
	clear_length: number,
	--- Its level, from 1. What a cast makes has that of the cast.
	level: number,
	--- Whatever hooks keep on it.
	data: { [any]: any },
	--- False once it has been removed.
	exists: boolean,
	--- What it is, such as `"unit"` or `"bullet"`.
	kind: string,
	--- Its caster's stat, as it was when this was made.
	stat: (self: Area, name: string) -> number,
	--- Whether it has the tag.
	has_tag: (self: Area, tag: string) -> boolean,
	--- Whether it is a member.
	holds: (self: Area, thing: Unit | Bullet | Area) -> boolean,
	--- Whether a point is in its range.
	covers: (self: Area, point: vector) -> boolean,
	--- The areas in it, oldest first.
	areas: (self: Area) -> { Area },
	--- The units in it, oldest first.
	units: (self: Area) -> { Unit },
	--- The bullets in it, oldest first.
	bullets: (self: Area) -> { Bullet },
	--- For a host: says that its hitboxes found it to touch a unit. Gives whether that takes the unit in. One with `host_contacts` then holds it until it ends.
	touch: (self: Area, unit: Unit, touch: Touch?) -> boolean,
	--- One of the `values` of the skill or the item that it goes back to, at its level.
	value: (self: Area, name: string) -> number,
	--- Takes it out of the world.
	remove: (self: Area) -> (),
	--- Labels that content can test.
	tags: { string },
	--- A rectangle is centred on its position, and a beam starts there. Both lie along its direction.
	shape: "circle" | "sector" | "rectangle" | "ring" | "beam" | "everywhere",
	--- The hole of a ring.
	inner_radius: number?,
	--- The degrees that a sector spans.
	angle: number?,
	--- For a rectangle or a beam.
	length: number?,
	--- For a rectangle or a beam.
	width: number?,
	--- In three dimensions it is then its flat shape, standing this many metres tall on its position.
	tallness: number?,
	--- While `world.host_contacts` is on, it takes in only the units that the host says it touches.
	host_contacts: boolean,
	--- It holds only what is not behind a wall of this layer, seen from its position.
	blocked_by: "ground" | "air"?,
	--- It holds only what is within this of its own height. Left out, height does not matter.
	height_reach: number?,
	--- Which units it holds, by its team.
	touches: "foes" | "allies" | "all" | "none",
	--- Which bullets it holds, by its team.
	touches_bullets: "foes" | "allies" | "all" | "none",
	--- Which other areas it holds, by its team: those whose `radius` reaches into it.
	touches_areas: "foes" | "allies" | "all" | "none",
	--- A beam ends at this many units, nearest first. Left out, it passes through all.
	hits: number?,
	--- A query `(area, unit)`, asked every tick. It holds a unit only while this gives true.
	filter: ((...any) -> ...any)?,
	--- A query `(area, bullet)`, likewise.
	bullet_filter: ((...any) -> ...any)?,
	--- A query `(area, other)`, likewise.
	area_filter: ((...any) -> ...any)?,
	--- The time between calls of `on_tick`.
	period: number?,
	--- With any other name, `duration` and `period` count calls of `advance` with that name.
	clock: string,
	--- Metres that it sees for its team.
	sight: number?,
	--- Metres within which its team also sees the invisible.
	true_sight: number?,
	--- Whether other teams see it only by true sight.
	invisible: boolean,
	--- How it moves, as for a bullet. Any path but straight takes the place of following.
	path: "straight" | "homing" | "lob" | Eased | Homing | Orbit | Wave | Lob | ((...any) -> ...any) | { any },
	--- What the `time_scale` of each unit and bullet in it is multiplied by.
	member_time_scale: number,
	--- Whether it turns with the unit that it follows.
	follows_facing: boolean,
	--- Which walls its `radius` meets, unless it passes them.
	layer: "ground" | "air",
	--- What a wall does to it.
	wall: "end" | "slide" | "bounce" | "pass",
	--- `(area)`: it has been placed, and lists its first members.
	on_create: Hook?,
	--- `(area, unit, why)`, where why is `"created"` or `"moved"`.
	on_enter: Hook?,
	--- `(area, unit, why)`, where why is `"moved"`, `"died"`, `"removed"` or `"ended"`.
	on_leave: Hook?,
	--- `(area, bullet, why)`.
	on_bullet_enter: Hook?,
	--- `(area, bullet, why)`.
	on_bullet_leave: Hook?,
	--- `(area, other, why)`.
	on_area_enter: Hook?,
	--- `(area, other, why)`.
	on_area_leave: Hook?,
	--- `(area)`: it has reached its `point`, and stopped.
	on_arrive: Hook?,
	--- `(area)`: each period.
	on_tick: Hook?,
	--- `(area, reason)`, where the reason is `"expired"`, `"wall"` or `"removed"`. Its members are still listed.
	on_remove: Hook?,
}

export type Item = {
	--- The id of its definition.
	id: string,
	--- Who wears it.
	unit: Unit,
	--- Its level, from 1. What a cast makes has that of the cast.
	level: number,
	--- Whether a buff has suspended it, or all that give it.
	suspended: boolean,
	--- Whatever hooks keep on it.
	data: { [any]: any },
	--- False once it has been removed.
	exists: boolean,
	--- What it is, such as `"unit"` or `"bullet"`.
	kind: string,
	--- One of the `values` of the skill or the item that it goes back to, at its level.
	value: (self: Item, name: string) -> number,
	--- Its `description` with the numbers filled in: those of its level, or of another.
	describe: (self: Item, level: number?) -> string,
	--- Takes it out of the world.
	remove: (self: Item) -> (),
	--- Equipping it takes off whatever is in the same slot. With no slot, any number may be worn.
	slot: string?,
	--- What it adds to base stats.
	stats: { [string]: number },
	--- Buffs held while it is worn.
	buffs: { string },
	--- Skills known while it is worn.
	skills: { string },
	--- Tags that its wearer has.
	tags: { string },
	--- Its tooltip, as a skill's.
	description: string?,
	--- Numbers by name, for itself and its buffs, as a skill's.
	values: { [string]: number | { number } },
}

export type Hit = {
	--- Who deals it.
	source: Unit?,
	--- Who takes it.
	target: Unit,
	--- The buff, bullet, area or timeline whose hook made it.
	origin: any?,
	--- The skill whose cast it goes back to.
	skill: string?,
	--- Which way it travels.
	direction: vector?,
	--- Where it strikes: where its bullet or the host's hitbox touched, or else the target's middle.
	place: vector,
	--- The part of the body that it strikes, such as `"head"`, if the host or its request named one.
	part: string?,
	--- The damage in every channel. Editable through step 6.
	damage: { [string]: number },
	--- Its tags. Editable through step 6.
	tags: { string },
	--- Editable through step 3.
	crit_chance: number,
	--- Editable through step 3.
	hit_chance: number,
	--- The roll of step 4. The formula may overrule it.
	missed: boolean,
	--- The roll of step 4. The formula may overrule it.
	critical: boolean,
	--- The health that was lost, from step 7 on.
	dealt: number,
	--- Whether a death that it causes counts as its source's kill. Editable through step 7.
	credited: boolean,
	--- Its level, from 1. What a cast makes has that of the cast.
	level: number,
	--- Whatever hooks keep on it.
	data: { [any]: any },
	--- False once it has been removed.
	exists: boolean,
	--- What it is, such as `"unit"` or `"bullet"`.
	kind: string,
	--- The sum of the channels. One below 0 counts as 0.
	total: (self: Hit) -> number,
	--- Whether it has the tag.
	has_tag: (self: Hit, tag: string) -> boolean,
	--- One of the `values` of the skill or the item that it goes back to, at its level.
	value: (self: Hit, name: string) -> number,
	--- Multiplies every channel.
	scale: (self: Hit, factor: number) -> (),
	--- Takes off up to `most`, from the channels in declared order, and gives what it took.
	absorb: (self: Hit, most: number, channel: string?) -> number,
	--- Skips to step 9.
	cancel: (self: Hit) -> (),
}

export type Heal = {
	--- Who gives it.
	source: Unit?,
	--- Who gets it.
	target: Unit,
	--- The buff, bullet, area or timeline whose hook made it.
	origin: any?,
	--- How much.
	amount: number,
	--- The health that was gained, in `after_healed`.
	healed: number,
	--- Its tags.
	tags: { string },
	--- Its level, from 1. What a cast makes has that of the cast.
	level: number,
	--- Whatever hooks keep on it.
	data: { [any]: any },
	--- False once it has been removed.
	exists: boolean,
	--- What it is, such as `"unit"` or `"bullet"`.
	kind: string,
	--- Whether it has the tag.
	has_tag: (self: Heal, tag: string) -> boolean,
	--- One of the `values` of the skill or the item that it goes back to, at its level.
	value: (self: Heal, name: string) -> number,
	--- Drops the heal.
	cancel: (self: Heal) -> (),
}

export type Request = {
	--- The id of the buff.
	id: string,
	--- Who is to carry it.
	target: Unit,
	--- What is to hold it.
	owner: any?,
	--- Who gives it.
	caster: Unit?,
	--- How many stacks it adds.
	stacks: number,
	--- How long it is to last, or nil for good.
	duration: number?,
	--- Its level, from 1. What a cast makes has that of the cast.
	level: number,
	--- Whatever hooks keep on it.
	data: { [any]: any },
	--- False once it has been removed.
	exists: boolean,
	--- What it is, such as `"unit"` or `"bullet"`.
	kind: string,
	--- Whether the buff has the tag.
	has_tag: (self: Request, tag: string) -> boolean,
	--- One of the `values` of the skill or the item that it goes back to, at its level.
	value: (self: Request, name: string) -> number,
	--- Keeps the buff from arriving.
	cancel: (self: Request) -> (),
}

export type Cast = {
	--- The id of the skill.
	skill: string,
	--- Who casts it.
	caster: Unit,
	--- The unit it is aimed at.
	target: Unit?,
	--- The place it is aimed at.
	point: vector?,
	--- Which way it is aimed, with length 1.
	direction: vector,
	--- The speed that its timeline will have.
	speed: number,
	--- What it takes from each resource.
	cost: { [string]: number },
	--- Seconds until its charge comes back.
	cooldown: number,
	--- This cast's own copy of its timeline. Set it to an id or a table to swap it.
	timeline: Plan,
	--- In `after_cast`, the timeline that it started.
	started: Timeline?,
	--- Its level, from 1. What a cast makes has that of the cast.
	level: number,
	--- Whatever hooks keep on it.
	data: { [any]: any },
	--- False once it has been removed.
	exists: boolean,
	--- What it is, such as `"unit"` or `"bullet"`.
	kind: string,
	--- Whether its skill has the tag.
	has_tag: (self: Cast, tag: string) -> boolean,
	--- One of the `values` of the skill or the item that it goes back to, at its level.
	value: (self: Cast, name: string) -> number,
	--- Changes one of its values, for this cast and all that it makes.
	set_value: (self: Cast, name: string, value: number) -> (),
	--- Waives one check. The cost is still paid, as far as it can be.
	ignore: (self: Cast, reason: "forbidden" | "busy" | "cooldown" | "condition" | "cost" | "target" | "range") -> (),
	--- Refuses it as `"cancelled"`.
	cancel: (self: Cast) -> (),
}

export type Plan = {
	--- The id of the timeline, or of the skill that it is written in.
	id: string,
	--- Its length in seconds. No node may be later.
	duration: number,
	--- Whatever hooks keep on it.
	data: { [any]: any },
	--- False once it has been removed.
	exists: boolean,
	--- What it is, such as `"unit"` or `"bullet"`.
	kind: string,
	--- Its first node with this name.
	node: (self: Plan, name: string) -> Node?,
	--- Adds a node, after any others at the same time.
	insert: (self: Plan, node: NodeModel) -> Node,
	--- What happens in it.
	nodes: { NodeModel },
	--- A stretch that repeats while a button is held.
	hold: Hold?,
	--- What the caster may not do from its start to its end.
	forbids: { "move" | "turn" | "cast" | "jump" },
	--- What cannot touch the caster from its start to its end.
	immune: { "bullets" | "areas" | "damage" | "forces" | "targeting" | "bodies" },
	--- Whether other casts are refused as `"busy"` meanwhile.
	busy: boolean,
	--- Whether a buff that forbids casting, or a skill that interrupts, stops it.
	interruptible: boolean,
	--- Whether it goes on after its caster is dead or gone.
	survives_death: boolean,
	--- A stat of the caster's that multiplies its speed.
	speed_stat: string?,
	--- `(timeline, reason)`, where the reason is `"died"`, `"forbidden"`, `"interrupted"` or `"removed"`.
	on_interrupt: Hook?,
	--- `(timeline)`: it has run to its end, and the caster is free.
	on_end: Hook?,
}

export type Node = {
	--- Its name.
	name: string?,
	--- When it runs.
	at: number,
	--- The action that it runs.
	action: string?,
	--- The action's arguments.
	args: { [any]: any },
	--- False once it has been removed.
	exists: boolean,
	--- What it is, such as `"unit"` or `"bullet"`.
	kind: string,
}

--- The game's settings. All are optional.
export type Game = {
	--- Ticks in a second: 1 to 1,000, and a divisor of 705,600,000.
	tick_rate: (number)?,
	--- With 3, positions and directions have a z, which is up. Units are capsules, and shapes are solids.
	dimensions: (number)?,
	--- With `"after_queue"`, units at 0 health die together once the queue is empty.
	deaths: ("at_once" | "after_queue")?,
	--- The stats that every unit has. `max_hp` is always there, 100 by default.
	stats: ({ [string]: number | Stat })?,
	--- The resources that every unit has. `hp` is always there.
	resources: ({ [string]: Resource })?,
	--- Kinds of damage. A plain number means the first.
	channels: ({ string })?,
	--- `(hit)`: step 4 of a hit. It replaces the default, which gives 0 on a miss and doubles a crit.
	damage_formula: (((hit: Hit) -> ...any) | { Step })?,
	--- The stat that is a unit's walking speed in metres a second. By default `speed`, if there is one.
	speed_stat: (string)?,
	--- A stat that replaces each unit's `radius`.
	radius_stat: (string)?,
	--- A stat that replaces each unit's `body_radius`.
	body_radius_stat: (string)?,
	--- Metres a second that a unit in the air, or a bullet with a `gravity_scale`, loses each second.
	gravity: (number)?,
	--- The scenario to play when none is named. By default the first.
	scenario: (string)?,
	--- Raised limits.
	limits: (Limits)?,
}

--- A kind of unit.
export type UnitModel = {
	--- Its base stats, where they differ from the game's defaults.
	stats: ({ [string]: ByLevel })?,
	--- The circle that bullets and areas touch.
	radius: (ByLevel)?,
	--- The circle that walls stop. By default `radius`.
	body_radius: (ByLevel)?,
	--- In three dimensions, the metres from its feet to the top of its capsule. By default four times its radius.
	tallness: (ByLevel)?,
	--- Its own tags.
	tags: ({ string })?,
	--- Buffs that it gets when spawned and when revived.
	buffs: ({ string })?,
	--- Skills that it knows from the start.
	skills: ({ string })?,
	--- Equipment that it wears from the start.
	items: ({ string })?,
	--- What gives it orders.
	controller: (string)?,
	--- What the game's gravity is multiplied by for it.
	gravity_scale: (ByLevel)?,
	--- Which walls stop it.
	layer: ("ground" | "air")?,
	--- Metres a second at which it steps away from other units that it overlaps and that have this too.
	spacing: (ByLevel)?,
	--- Seconds until its corpse is removed. Left out, the corpse stays.
	corpse_time: (ByLevel)?,
	--- Whether its `body_radius` stops other solid units on its layer, and is stopped by them.
	solid: (boolean)?,
	--- Metres that it sees for its team. Once any of a team's units has this, the team sees nothing else.
	sight: (ByLevel)?,
	--- Metres within which its team also sees the invisible.
	true_sight: (ByLevel)?,
	--- Whether other teams see it only by true sight.
	invisible: (boolean)?,
	--- What each instance's `data` starts as, under the request's.
	data: ({ [any]: any })?,
}

--- A buff: anything that stays on a unit and changes its stats or hears what happens to it.
export type BuffModel = {
	--- Tags that it and its carrier have.
	tags: ({ string })?,
	--- Lower runs first. Among equals the older runs first.
	priority: (ByLevel)?,
	--- How long it lasts. Left out, it is permanent.
	duration: (ByLevel)?,
	--- The time between calls of `on_tick`.
	period: (ByLevel)?,
	--- The most stacks it can have.
	max_stacks: (ByLevel)?,
	--- Its changes to stats, for each stack.
	modifiers: ({ Modifier })?,
	--- What its carrier may not do.
	forbids: ({ "move" | "turn" | "cast" | "jump" })?,
	--- What cannot touch its carrier.
	immune: ({ "bullets" | "areas" | "damage" | "forces" | "targeting" | "bodies" })?,
	--- What each instance's `data` starts as, under the request's.
	data: ({ [any]: any })?,
	--- One instance for each caster, one in all, or a new one each time.
	merge: ("caster" | "carrier" | "never")?,
	--- What adding again does to the time left: takes the longer, takes the new, adds the two, or keeps the old.
	refresh: ("longest" | "reset" | "extend" | "keep")?,
	--- Whether adding again restarts the tick timer.
	restart_period: (boolean)?,
	--- Whether it ticks once more, when first added.
	tick_on_apply: (boolean)?,
	--- With any other name, `duration` and `period` count calls of `advance` with that name.
	clock: (string)?,
	--- What its carrier's `time_scale` is multiplied by. With any but 1, its own times run on the world's clock.
	time_scale: (ByLevel)?,
	--- What its carrier's `gravity_scale` is multiplied by.
	gravity_scale: (ByLevel)?,
	--- Whether it stays on the corpse. There it ticks and expires, but hears nothing.
	survives_death: (boolean)?,
	--- A controller that replaces the carrier's.
	controller: (string)?,
	--- Whether the carrier's `target` is the caster, while the caster lives.
	taunts: (boolean)?,
	--- A team that the carrier is on meanwhile. The newest buff's counts.
	team: ("caster" | number)?,
	--- A realm that the carrier is in meanwhile. The newest buff's counts.
	realm: (string)?,
	--- The carrier's buffs, skills and items with any of these tags do nothing meanwhile. Their times run on.
	suspends: ({ string })?,
	--- Whether other teams see the carrier only by true sight.
	invisible: (boolean)?,
	--- Whether the caster's team sees the carrier wherever it is, even if it is invisible.
	reveals: (boolean)?,
	--- Metres that the carrier sees, if that is more than its own.
	sight: (ByLevel)?,
	--- Metres of true sight, likewise.
	true_sight: (ByLevel)?,
	--- Whether a dispel, or a `remove` by any hook but its own, ends it. A query `(buff, reason, by)` is asked each time.
	removable: (boolean | ((...any) -> ...any))?,
	--- Its tooltip, as a skill's.
	description: (string)?,
	--- `(buff, stack_change, request)`: on creation, on adding again, and when `stacks` is set above 0.
	on_apply: (((buff: Buff, stack_change: any, request: Request) -> ...any) | { Step })?,
	--- `(buff)`: each period.
	on_tick: (((buff: Buff) -> ...any) | { Step })?,
	--- `(buff, reason, by)`, where the reason is `"expired"`, `"dispelled"` or `"removed"`. Not called on death.
	on_remove: (((buff: Buff, reason: string, by: any) -> ...any) | { Step })?,
	--- `(buff, request)`: another buff is on its way in, and may be edited or cancelled.
	on_receive_buff: (((buff: Buff, request: Request) -> ...any) | { Step })?,
	--- `(buff, hit)`: step 2 of a hit that the carrier deals.
	on_hit: (((buff: Buff, hit: Hit) -> ...any) | { Step })?,
	--- `(buff, hit)`: step 3 of a hit that the carrier takes.
	on_hurt: (((buff: Buff, hit: Hit) -> ...any) | { Step })?,
	--- `(buff, hit)`: step 5, after the formula. Shields live here.
	on_absorb: (((buff: Buff, hit: Hit) -> ...any) | { Step })?,
	--- `(buff, hit)`: step 6, while the hit would kill.
	on_lethal: (((buff: Buff, hit: Hit) -> ...any) | { Step })?,
	--- `(buff, hit)`: step 7, for the source.
	after_hit: (((buff: Buff, hit: Hit) -> ...any) | { Step })?,
	--- `(buff, hit)`: step 7, for the target.
	after_hurt: (((buff: Buff, hit: Hit) -> ...any) | { Step })?,
	--- `(buff, hit)`: step 8, for the source.
	on_kill: (((buff: Buff, hit: Hit) -> ...any) | { Step })?,
	--- `(buff, hit)`: step 8, for the target.
	on_death: (((buff: Buff, hit: Hit) -> ...any) | { Step })?,
	--- `(buff, heal)`: the carrier is about to heal someone.
	on_heal: (((buff: Buff, heal: Heal) -> ...any) | { Step })?,
	--- `(buff, heal)`: the carrier is about to be healed.
	on_healed: (((buff: Buff, heal: Heal) -> ...any) | { Step })?,
	--- `(buff, heal)`: the carrier has been healed.
	after_healed: (((buff: Buff, heal: Heal) -> ...any) | { Step })?,
	--- `(buff, cast)`: a query that may change the cast, and only the cast.
	on_cast: (((buff: Buff, cast: Cast) -> ...any) | { Step })?,
	--- `(buff, cast)`: the cast has started.
	after_cast: (((buff: Buff, cast: Cast) -> ...any) | { Step })?,
	--- `(buff, unit)`: the carrier has been spawned.
	on_spawn: (((buff: Buff, unit: Unit) -> ...any) | { Step })?,
	--- `(buff, unit)`: the carrier has been revived.
	on_revive: (((buff: Buff, unit: Unit) -> ...any) | { Step })?,
	--- Listeners by trigger, or by any hook from `on_receive_buff` down.
	on: ({ [string]: any })?,
}

--- A skill: a launcher for a timeline.
export type SkillModel = {
	--- Labels that `on_cast` can test.
	tags: ({ string })?,
	--- Its tooltip. `{name}` shows a value or one of its own numbers, and `{name:%}` shows a share as a percentage.
	description: (string)?,
	--- Numbers by name, for all that a cast makes. `"{name}"` stands for one wherever a number goes.
	values: ({ [string]: number | { number } })?,
	--- Whom or where it must be aimed at.
	target: (Targeting)?,
	--- A query `(cast)`. The cast is refused unless it gives true.
	condition: (((cast: Cast) -> ...any))?,
	--- What a cast takes from each resource.
	cost: ({ [string]: ByLevel })?,
	--- Seconds until a used charge comes back.
	cooldown: (ByLevel)?,
	--- With any other name, `cooldown` counts calls of `advance` with that name.
	clock: (string)?,
	--- Casts in hand. They come back one after another.
	charges: (ByLevel)?,
	--- Buffs that the unit holds while it knows the skill.
	passives: ({ string })?,
	--- What a cast starts.
	timeline: (string | TimelineModel)?,
	--- What a cast does about a timeline that keeps the caster busy.
	when_busy: ("refuse" | "interrupt" | "overlap")?,
	--- What each learned skill's `data` starts as.
	data: ({ [any]: any })?,
}

--- What happens, and when, once a skill is cast.
export type TimelineModel = {
	--- Its length. By default up to its last node.
	duration: (ByLevel)?,
	--- What happens in it.
	nodes: ({ NodeModel })?,
	--- A stretch that repeats while a button is held.
	hold: (Hold)?,
	--- What the caster may not do from its start to its end.
	forbids: ({ "move" | "turn" | "cast" | "jump" })?,
	--- What cannot touch the caster from its start to its end.
	immune: ({ "bullets" | "areas" | "damage" | "forces" | "targeting" | "bodies" })?,
	--- Whether other casts are refused as `"busy"` meanwhile.
	busy: (boolean)?,
	--- Whether a buff that forbids casting, or a skill that interrupts, stops it.
	interruptible: (boolean)?,
	--- Whether it goes on after its caster is dead or gone.
	survives_death: (boolean)?,
	--- A stat of the caster's that multiplies its speed.
	speed_stat: (string)?,
	--- What each instance's `data` starts as, under the cast's.
	data: ({ [any]: any })?,
	--- `(timeline, reason)`, where the reason is `"died"`, `"forbidden"`, `"interrupted"` or `"removed"`.
	on_interrupt: (((timeline: Timeline, reason: string) -> ...any) | { Step })?,
	--- `(timeline)`: it has run to its end, and the caster is free.
	on_end: (((timeline: Timeline) -> ...any) | { Step })?,
}

--- A bullet: a moving circle that touches units one at a time.
export type BulletModel = {
	--- Labels that content can test.
	tags: ({ string })?,
	--- The circle that touches units and areas.
	radius: (ByLevel)?,
	--- The circle that walls stop. By default `radius`.
	body_radius: (ByLevel)?,
	--- Metres a second, when the request gives none.
	speed: (ByLevel)?,
	--- Seconds until it expires, when the request gives none. Left out, it flies until it leaves the world.
	duration: (ByLevel)?,
	--- How many hits it makes before it is spent. `math.huge` pierces all.
	hits: (ByLevel)?,
	--- Seconds until it may hit the same unit again. Left out, it never does.
	rehit_delay: (ByLevel)?,
	--- Whom it touches, by its team.
	touches: ("foes" | "allies" | "all" | "none")?,
	--- A query `(bullet, unit)`. It passes through a unit unless this gives true.
	filter: (((bullet: Bullet, unit: Unit) -> ...any))?,
	--- Whether it touches its `target` alone, on any team. One that is homing expires when it loses them.
	only_target: (boolean)?,
	--- It touches only units whose height is within this of its own. Left out, height does not matter.
	height_reach: (ByLevel)?,
	--- Which walls stop it. A lob also meets the ground layer where it lands.
	layer: ("ground" | "air")?,
	--- What a wall does to it.
	wall: ("end" | "slide" | "bounce" | "pass")?,
	--- The share of its speed that it keeps at each bounce.
	bounciness: (ByLevel)?,
	--- In three dimensions, what the game's gravity is multiplied by for it. With a `point` it is thrown to land there.
	gravity_scale: (ByLevel)?,
	--- While `world.host_contacts` is on, it hits only the units that the host says it touches.
	host_contacts: (boolean)?,
	--- How it moves: one path, or a list of them at once. A function `(bullet, seconds)` gives its velocity for the next move, or nil to go on as it is.
	path: ("straight" | "homing" | "lob" | Eased | Homing | Orbit | Wave | Lob | ((...any) -> ...any) | { any })?,
	--- What each instance's `data` starts as, under the request's.
	data: ({ [any]: any })?,
	--- `(bullet)`: it has been fired.
	on_create: (((bullet: Bullet) -> ...any) | { Step })?,
	--- `(bullet, unit, part)`: it has touched a unit, and is at the place where it did. Only the host's hitboxes name a part.
	on_hit: (((bullet: Bullet, unit: Unit, part: any) -> ...any) | { Step })?,
	--- `(bullet, normal)`: it has slid along or bounced off a wall, or is about to end at one.
	on_wall: (((bullet: Bullet, normal: any) -> ...any) | { Step })?,
	--- `(bullet)`: a lob has landed.
	on_land: (((bullet: Bullet) -> ...any) | { Step })?,
	--- `(bullet)`: it has reached its `point`. It then ends, unless this gives it another.
	on_arrive: (((bullet: Bullet) -> ...any) | { Step })?,
	--- `(bullet, reason)`, where the reason is `"expired"`, `"spent"`, `"wall"`, `"arrived"` or `"removed"`.
	on_remove: (((bullet: Bullet, reason: string) -> ...any) | { Step })?,
}

--- An area: a range that knows which units and bullets are in it.
export type AreaModel = {
	--- Labels that content can test.
	tags: ({ string })?,
	--- A rectangle is centred on its position, and a beam starts there. Both lie along its direction.
	shape: ("circle" | "sector" | "rectangle" | "ring" | "beam" | "everywhere")?,
	--- For a circle, a sector or a ring, when the request gives none.
	radius: (ByLevel)?,
	--- The hole of a ring.
	inner_radius: (ByLevel)?,
	--- The degrees that a sector spans.
	angle: (ByLevel)?,
	--- For a rectangle or a beam.
	length: (ByLevel)?,
	--- For a rectangle or a beam.
	width: (ByLevel)?,
	--- In three dimensions it is then its flat shape, standing this many metres tall on its position.
	tallness: (ByLevel)?,
	--- While `world.host_contacts` is on, it takes in only the units that the host says it touches.
	host_contacts: (boolean)?,
	--- It holds only what is not behind a wall of this layer, seen from its position.
	blocked_by: ("ground" | "air")?,
	--- It holds only what is within this of its own height. Left out, height does not matter.
	height_reach: (ByLevel)?,
	--- Which units it holds, by its team.
	touches: ("foes" | "allies" | "all" | "none")?,
	--- Which bullets it holds, by its team.
	touches_bullets: ("foes" | "allies" | "all" | "none")?,
	--- Which other areas it holds, by its team: those whose `radius` reaches into it.
	touches_areas: ("foes" | "allies" | "all" | "none")?,
	--- A beam ends at this many units, nearest first. Left out, it passes through all.
	hits: (ByLevel)?,
	--- A query `(area, unit)`, asked every tick. It holds a unit only while this gives true.
	filter: (((area: Area, unit: Unit) -> ...any))?,
	--- A query `(area, bullet)`, likewise.
	bullet_filter: (((area: Area, bullet: Bullet) -> ...any))?,
	--- A query `(area, other)`, likewise.
	area_filter: (((area: Area, other: any) -> ...any))?,
	--- Seconds until it expires, when the request gives none. Left out, it is permanent.
	duration: (ByLevel)?,
	--- The time between calls of `on_tick`.
	period: (ByLevel)?,
	--- With any other name, `duration` and `period` count calls of `advance` with that name.
	clock: (string)?,
	--- Metres that it sees for its team.
	sight: (ByLevel)?,
	--- Metres within which its team also sees the invisible.
	true_sight: (ByLevel)?,
	--- Whether other teams see it only by true sight.
	invisible: (boolean)?,
	--- Metres a second, when the request gives none.
	speed: (ByLevel)?,
	--- How it moves, as for a bullet. Any path but straight takes the place of following.
	path: ("straight" | "homing" | "lob" | Eased | Homing | Orbit | Wave | Lob | ((...any) -> ...any) | { any })?,
	--- What the `time_scale` of each unit and bullet in it is multiplied by.
	member_time_scale: (ByLevel)?,
	--- Whether it turns with the unit that it follows.
	follows_facing: (boolean)?,
	--- Which walls its `radius` meets, unless it passes them.
	layer: ("ground" | "air")?,
	--- What a wall does to it.
	wall: ("end" | "slide" | "bounce" | "pass")?,
	--- What each instance's `data` starts as, under the request's.
	data: ({ [any]: any })?,
	--- `(area)`: it has been placed, and lists its first members.
	on_create: (((area: Area) -> ...any) | { Step })?,
	--- `(area, unit, why)`, where why is `"created"` or `"moved"`.
	on_enter: (((area: Area, unit: Unit, why: string) -> ...any) | { Step })?,
	--- `(area, unit, why)`, where why is `"moved"`, `"died"`, `"removed"` or `"ended"`.
	on_leave: (((area: Area, unit: Unit, why: string) -> ...any) | { Step })?,
	--- `(area, bullet, why)`.
	on_bullet_enter: (((area: Area, bullet: Bullet, why: string) -> ...any) | { Step })?,
	--- `(area, bullet, why)`.
	on_bullet_leave: (((area: Area, bullet: Bullet, why: string) -> ...any) | { Step })?,
	--- `(area, other, why)`.
	on_area_enter: (((area: Area, other: any, why: string) -> ...any) | { Step })?,
	--- `(area, other, why)`.
	on_area_leave: (((area: Area, other: any, why: string) -> ...any) | { Step })?,
	--- `(area)`: it has reached its `point`, and stopped.
	on_arrive: (((area: Area) -> ...any) | { Step })?,
	--- `(area)`: each period.
	on_tick: (((area: Area) -> ...any) | { Step })?,
	--- `(area, reason)`, where the reason is `"expired"`, `"wall"` or `"removed"`. Its members are still listed.
	on_remove: (((area: Area, reason: string) -> ...any) | { Step })?,
}

--- A piece of equipment.
export type ItemModel = {
	--- Equipping it takes off whatever is in the same slot. With no slot, any number may be worn.
	slot: (string)?,
	--- What it adds to base stats.
	stats: ({ [string]: ByLevel })?,
	--- Buffs held while it is worn.
	buffs: ({ string })?,
	--- Skills known while it is worn.
	skills: ({ string })?,
	--- Tags that its wearer has.
	tags: ({ string })?,
	--- Its tooltip, as a skill's.
	description: (string)?,
	--- Numbers by name, for itself and its buffs, as a skill's.
	values: ({ [string]: number | { number } })?,
}

--- An action of the game's own. It hides a built-in one of the same name.
export type ActionModel = {
	--- `(context, args)`, where the context is the timeline, or the instance whose hook it is in.
	run: ((context: any, args: any) -> ...any),
}

--- A hook point of the game's own. It is defined by name alone: `define.trigger("card_drawn")`.
export type TriggerModel = {
}

--- What gives a unit its orders: a player's inputs, or an AI.
export type ControllerModel = {
	--- `(unit)`: gives orders while the unit lives.
	think: ((unit: Unit) -> ...any),
	--- Seconds between thoughts. Left out, it thinks at the start of every tick. Orders stand in between.
	period: (number)?,
}

--- A kind of map cell.
export type TileModel = {
	--- The layers that it stops.
	blocks: ({ "ground" | "air" })?,
	--- The height of its ground. It is a wall to whatever is more than 0.25 m lower.
	height: (number)?,
	--- A `"wall"` hides what is behind it. `"brush"` also hides what is in it from all outside. By default it is a wall if it blocks the air.
	sight: ("clear" | "wall" | "brush")?,
	--- What a metre of it counts as, for `route_cost` and `cells_within`.
	cost: (number)?,
	--- Labels that content can test.
	tags: ({ string })?,
	--- Whatever content should know about it.
	data: ({ [any]: any })?,
}

--- Something that a player can do.
export type InputModel = {
	--- A button is held or not. A direction and a point are vectors. A command is only ever pressed, with any value.
	kind: ("button" | "direction" | "point" | "command")?,
	--- What it is called on screen.
	label: (string)?,
	--- The keys or mouse buttons for it, for hosts that read them. A direction takes four: up, left, down, right.
	keys: ({ string })?,
	--- Whether a touch screen gets a control for it, if it has keys. Turn it off for one that the HUD has a button for.
	touch: (boolean)?,
	--- The skills that it casts. Its touch button shows the cooldown of the first that the player's unit knows. By default, the skill with its id.
	skills: ({ string })?,
}

--- A match.
export type ScenarioModel = {
	--- How many players give inputs.
	players: (number)?,
	--- Seconds after which it ends with the outcome `time_outcome`.
	time_limit: (number)?,
	--- The outcome when the time is up.
	time_outcome: (string)?,
	--- The outcomes that `fracas sim` counts as wins.
	wins: ({ string })?,
	--- The outcomes that a matchup counts as half a win for each side. Any other that is no win is the second side's.
	draws: ({ string })?,
	--- Values that its rules read as `world.parameters`, and that `--set` can change.
	parameters: ({ [any]: any })?,
	--- Queries `(world)` that are asked once a fight is over. Each gives a number, a boolean to count, or nil to leave that fight out.
	measures: ({ [string]: ((...any) -> ...any) })?,
	--- The least and the most for each measure. `fracas sim` exits 1 if its whole interval lies outside them, or no fight has the measure.
	bounds: ({ [string]: { number } })?,
	--- Seconds between calls of `on_tick`. Left out, it is called every tick.
	period: (number)?,
	--- `(world)`: makes the map and the first units.
	on_start: (((world: World) -> ...any) | { Step })?,
	--- `(world)`: the rules, before the controllers think. Not called once there is an outcome.
	on_tick: (((world: World) -> ...any) | { Step })?,
	--- Hooks `(world, ...)` by trigger or by a buff's hook, such as `on_death`. They hear everyone, after the buffs.
	on: ({ [string]: Hook })?,
	--- A query `(player, memory)` that gives a table of inputs by id. Those left out are at rest. `memory` is its own to keep.
	bot: (((player: any, memory: any) -> ...any))?,
	--- Seconds between a bot's thoughts. Left out, it thinks before every tick. Its inputs stand in between.
	bot_period: (number)?,
}

--- Something that content asks of its host, with `world:ask`.
export type QuestionModel = {
	--- A query that is given what `ask` was. It answers when no host does.
	fallback: ((...any) -> ...any),
	--- What an answer must be. Left out, it may be anything that `data` could hold.
	gives: ("boolean" | "number" | "string" | "vector" | "handle" | "table")?,
	--- With `gives`, whether nil will do too.
	or_nil: (boolean)?,
}

--- How something is drawn. Its id says what: `"unit.goblin"`, and likewise for a bullet, area, buff, skill or tile, or `"game"`.
export type LookModel = {
	--- What it is called on screen.
	name: (string)?,
	--- For the game: its goal, shown at the start.
	description: (string)?,
	--- Its main colour: a tile's ground, a buff's icon, a unit's afterimages, or the game's background.
	color: (string)?,
	--- Its picture, bottom layer first. A buff's is drawn on its carrier. With none, its collision shape is drawn.
	shapes: ({ Shape })?,
	--- A query `(instance)` that gives more shapes, every frame.
	draw: (((instance: any) -> ...any))?,
	--- A corpse's picture. By default the living one, faded.
	dead: ({ Shape })?,
	--- A streak behind it.
	trail: (Trail)?,
	--- Named places on it, for cues.
	points: ({ [string]: vector })?,
	--- By name. The cue `"animate"` plays `data.animation`, or better still `animation.variant` or `animation.direction`, at `data.speed`.
	animations: ({ [string]: Animation })?,
	--- The cue that each kind of event about it shows, such as `hit`, `death`, `cast` or `bullet_end`. The game's are for all that have none.
	on: ({ [string]: string })?,
	--- A character or two for a buff's icon. A buff with a look but no icon shows none.
	icon: (string)?,
	--- Whether a unit has a health ring.
	health_ring: (boolean)?,
	--- How tall a tile is drawn, beyond its `height`.
	raised: (number)?,
	--- The share of a tile's cells on which its `shapes` are drawn.
	chance: (number)?,
	--- Whether it is not drawn at all.
	hidden: (boolean)?,
	--- For the game: a font file in the pack, for characters that the usual fonts lack.
	font: (string)?,
}

--- What a cue of this name shows. Lengths are in metres, times the cue's `data.scale`. A cue needs no definition.
export type CueModel = {
	--- Bursts of sparks.
	particles: ({ Particles })?,
	--- A picture that fades, with x along the cue's direction.
	shapes: ({ Shape })?,
	--- How long its shapes, text, flash and afterimage last.
	duration: (number)?,
	--- The size at which its shapes start, as a share of their last.
	grow_from: (number)?,
	--- Text that floats up. The cue's `data.text` comes first.
	text: (string)?,
	--- The colour of its text and afterimage.
	color: (string)?,
	--- A colour that its unit flashes.
	flash: (string)?,
	--- Metres by which the camera shakes.
	shake: (number)?,
	--- Whether its unit leaves a fading copy of itself.
	afterimage: (boolean)?,
	--- An animation that its unit plays.
	animation: (string)?,
	--- A WAV or Ogg file in the pack.
	sound: (string)?,
	--- A sound that needs no file.
	tone: (Tone)?,
	--- The loudness of either, from 0 to 1.
	volume: (number)?,
}

--- A part of the player's screen.
export type HudModel = {
	--- A query `(player, view)` that gives a `Screen`. `view` has `size` in points, `pointer` in metres, whether there are `touch` controls, the `hovered` widget's id, and the `state` that widgets have `set`.
	draw: ((player: any, view: any) -> ...any),
}

--- A stat, in the game's `stats`. A number alone is its default.
export type Stat = {
	--- The base of a unit that gives none.
	default: (number)?,
	--- Its lower bound.
	min: (number)?,
	--- Its upper bound.
	max: (number)?,
	--- `"arrival"` applies modifiers one after another, oldest first, rather than layer by layer.
	order: ("layered" | "arrival")?,
	--- A query `(unit, value, parts)` whose result replaces the value, before the bounds. `parts` has `base`, `flat`, `percent`, `multiply` and `set`.
	formula: (((unit: Unit, value: any, parts: any) -> ...any))?,
}

--- A resource, in the game's `resources`. It stays within 0 and its maximum.
export type Resource = {
	--- Its maximum.
	max: string | number,
	--- What a new unit has. Left out, it starts full.
	start: (number)?,
	--- Whether it gains what its maximum gains.
	grows_with_max: (boolean)?,
	--- Whether it stays the same share of its maximum when that moves.
	keeps_share: (boolean)?,
}

--- What content may not pass.
export type Limits = {
	--- Script steps in one hook. At most 4_000_000_000.
	hook_steps: (number)?,
	--- Script steps in one tick, or in one call from outside a tick. At most 4_000_000_000.
	tick_steps: (number)?,
	--- Script steps in one test's own body. At most 4_000_000_000.
	test_steps: (number)?,
	--- Generations in a chain of hits, each made by a hook of the last. At most 1_000_000.
	generations: (number)?,
	--- Requests in one drain of the queue. At most 100_000_000.
	requests: (number)?,
	--- Hooks running inside one another. At most 64.
	nested_hooks: (number)?,
	--- Tables inside one another in `data`. At most 64.
	data_depth: (number)?,
	--- Values in one `data`. At most 16_000_000.
	data_values: (number)?,
	--- Stats derived from stats. At most 32.
	derived_stats: (number)?,
	--- Periods or timeline loops in a second: 1,000 makes 1 ms the shortest. At most 100_000.
	periods_per_second: (number)?,
	--- Live units, buffs, skills, timelines, bullets and areas together. At most 2_000_000.
	instances: (number)?,
	--- Buffs on one unit. At most 65_536.
	buffs_per_unit: (number)?,
	--- Bounces or turns of one bullet in a tick. At most 4_096.
	bounces: (number)?,
	--- Metres from the origin, along each axis. At most 1_000_000.
	coordinates: (number)?,
	--- MiB of script memory, of which one hook may hold a quarter, and as many again for the instances and their `data`. At most 16_384.
	memory: (number)?,
	--- Faults kept. Later ones are only counted. At most 1_000_000.
	faults: (number)?,
}

--- A change to a stat, for each stack. It has one of `flat`, `percent`, `multiply`, `set` and `base`: a number, or a query `(buff)` that gives one.
export type Modifier = {
	--- The stat it changes.
	stat: string,
	--- Added to the base.
	flat: (ByLevel | ((...any) -> ...any))?,
	--- A share to add, summed with the others: 0.25 is 25%.
	percent: (ByLevel | ((...any) -> ...any))?,
	--- A factor.
	multiply: (ByLevel | ((...any) -> ...any))?,
	--- A value that replaces the rest.
	set: (ByLevel | ((...any) -> ...any))?,
	--- A value that replaces the unit's own base. Equipment and the other modifiers still apply.
	base: (ByLevel | ((...any) -> ...any))?,
	--- Of several `set` or `base`, the highest counts, and then the newest. By default its buff's.
	priority: (ByLevel)?,
	--- Within a group only the change of largest size counts.
	group: (string)?,
	--- The amount is for each point of this other stat.
	from: (string)?,
}

--- The long form of an entry in `on`. An entry may also be a hook alone, or a list of these.
export type Listener = {
	--- `(buff, event)`: what to do.
	run: ((buff: Buff, event: any) -> ...any) | { Step },
	--- A query `(buff, event)` that says whether to run.
	when: (((buff: Buff, event: any) -> ...any))?,
	--- `"world"` hears it whoever it happens to.
	scope: ("carrier" | "world")?,
}

--- One thing that happens in a timeline. It has an `action` or a `run`.
export type NodeModel = {
	--- Seconds from the start. Nodes at the same time run in the order written.
	at: (ByLevel)?,
	--- The name by which `on_cast` finds it.
	name: (string)?,
	--- The lane that an editor shows it in. The engine does not read it.
	lane: (string)?,
	--- A built-in action, or one from `define.action`.
	action: (string)?,
	--- The action's arguments.
	args: ({ [any]: any })?,
	--- `(timeline)`: a function to call instead.
	run: (((timeline: Timeline) -> ...any))?,
}

--- A stretch of a timeline that repeats while it is held.
export type Hold = {
	--- Where each loop starts. A node here runs every time round.
	from: (ByLevel)?,
	--- Where it turns back. A node here runs once, after the release.
	to: ByLevel,
	--- The button of the caster's player that holds it. Left out, it is held until `held` is set to false.
	input: (string)?,
}

--- What a skill must be aimed at. The caster's team must see a unit, and it must not be immune to `"targeting"`.
export type Targeting = {
	--- Whom it takes, by the caster's team. With `"none"` it takes a point, for which any unit may stand.
	touches: ("foes" | "allies" | "all" | "none")?,
	--- Metres from the caster's centre to the point, or to the edge of the unit. Left out, any distance will do.
	range: (ByLevel)?,
	--- Whether a point will do when no unit is given.
	or_point: (boolean)?,
	--- Only a unit with this tag.
	tag: (string)?,
	--- No unit with this tag.
	not_tag: (string)?,
	--- Whether the caster is left out.
	not_self: (boolean)?,
	--- Whether it takes corpses instead of the living.
	dead: (boolean)?,
	--- A query `(cast, unit)`. It takes a unit only if this gives true.
	filter: (((cast: Cast, unit: Unit) -> ...any))?,
	--- No wall of this layer may stand between them, or it is out of range.
	blocked_by: ("ground" | "air")?,
}

--- One entry in a hook's list of actions. It has an `action` or a `run`.
export type Step = {
	--- A built-in action, or one from `define.action`.
	action: (string)?,
	--- The action's arguments.
	args: ({ [any]: any })?,
	--- A function to call instead, with the hook's arguments.
	run: (((...any) -> ...any))?,
}

--- The path `{ kind = "eased" }`: straight, while the speed changes.
export type Eased = {
	kind: "eased",
	--- The speed that it reaches.
	to: ByLevel,
	--- Seconds until it does.
	over: ByLevel,
	--- 1 changes evenly, 2 starts gently, and 0.5 starts sharply.
	power: (ByLevel)?,
}

--- The path `{ kind = "homing" }`: toward its `target` while that lives and can be hit, or else the nearest unit it could touch.
export type Homing = {
	kind: "homing",
	--- Degrees that it can turn in a second. Left out, it turns at once.
	turn: (ByLevel)?,
	--- How far it looks for the nearest.
	range: (ByLevel)?,
	--- It looks only for units with this tag.
	tag: (string)?,
}

--- The path `{ kind = "orbit" }`: round its `target`, or else its caster, starting on the side of its `direction`. With them gone it flies straight. In a list with `"homing"`, `"straight"` or a function, it circles the point that those move.
export type Orbit = {
	kind: "orbit",
	--- The distance that it keeps.
	radius: ByLevel,
	--- Whether it turns from y toward x, rather than from x toward y.
	reverse: (boolean)?,
	--- Seconds for one turn. By default it circles at its `speed`.
	period: (ByLevel)?,
	--- About a centre that another path moves: the degrees from x at which it starts.
	phase: (ByLevel)?,
}

--- The path `{ kind = "wave" }`: from side to side about a straight line.
export type Wave = {
	kind: "wave",
	--- How far it swings to each side. Below 0 it starts on the other.
	amplitude: ByLevel,
	--- Seconds for a whole swing.
	period: ByLevel,
}

--- The path `{ kind = "lob" }`: straight, in hops. It needs a `duration`.
export type Lob = {
	kind: "lob",
	--- The height of the first hop. Shorter hops are lower.
	height: (ByLevel)?,
	--- The shares of its duration at which it lands, rising.
	landings: ({ number })?,
}

--- A map, drawn with one character for each cell. Everything outside it is a wall.
export type Layout = {
	--- Rows of equal length. The first has the least y.
	rows: ({ string })?,
	--- The tile for each character.
	legend: ({ [string]: string })?,
	--- The side of a cell.
	cell: (number)?,
	--- The corner with the least x and y. By default the origin.
	origin: (vector)?,
}

--- One layer of a picture. In a look, lengths are in the radii of what is drawn, and x is the way it faces.
export type Shape = {
	--- `"range"` is an area's own range.
	shape: ("circle" | "rectangle" | "line" | "polygon" | "sector" | "text" | "image" | "range")?,
	--- Its centre, or where a line starts.
	at: (vector)?,
	--- Where a line ends.
	to: (vector)?,
	--- For a circle or a sector. For a rectangle it rounds the corners, and is 0 by default.
	radius: (number)?,
	--- The width and height of a rectangle or an image. A circle with this is an ellipse.
	size: (vector)?,
	--- The corners of a polygon. Each must be in sight of their average, as in a star or an arrow.
	points: ({ vector })?,
	--- The degrees that a sector spans.
	angle: (number)?,
	--- Degrees by which it is turned about `at`.
	turn: (number)?,
	--- Degrees a second at which it circles the centre of the picture.
	spin: (number)?,
	--- The share by which it swells and shrinks.
	pulse: (number)?,
	--- Its fill.
	color: (string)?,
	--- Its edge.
	outline: (string)?,
	--- The thickness of its edge, or of a line.
	width: (number)?,
	--- How far light of its colour reaches beyond it.
	glow: (number)?,
	--- For `"text"`, whose height is `radius`.
	text: (string)?,
	--- For `"image"`: a PNG file in the pack.
	image: (string)?,
	--- Whether it stays as it is when what is drawn turns.
	upright: (boolean)?,
}

--- A streak left behind.
export type Trail = {
	--- Its colour.
	color: string,
	--- How long each part of it lasts.
	duration: (number)?,
	--- Its thickness at the head, in radii.
	width: (number)?,
}

--- A movement of a unit's picture. It starts and ends at rest, unless a pose at 0 or 1 says otherwise.
export type Animation = {
	--- Its length.
	duration: (number)?,
	--- While it plays, one of lower priority waits, if it loops, or else is dropped.
	priority: (number)?,
	--- Whether it repeats until another that loops is played.
	loops: (boolean)?,
	--- Its key frames, in order.
	poses: ({ Pose })?,
	--- Drawn over the look while it plays.
	shapes: ({ Shape })?,
	--- What it shows and plays on the way, such as footsteps. They are no part of the fight.
	cues: ({ AnimationCue })?,
}

--- A key frame of an animation. Those between are blended.
export type Pose = {
	--- The share of the animation at which it is reached, from 0 to 1.
	at: number,
	--- A shift of the whole picture.
	offset: (vector)?,
	--- A stretch of it, along and across its facing.
	scale: (vector)?,
	--- Degrees by which it is turned.
	turn: (number)?,
}

--- A cue that an animation shows each time that it passes a moment.
export type AnimationCue = {
	--- The share of the animation at which it comes, from 0 to 1.
	at: number,
	--- Which cue.
	cue: string,
	--- A named point on the unit's body.
	point: (string)?,
}

--- A burst of sparks.
export type Particles = {
	--- How many.
	count: (number)?,
	--- Their colour.
	color: string,
	--- The greatest speed, in metres a second.
	speed: (number)?,
	--- The degrees that they cover, about the cue's direction.
	spread: (number)?,
	--- The greatest radius, in metres.
	size: (number)?,
	--- The longest that one lasts.
	duration: (number)?,
	--- Metres a second at which they drift upward.
	rise: (number)?,
	--- Whether they add light, as fire does, rather than cover, as smoke does.
	bright: (boolean)?,
}

--- A sound made on the spot.
export type Tone = {
	--- Its pitch at the start, in hertz.
	pitch: (number)?,
	--- Its pitch at the end. By default the same.
	to: (number)?,
	--- Its length.
	duration: (number)?,
	--- The share of it that is noise.
	noise: (number)?,
}

--- What a HUD gives.
export type Screen = {
	--- Panels, bars, buttons and cards.
	widgets: ({ Widget })?,
	--- Drawn on the ground, under the units, in metres.
	ground: ({ Shape })?,
	--- Drawn over the world, in metres.
	overlay: ({ Shape })?,
	--- The last HUD that gives one decides.
	camera: (Camera)?,
	--- Whether the world is left out, for a game that is all widgets.
	hides_world: (boolean)?,
	--- Whether the workbench leaves out its own banner of the goal or the outcome, since the HUD shows that.
	hides_banner: (boolean)?,
	--- Whether the touch controls are left out, for a menu that they would cover.
	hides_touch: (boolean)?,
}

--- Something on screen. Lengths are in points.
export type Widget = {
	--- A column or a row holds others.
	kind: ("column" | "row" | "text" | "bar" | "button" | "card")?,
	--- Where an outermost widget goes.
	anchor: ("top_left" | "top" | "top_right" | "left" | "center" | "right" | "bottom_left" | "bottom" | "bottom_right")?,
	--- A place in the world for it, instead.
	at: (vector)?,
	--- A shift from either.
	offset: (vector)?,
	--- What a column or a row holds.
	children: ({ Widget })?,
	--- The space between them.
	gap: (number)?,
	--- Its words. On a card, the rule.
	text: (string)?,
	--- A card's name, or the small words under a button.
	title: (string)?,
	--- In a button's or a card's top left corner: a key or a cost.
	badge: (string)?,
	--- In its bottom left corner.
	left: (string)?,
	--- In its bottom right corner.
	right: (string)?,
	--- A picture on a button or a card, about 1 in radius.
	shapes: ({ Shape })?,
	--- The height of its text.
	font_size: (number)?,
	--- Its width and height. Text wraps at the width.
	size: (vector)?,
	--- The colour of text, of a bar's fill, or of a button's or a card's edge.
	color: (string)?,
	--- The colour behind it. A column or a row has none by default.
	background: (string)?,
	--- The share of a bar that is full, or of a button that its cooldown covers.
	fill: (number)?,
	--- Shown while the pointer is on it.
	tooltip: (string)?,
	--- Whether it is dimmed, and takes no clicks.
	disabled: (boolean)?,
	--- Whether it is lit up.
	selected: (boolean)?,
	--- The input that a click presses.
	input: (string)?,
	--- That press's argument.
	value: (any)?,
	--- What a click puts in `view.state`. That is not part of the fight, and is for such things as a chosen card.
	set: ({ [any]: any })?,
	--- What `view.hovered` is while the pointer is on it.
	id: (any)?,
}

--- What the player sees of the world.
export type Camera = {
	--- The unit that it stays on. By default the player's.
	follow: (Unit)?,
	--- A place to look at, instead.
	center: (vector)?,
	--- Metres of ground from the top of the window to the bottom, before the player zooms.
	span: (number)?,
	--- Degrees from straight down, up to 70.
	tilt: (number)?,
}

--- What varies from one spawned unit to the next. It may also override any field of the model.
export type Spawn = {
	--- Units on other teams are foes. By default 0.
	team: (number)?,
	--- Where it stands, or as near as it fits. By default the origin.
	position: (vector)?,
	--- Which way it looks. By default along x.
	facing: (vector)?,
	--- Base stats, over the model's.
	stats: ({ [string]: number })?,
	--- The player whose inputs it reads.
	player: (number)?,
	--- Who summoned it, kept as `summoner`.
	summoner: (Unit)?,
	--- Seconds of its own time until it is removed, whether or not it dies and is revived meanwhile.
	duration: (number)?,
	--- It is removed when this ends.
	owner: (any)?,
	--- Put over the model's `data`.
	data: ({ [any]: any })?,
	--- Its level. By default that of the hook which asks for it, or else 1.
	level: (number)?,
	--- Put over the values of the hook which asks for it.
	values: ({ [string]: number | { number } })?,
	--- The realm that it is in. By default that of what makes it.
	realm: (string)?,
	--- The circle that bullets and areas touch.
	radius: (ByLevel)?,
	--- The circle that walls stop. By default `radius`.
	body_radius: (ByLevel | false)?,
	--- In three dimensions, the metres from its feet to the top of its capsule. By default four times its radius.
	tallness: (ByLevel | false)?,
	--- Its own tags.
	tags: ({ string })?,
	--- Buffs that it gets when spawned and when revived.
	buffs: ({ string })?,
	--- Skills that it knows from the start.
	skills: ({ string })?,
	--- Equipment that it wears from the start.
	items: ({ string })?,
	--- What gives it orders.
	controller: (string | false)?,
	--- What the game's gravity is multiplied by for it.
	gravity_scale: (ByLevel)?,
	--- Which walls stop it.
	layer: ("ground" | "air")?,
	--- Metres a second at which it steps away from other units that it overlaps and that have this too.
	spacing: (ByLevel)?,
	--- Seconds until its corpse is removed. Left out, the corpse stays.
	corpse_time: (ByLevel | false)?,
	--- Whether its `body_radius` stops other solid units on its layer, and is stopped by them.
	solid: (boolean)?,
	--- Metres that it sees for its team. Once any of a team's units has this, the team sees nothing else.
	sight: (ByLevel | false)?,
	--- Metres within which its team also sees the invisible.
	true_sight: (ByLevel | false)?,
	--- Whether other teams see it only by true sight.
	invisible: (boolean)?,
}

--- What varies from one use of a buff to the next. It may also override any field of the model.
export type AddBuff = {
	--- Who gives it. No caster counts as one caster.
	caster: (Unit)?,
	--- How many stacks to add. By default 1.
	stacks: (number)?,
	--- How long it lasts, instead of the model's.
	duration: (number)?,
	--- Put over the model's `data` in a new instance.
	data: ({ [any]: any })?,
	--- It lasts only while an owner holds it.
	owner: (any)?,
	--- Its level. By default that of the hook which asks for it, or else 1.
	level: (number)?,
	--- Put over the values of the hook which asks for it.
	values: ({ [string]: number | { number } })?,
	--- Tags that it and its carrier have.
	tags: ({ string })?,
	--- Lower runs first. Among equals the older runs first.
	priority: (ByLevel)?,
	--- The time between calls of `on_tick`.
	period: (ByLevel | false)?,
	--- The most stacks it can have.
	max_stacks: (ByLevel)?,
	--- Its changes to stats, for each stack.
	modifiers: ({ Modifier })?,
	--- What its carrier may not do.
	forbids: ({ "move" | "turn" | "cast" | "jump" })?,
	--- What cannot touch its carrier.
	immune: ({ "bullets" | "areas" | "damage" | "forces" | "targeting" | "bodies" })?,
	--- One instance for each caster, one in all, or a new one each time.
	merge: ("caster" | "carrier" | "never")?,
	--- What adding again does to the time left: takes the longer, takes the new, adds the two, or keeps the old.
	refresh: ("longest" | "reset" | "extend" | "keep")?,
	--- Whether adding again restarts the tick timer.
	restart_period: (boolean)?,
	--- Whether it ticks once more, when first added.
	tick_on_apply: (boolean)?,
	--- With any other name, `duration` and `period` count calls of `advance` with that name.
	clock: (string)?,
	--- What its carrier's `time_scale` is multiplied by. With any but 1, its own times run on the world's clock.
	time_scale: (ByLevel)?,
	--- What its carrier's `gravity_scale` is multiplied by.
	gravity_scale: (ByLevel)?,
	--- Whether it stays on the corpse. There it ticks and expires, but hears nothing.
	survives_death: (boolean)?,
	--- A controller that replaces the carrier's.
	controller: (string | false)?,
	--- Whether the carrier's `target` is the caster, while the caster lives.
	taunts: (boolean)?,
	--- A team that the carrier is on meanwhile. The newest buff's counts.
	team: ("caster" | number | false)?,
	--- A realm that the carrier is in meanwhile. The newest buff's counts.
	realm: (string | false)?,
	--- The carrier's buffs, skills and items with any of these tags do nothing meanwhile. Their times run on.
	suspends: ({ string })?,
	--- Whether other teams see the carrier only by true sight.
	invisible: (boolean)?,
	--- Whether the caster's team sees the carrier wherever it is, even if it is invisible.
	reveals: (boolean)?,
	--- Metres that the carrier sees, if that is more than its own.
	sight: (ByLevel | false)?,
	--- Metres of true sight, likewise.
	true_sight: (ByLevel | false)?,
	--- Whether a dispel, or a `remove` by any hook but its own, ends it. A query `(buff, reason, by)` is asked each time.
	removable: (boolean | ((...any) -> ...any))?,
	--- Its tooltip, as a skill's.
	description: (string | false)?,
	--- `(buff, stack_change, request)`: on creation, on adding again, and when `stacks` is set above 0.
	on_apply: (((buff: Buff, stack_change: any, request: Request) -> ...any) | { Step } | false)?,
	--- `(buff)`: each period.
	on_tick: (((buff: Buff) -> ...any) | { Step } | false)?,
	--- `(buff, reason, by)`, where the reason is `"expired"`, `"dispelled"` or `"removed"`. Not called on death.
	on_remove: (((buff: Buff, reason: string, by: any) -> ...any) | { Step } | false)?,
	--- `(buff, request)`: another buff is on its way in, and may be edited or cancelled.
	on_receive_buff: (((buff: Buff, request: Request) -> ...any) | { Step } | false)?,
	--- `(buff, hit)`: step 2 of a hit that the carrier deals.
	on_hit: (((buff: Buff, hit: Hit) -> ...any) | { Step } | false)?,
	--- `(buff, hit)`: step 3 of a hit that the carrier takes.
	on_hurt: (((buff: Buff, hit: Hit) -> ...any) | { Step } | false)?,
	--- `(buff, hit)`: step 5, after the formula. Shields live here.
	on_absorb: (((buff: Buff, hit: Hit) -> ...any) | { Step } | false)?,
	--- `(buff, hit)`: step 6, while the hit would kill.
	on_lethal: (((buff: Buff, hit: Hit) -> ...any) | { Step } | false)?,
	--- `(buff, hit)`: step 7, for the source.
	after_hit: (((buff: Buff, hit: Hit) -> ...any) | { Step } | false)?,
	--- `(buff, hit)`: step 7, for the target.
	after_hurt: (((buff: Buff, hit: Hit) -> ...any) | { Step } | false)?,
	--- `(buff, hit)`: step 8, for the source.
	on_kill: (((buff: Buff, hit: Hit) -> ...any) | { Step } | false)?,
	--- `(buff, hit)`: step 8, for the target.
	on_death: (((buff: Buff, hit: Hit) -> ...any) | { Step } | false)?,
	--- `(buff, heal)`: the carrier is about to heal someone.
	on_heal: (((buff: Buff, heal: Heal) -> ...any) | { Step } | false)?,
	--- `(buff, heal)`: the carrier is about to be healed.
	on_healed: (((buff: Buff, heal: Heal) -> ...any) | { Step } | false)?,
	--- `(buff, heal)`: the carrier has been healed.
	after_healed: (((buff: Buff, heal: Heal) -> ...any) | { Step } | false)?,
	--- `(buff, cast)`: a query that may change the cast, and only the cast.
	on_cast: (((buff: Buff, cast: Cast) -> ...any) | { Step } | false)?,
	--- `(buff, cast)`: the cast has started.
	after_cast: (((buff: Buff, cast: Cast) -> ...any) | { Step } | false)?,
	--- `(buff, unit)`: the carrier has been spawned.
	on_spawn: (((buff: Buff, unit: Unit) -> ...any) | { Step } | false)?,
	--- `(buff, unit)`: the carrier has been revived.
	on_revive: (((buff: Buff, unit: Unit) -> ...any) | { Step } | false)?,
	--- Listeners by trigger, or by any hook from `on_receive_buff` down.
	on: ({ [string]: any })?,
}

--- A hit, to join the queue.
export type Damage = {
	--- Who deals it.
	source: (Unit)?,
	--- Who takes it.
	target: Unit,
	--- How much. A number means the first channel.
	damage: number | { [string]: number },
	--- Labels that hooks can test.
	tags: ({ string })?,
	--- Which way it travels. By default that of the bullet that made it, or from the source to the target.
	direction: (vector)?,
	--- Where it strikes. By default where its bullet or the host's hitbox touched, or else the target's middle.
	place: (vector)?,
	--- The part of the body that it strikes, such as `"head"`. By default the one that the host's hitbox touched.
	part: (string)?,
	--- The chance of a crit, from 0 to 1.
	crit_chance: (number)?,
	--- The chance that it does not miss.
	hit_chance: (number)?,
	--- Buffs that the source gives the target, unless it misses or is cancelled.
	buffs: ({ string })?,
	--- Steps to leave out, for damage that is dealt again and must not be amplified twice.
	skip: ({ "on_hit" | "on_hurt" | "formula" | "on_absorb" })?,
	--- Whether a death that it causes counts as its source's kill.
	credited: (boolean)?,
	--- What logs and reports put it down to. By default the skill whose cast it goes back to.
	skill: (string)?,
	--- Whatever its hooks should know.
	data: ({ [any]: any })?,
}

--- A heal, to join the queue.
export type HealRequest = {
	--- Who gives it.
	source: (Unit)?,
	--- Who gets it.
	target: Unit,
	--- How much. Below 0 counts as 0.
	amount: number,
	--- Labels that hooks can test.
	tags: ({ string })?,
	--- Whatever its hooks should know.
	data: ({ [any]: any })?,
}

--- What a cast is aimed at. Any of it may be left out.
export type Aim = {
	--- A unit.
	target: (Unit)?,
	--- A place.
	point: (vector)?,
	--- A direction. By default toward the point or the target, or else the way the caster faces.
	direction: (vector)?,
	--- The first `data` of the cast, and then of its timeline.
	data: ({ [any]: any })?,
}

--- Starts a timeline without a skill. It may also override any field of the model.
export type Start = {
	--- Whose it is.
	caster: (Unit)?,
	--- The unit it is aimed at.
	target: (Unit)?,
	--- The place it is aimed at.
	point: (vector)?,
	--- Which way it is aimed.
	direction: (vector)?,
	--- Where it takes place, instead of wherever its caster is.
	position: (vector)?,
	--- Its level. By default that of the hook which asks for it, or else 1.
	level: (number)?,
	--- Put over the values of the hook which asks for it.
	values: ({ [string]: number | { number } })?,
	--- Its speed.
	speed: (number)?,
	--- Put over the model's `data`.
	data: ({ [any]: any })?,
	--- It is interrupted when this ends.
	owner: (any)?,
	--- Its length. By default up to its last node.
	duration: (ByLevel | false)?,
	--- What happens in it.
	nodes: ({ NodeModel })?,
	--- A stretch that repeats while a button is held.
	hold: (Hold | false)?,
	--- What the caster may not do from its start to its end.
	forbids: ({ "move" | "turn" | "cast" | "jump" })?,
	--- What cannot touch the caster from its start to its end.
	immune: ({ "bullets" | "areas" | "damage" | "forces" | "targeting" | "bodies" })?,
	--- Whether other casts are refused as `"busy"` meanwhile.
	busy: (boolean)?,
	--- Whether a buff that forbids casting, or a skill that interrupts, stops it.
	interruptible: (boolean)?,
	--- Whether it goes on after its caster is dead or gone.
	survives_death: (boolean)?,
	--- A stat of the caster's that multiplies its speed.
	speed_stat: (string | false)?,
	--- `(timeline, reason)`, where the reason is `"died"`, `"forbidden"`, `"interrupted"` or `"removed"`.
	on_interrupt: (((timeline: Timeline, reason: string) -> ...any) | { Step } | false)?,
	--- `(timeline)`: it has run to its end, and the caster is free.
	on_end: (((timeline: Timeline) -> ...any) | { Step } | false)?,
}

--- What varies from one shot to the next. It may also override any field of the model.
export type Fire = {
	--- Who fires it. It keeps their team and stats from this moment.
	caster: (Unit)?,
	--- Its team, instead of the caster's.
	team: (number)?,
	--- Where it starts. By default at the caster.
	position: (vector)?,
	--- Which way it flies. By default toward the target, or the way the caster faces.
	direction: (vector)?,
	--- Metres along that direction at which it starts, or less if a wall is in the way.
	ahead: (number)?,
	--- Degrees off that direction, from x toward y.
	turn: (number)?,
	--- Metres above level 0. By default the caster's.
	height: (number)?,
	--- Metres a second.
	speed: (number)?,
	--- Its radius.
	radius: (number)?,
	--- Seconds until it expires.
	duration: (number)?,
	--- Whom its path follows or circles.
	target: (Unit)?,
	--- A place that it flies to, and no further. With a `duration` and no speed, it takes that long.
	point: (vector)?,
	--- Seconds before it can touch units.
	arm_delay: (number)?,
	--- Put over the model's `data`.
	data: ({ [any]: any })?,
	--- It is removed when this ends.
	owner: (any)?,
	--- Its level. By default that of the hook which asks for it, or else 1.
	level: (number)?,
	--- Put over the values of the hook which asks for it.
	values: ({ [string]: number | { number } })?,
	--- The realm that it is in. By default that of what makes it.
	realm: (string)?,
	--- Labels that content can test.
	tags: ({ string })?,
	--- The circle that walls stop. By default `radius`.
	body_radius: (ByLevel | false)?,
	--- How many hits it makes before it is spent. `math.huge` pierces all.
	hits: (ByLevel)?,
	--- Seconds until it may hit the same unit again. Left out, it never does.
	rehit_delay: (ByLevel | false)?,
	--- Whom it touches, by its team.
	touches: ("foes" | "allies" | "all" | "none")?,
	--- A query `(bullet, unit)`. It passes through a unit unless this gives true.
	filter: (((bullet: Bullet, unit: Unit) -> ...any) | false)?,
	--- Whether it touches its `target` alone, on any team. One that is homing expires when it loses them.
	only_target: (boolean)?,
	--- It touches only units whose height is within this of its own. Left out, height does not matter.
	height_reach: (ByLevel | false)?,
	--- Which walls stop it. A lob also meets the ground layer where it lands.
	layer: ("ground" | "air")?,
	--- What a wall does to it.
	wall: ("end" | "slide" | "bounce" | "pass")?,
	--- The share of its speed that it keeps at each bounce.
	bounciness: (ByLevel)?,
	--- In three dimensions, what the game's gravity is multiplied by for it. With a `point` it is thrown to land there.
	gravity_scale: (ByLevel)?,
	--- While `world.host_contacts` is on, it hits only the units that the host says it touches.
	host_contacts: (boolean)?,
	--- How it moves: one path, or a list of them at once. A function `(bullet, seconds)` gives its velocity for the next move, or nil to go on as it is.
	path: ("straight" | "homing" | "lob" | Eased | Homing | Orbit | Wave | Lob | ((...any) -> ...any) | { any })?,
	--- `(bullet)`: it has been fired.
	on_create: (((bullet: Bullet) -> ...any) | { Step } | false)?,
	--- `(bullet, unit, part)`: it has touched a unit, and is at the place where it did. Only the host's hitboxes name a part.
	on_hit: (((bullet: Bullet, unit: Unit, part: any) -> ...any) | { Step } | false)?,
	--- `(bullet, normal)`: it has slid along or bounced off a wall, or is about to end at one.
	on_wall: (((bullet: Bullet, normal: any) -> ...any) | { Step } | false)?,
	--- `(bullet)`: a lob has landed.
	on_land: (((bullet: Bullet) -> ...any) | { Step } | false)?,
	--- `(bullet)`: it has reached its `point`. It then ends, unless this gives it another.
	on_arrive: (((bullet: Bullet) -> ...any) | { Step } | false)?,
	--- `(bullet, reason)`, where the reason is `"expired"`, `"spent"`, `"wall"`, `"arrived"` or `"removed"`.
	on_remove: (((bullet: Bullet, reason: string) -> ...any) | { Step } | false)?,
}

--- What varies from one placed area to the next. It may also override any field of the model.
export type Place = {
	--- Who places it. It keeps their team and stats from this moment.
	caster: (Unit)?,
	--- Its team, instead of the caster's.
	team: (number)?,
	--- Where it is. By default at the caster.
	position: (vector)?,
	--- Which way it points and moves. By default toward the target, or the way the caster faces.
	direction: (vector)?,
	--- Metres along that direction at which it starts, or less if a wall that it heeds is in the way.
	ahead: (number)?,
	--- Degrees off that direction, from x toward y.
	turn: (number)?,
	--- Metres above level 0. By default the caster's.
	height: (number)?,
	--- Metres a second.
	speed: (number)?,
	--- Its radius.
	radius: (number)?,
	--- Seconds until it expires.
	duration: (number)?,
	--- Whom its path follows or circles.
	target: (Unit)?,
	--- A place that it moves to, and stops at. With a `duration` and no speed, it takes that long.
	point: (vector)?,
	--- A unit that it stays on. It ends when they die.
	follow: (Unit)?,
	--- Put over the model's `data`.
	data: ({ [any]: any })?,
	--- It is removed when this ends.
	owner: (any)?,
	--- Its level. By default that of the hook which asks for it, or else 1.
	level: (number)?,
	--- Put over the values of the hook which asks for it.
	values: ({ [string]: number | { number } })?,
	--- The realm that it is in. By default that of what makes it.
	realm: (string)?,
	--- Labels that content can test.
	tags: ({ string })?,
	--- A rectangle is centred on its position, and a beam starts there. Both lie along its direction.
	shape: ("circle" | "sector" | "rectangle" | "ring" | "beam" | "everywhere")?,
	--- The hole of a ring.
	inner_radius: (ByLevel | false)?,
	--- The degrees that a sector spans.
	angle: (ByLevel | false)?,
	--- For a rectangle or a beam.
	length: (ByLevel | false)?,
	--- For a rectangle or a beam.
	width: (ByLevel | false)?,
	--- In three dimensions it is then its flat shape, standing this many metres tall on its position.
	tallness: (ByLevel | false)?,
	--- While `world.host_contacts` is on, it takes in only the units that the host says it touches.
	host_contacts: (boolean)?,
	--- It holds only what is not behind a wall of this layer, seen from its position.
	blocked_by: ("ground" | "air" | false)?,
	--- It holds only what is within this of its own height. Left out, height does not matter.
	height_reach: (ByLevel | false)?,
	--- Which units it holds, by its team.
	touches: ("foes" | "allies" | "all" | "none")?,
	--- Which bullets it holds, by its team.
	touches_bullets: ("foes" | "allies" | "all" | "none")?,
	--- Which other areas it holds, by its team: those whose `radius` reaches into it.
	touches_areas: ("foes" | "allies" | "all" | "none")?,
	--- A beam ends at this many units, nearest first. Left out, it passes through all.
	hits: (ByLevel | false)?,
	--- A query `(area, unit)`, asked every tick. It holds a unit only while this gives true.
	filter: (((area: Area, unit: Unit) -> ...any) | false)?,
	--- A query `(area, bullet)`, likewise.
	bullet_filter: (((area: Area, bullet: Bullet) -> ...any) | false)?,
	--- A query `(area, other)`, likewise.
	area_filter: (((area: Area, other: any) -> ...any) | false)?,
	--- The time between calls of `on_tick`.
	period: (ByLevel | false)?,
	--- With any other name, `duration` and `period` count calls of `advance` with that name.
	clock: (string)?,
	--- Metres that it sees for its team.
	sight: (ByLevel | false)?,
	--- Metres within which its team also sees the invisible.
	true_sight: (ByLevel | false)?,
	--- Whether other teams see it only by true sight.
	invisible: (boolean)?,
	--- How it moves, as for a bullet. Any path but straight takes the place of following.
	path: ("straight" | "homing" | "lob" | Eased | Homing | Orbit | Wave | Lob | ((...any) -> ...any) | { any })?,
	--- What the `time_scale` of each unit and bullet in it is multiplied by.
	member_time_scale: (ByLevel)?,
	--- Whether it turns with the unit that it follows.
	follows_facing: (boolean)?,
	--- Which walls its `radius` meets, unless it passes them.
	layer: ("ground" | "air")?,
	--- What a wall does to it.
	wall: ("end" | "slide" | "bounce" | "pass")?,
	--- `(area)`: it has been placed, and lists its first members.
	on_create: (((area: Area) -> ...any) | { Step } | false)?,
	--- `(area, unit, why)`, where why is `"created"` or `"moved"`.
	on_enter: (((area: Area, unit: Unit, why: string) -> ...any) | { Step } | false)?,
	--- `(area, unit, why)`, where why is `"moved"`, `"died"`, `"removed"` or `"ended"`.
	on_leave: (((area: Area, unit: Unit, why: string) -> ...any) | { Step } | false)?,
	--- `(area, bullet, why)`.
	on_bullet_enter: (((area: Area, bullet: Bullet, why: string) -> ...any) | { Step } | false)?,
	--- `(area, bullet, why)`.
	on_bullet_leave: (((area: Area, bullet: Bullet, why: string) -> ...any) | { Step } | false)?,
	--- `(area, other, why)`.
	on_area_enter: (((area: Area, other: any, why: string) -> ...any) | { Step } | false)?,
	--- `(area, other, why)`.
	on_area_leave: (((area: Area, other: any, why: string) -> ...any) | { Step } | false)?,
	--- `(area)`: it has reached its `point`, and stopped.
	on_arrive: (((area: Area) -> ...any) | { Step } | false)?,
	--- `(area)`: each period.
	on_tick: (((area: Area) -> ...any) | { Step } | false)?,
	--- `(area, reason)`, where the reason is `"expired"`, `"wall"` or `"removed"`. Its members are still listed.
	on_remove: (((area: Area, reason: string) -> ...any) | { Step } | false)?,
}

--- A forced move. It covers exactly its distance, walls permitting, whatever the unit's controls.
export type Force = {
	--- Any word. `"teleport"` skips what lies between, and does nothing if the unit cannot stand at the end. Immunity to `"forces"` stops all but `"dash"` and `"teleport"`.
	kind: (string)?,
	--- Which way. By default the unit's facing.
	direction: (vector)?,
	--- Go toward this point instead, and no further than it.
	point: (vector)?,
	--- How far. It may be left out when there is a `point`.
	distance: (number)?,
	--- Seconds it takes. At 0 it happens at once.
	duration: (number)?,
}

--- Which units to find. With a `center` they come nearest first, and otherwise oldest first.
export type Search = {
	--- The point to measure from.
	center: (vector)?,
	--- Only those whose circles come within this of the centre.
	radius: (number)?,
	--- With `radius` and `direction`, only those in a sector this many degrees wide.
	angle: (number)?,
	--- With `radius` and `direction`, only those in a strip this wide, `radius` long.
	width: (number)?,
	--- Which way the sector or the strip points.
	direction: (vector)?,
	--- Only those on this team.
	team: (number)?,
	--- Only those on any team but this.
	not_team: (number)?,
	--- Only those with this tag.
	tag: (string)?,
	--- Not this one.
	except: (Unit)?,
	--- At most this many.
	count: (number)?,
	--- Find corpses instead of the living.
	dead: (boolean)?,
	--- Only those that this team sees. In a controller or a bot, by default its own.
	seen_by: (number)?,
	--- Only those that this unit could aim at: seen, in its realm, and not immune to `"targeting"`.
	targetable_by: (Unit)?,
	--- Only those in this realm. In an instance's hook, by default its own.
	realm: (string)?,
	--- Drops those defaults, and so finds the unseen, the untargetable and those in other realms.
	hidden: (boolean)?,
}

--- Which of a unit's buffs. An empty table means all.
export type Selection = {
	--- Only those of this model.
	id: (string)?,
	--- Only those with this tag.
	tag: (string)?,
	--- Only those from this caster.
	caster: (Unit)?,
	--- At most this many.
	count: (number)?,
	--- For `dispel`: who does it, passed to `on_remove`.
	by: (any)?,
}

--- Something for the presentation to show or play. It changes nothing in the fight.
export type Cue = {
	--- The unit that it is tied to.
	unit: (Unit)?,
	--- Where. By default at the unit.
	position: (vector)?,
	--- Which way. It arrives as `data.direction`.
	direction: (vector)?,
	--- A named point on the unit's body. It arrives as `data.point`.
	point: (string)?,
	--- Anything else that the presentation needs.
	data: ({ [any]: any })?,
}

--- What meets the walls.
export type Body = {
	--- Its radius.
	radius: (number)?,
	--- Which walls stop it.
	layer: ("ground" | "air")?,
	--- Its height, so that higher ground stops it too. Left out, height does not matter.
	height: (number)?,
	--- Whether solid units stop it too.
	solid: (boolean)?,
}

--- How a unit learns a skill. It may also override any field of the model.
export type Learn = {
	--- Its level. By default 1, or the one that it has.
	level: (number)?,
	--- It is forgotten when this ends.
	owner: (any)?,
	--- Labels that `on_cast` can test.
	tags: ({ string })?,
	--- Its tooltip. `{name}` shows a value or one of its own numbers, and `{name:%}` shows a share as a percentage.
	description: (string | false)?,
	--- Numbers by name, for all that a cast makes. `"{name}"` stands for one wherever a number goes.
	values: ({ [string]: number | { number } })?,
	--- Whom or where it must be aimed at.
	target: (Targeting | false)?,
	--- A query `(cast)`. The cast is refused unless it gives true.
	condition: (((cast: Cast) -> ...any) | false)?,
	--- What a cast takes from each resource.
	cost: ({ [string]: ByLevel })?,
	--- Seconds until a used charge comes back.
	cooldown: (ByLevel)?,
	--- With any other name, `cooldown` counts calls of `advance` with that name.
	clock: (string)?,
	--- Casts in hand. They come back one after another.
	charges: (ByLevel)?,
	--- Buffs that the unit holds while it knows the skill.
	passives: ({ string })?,
	--- What a cast starts.
	timeline: (string | TimelineModel | false)?,
	--- What a cast does about a timeline that keeps the caster busy.
	when_busy: ("refuse" | "interrupt" | "overlap")?,
	--- What each learned skill's `data` starts as.
	data: ({ [any]: any })?,
}

--- How an item is put on. It may also override any field of the model.
export type Equip = {
	--- Its level, which its buffs and skills have too.
	level: (number)?,
	--- Equipping it takes off whatever is in the same slot. With no slot, any number may be worn.
	slot: (string | false)?,
	--- What it adds to base stats.
	stats: ({ [string]: ByLevel })?,
	--- Buffs held while it is worn.
	buffs: ({ string })?,
	--- Skills known while it is worn.
	skills: ({ string })?,
	--- Tags that its wearer has.
	tags: ({ string })?,
	--- Its tooltip, as a skill's.
	description: (string | false)?,
	--- Numbers by name, for itself and its buffs, as a skill's.
	values: ({ [string]: number | { number } })?,
}

--- How a corpse comes back.
export type Revive = {
	--- Its health. By default full.
	hp: (number)?,
}

--- A death that no damage causes, and that nothing can prevent.
export type Kill = {
	--- Who has the credit. By default nobody.
	source: (Unit)?,
	--- The tags of the hit that `on_death` is given.
	tags: ({ string })?,
	--- That hit's `data`.
	data: ({ [any]: any })?,
}

--- How a bullet's copy differs from it. It may also override any field of the model.
export type BulletCopy = {
	--- Where it starts.
	position: (vector)?,
	--- Which way it flies.
	direction: (vector)?,
	--- Degrees off that direction, from x toward y.
	turn: (number)?,
	--- Metres a second.
	speed: (number)?,
	--- Its radius.
	radius: (number)?,
	--- Seconds from now until it expires.
	duration: (number)?,
	--- Whom its path follows or circles.
	target: (Unit)?,
	--- Put over the copied `data`.
	data: ({ [any]: any })?,
	--- Labels that content can test.
	tags: ({ string })?,
	--- The circle that walls stop. By default `radius`.
	body_radius: (ByLevel | false)?,
	--- How many hits it makes before it is spent. `math.huge` pierces all.
	hits: (ByLevel)?,
	--- Seconds until it may hit the same unit again. Left out, it never does.
	rehit_delay: (ByLevel | false)?,
	--- Whom it touches, by its team.
	touches: ("foes" | "allies" | "all" | "none")?,
	--- A query `(bullet, unit)`. It passes through a unit unless this gives true.
	filter: (((bullet: Bullet, unit: Unit) -> ...any) | false)?,
	--- Whether it touches its `target` alone, on any team. One that is homing expires when it loses them.
	only_target: (boolean)?,
	--- It touches only units whose height is within this of its own. Left out, height does not matter.
	height_reach: (ByLevel | false)?,
	--- Which walls stop it. A lob also meets the ground layer where it lands.
	layer: ("ground" | "air")?,
	--- What a wall does to it.
	wall: ("end" | "slide" | "bounce" | "pass")?,
	--- The share of its speed that it keeps at each bounce.
	bounciness: (ByLevel)?,
	--- In three dimensions, what the game's gravity is multiplied by for it. With a `point` it is thrown to land there.
	gravity_scale: (ByLevel)?,
	--- While `world.host_contacts` is on, it hits only the units that the host says it touches.
	host_contacts: (boolean)?,
	--- How it moves: one path, or a list of them at once. A function `(bullet, seconds)` gives its velocity for the next move, or nil to go on as it is.
	path: ("straight" | "homing" | "lob" | Eased | Homing | Orbit | Wave | Lob | ((...any) -> ...any) | { any })?,
	--- `(bullet)`: it has been fired.
	on_create: (((bullet: Bullet) -> ...any) | { Step } | false)?,
	--- `(bullet, unit, part)`: it has touched a unit, and is at the place where it did. Only the host's hitboxes name a part.
	on_hit: (((bullet: Bullet, unit: Unit, part: any) -> ...any) | { Step } | false)?,
	--- `(bullet, normal)`: it has slid along or bounced off a wall, or is about to end at one.
	on_wall: (((bullet: Bullet, normal: any) -> ...any) | { Step } | false)?,
	--- `(bullet)`: a lob has landed.
	on_land: (((bullet: Bullet) -> ...any) | { Step } | false)?,
	--- `(bullet)`: it has reached its `point`. It then ends, unless this gives it another.
	on_arrive: (((bullet: Bullet) -> ...any) | { Step } | false)?,
	--- `(bullet, reason)`, where the reason is `"expired"`, `"spent"`, `"wall"`, `"arrived"` or `"removed"`.
	on_remove: (((bullet: Bullet, reason: string) -> ...any) | { Step } | false)?,
}

--- What a ray meets.
export type Ray = {
	--- Its radius.
	radius: (number)?,
	--- Which walls stop it.
	layer: ("ground" | "air")?,
	--- Its height, so that higher ground stops it too. Left out, height does not matter.
	height: (number)?,
	--- Who casts it. It passes through them, and has their team and realm.
	caster: (Unit)?,
	--- Its team, instead of the caster's.
	team: (number)?,
	--- Which units stop it, unless they are immune to bullets. By default foes, or with no team none.
	touches: ("foes" | "allies" | "all" | "none")?,
	--- Only those with this tag.
	tag: (string)?,
}

--- How something goes from cell to cell. A step costs its length in metres times the `cost` of the tile that it enters.
export type Strides = {
	--- Which walls stop it. In the air every tile costs 1.
	layer: ("ground" | "air")?,
	--- How many times as long a diagonal step counts as a straight one. With `false` there are none.
	diagonal: (number)?,
	--- Whether a cell in which a solid unit stands is closed, but for the first.
	solid: (boolean)?,
	--- Costs by tile, instead of the tiles' own. `math.huge` closes one.
	costs: ({ [string]: number })?,
}

--- Where the host's hitboxes found a bullet or an area to touch a unit.
export type Touch = {
	--- The part of the body, such as `"head"`. The hits that follow have it as their `part`.
	part: (string)?,
	--- The point. They have it as their `place`, and a bullet is there while its `on_hit` runs.
	place: (vector)?,
}

--- Where a unit from another world comes into this one.
export type Arrival = {
	--- Where it stands, or as near as it fits. By default where it stood.
	position: (vector)?,
	--- Which way it looks. By default the way it did.
	facing: (vector)?,
	--- Its team, instead of the one that it had.
	team: (number)?,
	--- The player whose inputs it reads, instead of the one that it had.
	player: (number)?,
}

declare define: {
	game: (fields: ({
		damage_formula: ((hit: Hit) -> ...any)?,
	} | unknown) & Game) -> (),
	unit: (id: string, fields: UnitModel) -> (),
	buff: (id: string, fields: ({
		on_apply: ((buff: Buff, stack_change: any, request: Request) -> ...any)?,
		on_tick: ((buff: Buff) -> ...any)?,
		on_remove: ((buff: Buff, reason: string, by: any) -> ...any)?,
		on_receive_buff: ((buff: Buff, request: Request) -> ...any)?,
		on_hit: ((buff: Buff, hit: Hit) -> ...any)?,
		on_hurt: ((buff: Buff, hit: Hit) -> ...any)?,
		on_absorb: ((buff: Buff, hit: Hit) -> ...any)?,
		on_lethal: ((buff: Buff, hit: Hit) -> ...any)?,
		after_hit: ((buff: Buff, hit: Hit) -> ...any)?,
		after_hurt: ((buff: Buff, hit: Hit) -> ...any)?,
		on_kill: ((buff: Buff, hit: Hit) -> ...any)?,
		on_death: ((buff: Buff, hit: Hit) -> ...any)?,
		on_heal: ((buff: Buff, heal: Heal) -> ...any)?,
		on_healed: ((buff: Buff, heal: Heal) -> ...any)?,
		after_healed: ((buff: Buff, heal: Heal) -> ...any)?,
		on_cast: ((buff: Buff, cast: Cast) -> ...any)?,
		after_cast: ((buff: Buff, cast: Cast) -> ...any)?,
		on_spawn: ((buff: Buff, unit: Unit) -> ...any)?,
		on_revive: ((buff: Buff, unit: Unit) -> ...any)?,
	} | unknown) & BuffModel) -> (),
	skill: (id: string, fields: SkillModel) -> (),
	timeline: (id: string, fields: ({
		on_interrupt: ((timeline: Timeline, reason: string) -> ...any)?,
		on_end: ((timeline: Timeline) -> ...any)?,
	} | unknown) & TimelineModel) -> (),
	bullet: (id: string, fields: ({
		on_create: ((bullet: Bullet) -> ...any)?,
		on_hit: ((bullet: Bullet, unit: Unit, part: any) -> ...any)?,
		on_wall: ((bullet: Bullet, normal: any) -> ...any)?,
		on_land: ((bullet: Bullet) -> ...any)?,
		on_arrive: ((bullet: Bullet) -> ...any)?,
		on_remove: ((bullet: Bullet, reason: string) -> ...any)?,
	} | unknown) & BulletModel) -> (),
	area: (id: string, fields: ({
		on_create: ((area: Area) -> ...any)?,
		on_enter: ((area: Area, unit: Unit, why: string) -> ...any)?,
		on_leave: ((area: Area, unit: Unit, why: string) -> ...any)?,
		on_bullet_enter: ((area: Area, bullet: Bullet, why: string) -> ...any)?,
		on_bullet_leave: ((area: Area, bullet: Bullet, why: string) -> ...any)?,
		on_area_enter: ((area: Area, other: any, why: string) -> ...any)?,
		on_area_leave: ((area: Area, other: any, why: string) -> ...any)?,
		on_arrive: ((area: Area) -> ...any)?,
		on_tick: ((area: Area) -> ...any)?,
		on_remove: ((area: Area, reason: string) -> ...any)?,
	} | unknown) & AreaModel) -> (),
	item: (id: string, fields: ItemModel) -> (),
	action: (id: string, run: ((context: any, args: any, ...any) -> ...any) | ActionModel) -> (),
	trigger: (id: string, fields: TriggerModel?) -> (),
	controller: (id: string, think: ((unit: Unit) -> ...any) | ControllerModel) -> (),
	tile: (id: string, fields: TileModel) -> (),
	input: (id: string, fields: InputModel?) -> (),
	scenario: (id: string, fields: ({
		on_start: ((world: World) -> ...any)?,
		on_tick: ((world: World) -> ...any)?,
	} | unknown) & ScenarioModel) -> (),
	question: (id: string, fallback: ((...any) -> ...any) | QuestionModel) -> (),
	look: (id: string, fields: LookModel) -> (),
	cue: (id: string, fields: CueModel) -> (),
	hud: (id: string, draw: ((player: number, view: any) -> Screen?) | HudModel) -> (),
	reference: (category: string, id: string) -> string,
}
declare world: World
declare function test(name: string, body: () -> (), options: { seed: number }?): ()
declare function sheet(path: string, options: { columns: { [string]: any }, tab: string?, transposed: boolean?, first_row: number?, encoding: string? }): { any }
declare expect: {
	equal: (actual: any, wanted: any) -> (),
	near: (actual: any, wanted: any, within: number?) -> (),
	fails: (body: () -> ...any, text: string?) -> (),
}
