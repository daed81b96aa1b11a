-- Skills from tables: each is one row that names its aim, a selector and a list of impacts.
-- What it remembers about a unit is in `unit.data.fracas_skills`.

local charge = require("@fracas/skills_charge")
local delivery = require("@fracas/skills_delivery")
local own_time = require("@fracas/own_time")
local parts = require("@fracas/skills_parts")
local table_rows = require("@fracas/skills_row")
local targets = require("@fracas/skills_targets")

export type Row = parts.Row
export type Strike = parts.Strike
export type Aim = { target: Unit?, point: vector?, direction: vector? }
export type WhileBusy = "ignore" | "queue"
export type ColumnChoice = { without: { string }?, with: { string }?, by_level: { string }? }
type Combo = {
	first: string,
	last: string,
	--- The cast of `last`, and the timeline that lasts until its window closes.
	cast: Timeline?,
	window: Timeline,
	--- When that cast started, on the caster's clock and on the world's.
	started: number,
	world_started: number,
	--- When the window opens, on the caster's clock.
	opens: number,
}
type Memory = { combo: Combo?, queued: { id: string, aim: Aim?, behind: Timeline? }? }

local skills = {}

local rows: { [string]: Row } = {}

-- Lasts as long as a combo may go on. It is a timeline so that a stun or death ends it.
define.timeline("fracas.skills.combo", { busy = false })

local function memory_of(unit: Unit): Memory
	unit.data.fracas_skills = unit.data.fracas_skills or {}
	return unit.data.fracas_skills
end

--- Blames the caller's caller, which is the pack.
local function check_fields(what: string, given: { [string]: any }, known: { string })
	for name in given do
		if not table.find(known, name) then
			error(`{what} has no field \`{name}\`; its fields are {table.concat(known, ", ")}`, 3)
		end
	end
end

local function check_new(kind: string, name: string, taken: { [string]: any })
	if type(name) ~= "string" or not string.match(name, "^[^%s,;:]+$") then
		error(`the name of a new {kind} must be one word, not "{tostring(name)}"`, 3)
	elseif taken[name] then
		error(`the {kind} "{name}" exists already`, 3)
	end
end

--- Adds a selector: a function that gives the units in a shape, best first, or a table that holds it as `select`.
function skills.selector(name: string, selector: parts.Select | parts.Selector)
	check_new("selector", name, parts.selectors)
	local part: any = if type(selector) == "table" then selector else { select = selector }
	check_fields(`selector "{name}"`, part, { "select", "needs", "outline" })
	if type(part.select) ~= "function" then
		error(`selector "{name}" needs a function \`select\``, 2)
	end
	parts.selectors[name] = part
end

--- Adds an impact: a function that acts on one unit, or a table that holds it as `apply`.
function skills.impact(name: string, impact: parts.Apply | parts.Impact)
	check_new("impact", name, parts.impacts)
	local part: any = if type(impact) == "table" then impact else { apply = impact }
	check_fields(`impact "{name}"`, part, { "apply", "argument" })
	if type(part.apply) ~= "function" then
		error(`impact "{name}" needs a function \`apply\``, 2)
	elseif part.argument and not table.find({ "number", "text", "buff" }, part.argument) then
		error(`impact "{name}" has \`argument\` "{part.argument}", which is not one of number, text, buff`, 2)
	end
	parts.impacts[name] = part
end

--- Adds a column of the pack's own, with a type as `sheet` writes it.
function skills.column(name: string, kind: string)
	check_new("column", name, table_rows.columns)
	local plain = string.gsub(tostring(kind), "%?$", "")
	if not table.find({ "string", "number", "integer", "boolean" }, plain) then
		error(`column "{name}" has the type "{plain}", which is not one of string, number, integer, boolean`, 2)
	end
	table_rows.columns[name] = kind
end

--- The `columns` to give to `sheet`. A plain list is the same as `without`.
function skills.columns(choice: ({ string } | ColumnChoice)?): { [string]: string }
	local given: any = choice or {}
	local chosen: ColumnChoice = if #given > 0 then { without = given } else given
	check_fields("the argument of `skills.columns`", chosen :: any, { "without", "with", "by_level" })
	local columns = table.clone(table_rows.columns)
	for _, name in chosen.with or {} do
		columns[name] = columns[name] or table_rows.EXTRA[name]
		if not columns[name] then
			error(`there is no column "{name}"`, 2)
		end
	end
	for _, name in chosen.by_level or {} do
		if not table.find(table_rows.BY_LEVEL, name) then
			error(`"{name}" cannot go by level; only {table.concat(table_rows.BY_LEVEL, ", ")} can`, 2)
		end
		columns[name] = "number[]?"
	end
	for _, name in chosen.without or {} do
		if not table_rows.columns[name] and not table_rows.EXTRA[name] then
			error(`there is no column "{name}"`, 2)
		end
		columns[name] = nil
	end
	return columns
end

--- The row of a skill, with its defaults filled in, or nil if it did not come from one.
function skills.row(id: string): Row?
	return rows[id]
end

--- Settles the aim. It then stays put, so that what is shown during the wind-up can be dodged.
local function take_aim(row: Row, timeline: Timeline)
	local caster, direction = timeline.caster, timeline.direction
	timeline.data.preferred = timeline.target
	if row.aim == "target" then
		local target = targets.find(row, caster, timeline.target)
		timeline.target = target
		-- There is none only if a buff waived the condition.
		if target then
			caster.target = target
			world:cue("fracas.skills.mark", { unit = target, data = { caster = caster } })
			direction = if target.position == caster.position then caster.facing else target.position - caster.position
		end
	elseif row.aim == "location" then
		local target = timeline.target
		local point = timeline.point or (if target and target.exists then target.position else nil)
		local offset = if point then point - caster.position else direction * row.range
		timeline.point = caster.position + offset * math.min(1, row.range / vector.magnitude(offset))
	elseif row.aim == "self" then
		direction = caster.facing
	end
	timeline.direction = direction
	caster.facing = direction
end

--- Starts to time the window, and lends the caster the next skill at the level of the first.
local function start_combo(row: Row, timeline: Timeline)
	local caster = timeline.caster
	local first = caster:skill(timeline.data.combo_first or row.id)
	-- A buff may have swapped this timeline into the cast of some other skill.
	if not first then
		return
	end
	local follow_up = caster:skill(row.next) or caster:learn(row.next, { owner = first, data = { is_lent = true } })
	if follow_up.data.is_lent then
		follow_up.level = first.level
	end
	local window = world:start_timeline("fracas.skills.combo", { caster = caster, duration = row.latest })
	memory_of(caster).combo = {
		first = first.id,
		last = row.id,
		cast = timeline,
		window = window,
		started = caster.clock,
		world_started = world.time,
		opens = (not row.charging and timeline.data.combo_pressed or caster.clock) + row.earliest,
	}
end

local function begin(row: Row, timeline: Timeline)
	local caster = timeline.caster
	take_aim(row, timeline)
	memory_of(caster).combo = nil
	if row.next then
		start_combo(row, timeline)
	end
	if row.animation then
		local data = { seconds = row.windup + row.recovery }
		world:cue(row.animation, { unit = caster, direction = timeline.direction, data = data })
	end
	if row.windup > 0 then
		local position = if row.aim == "location" then timeline.point else caster.position
		delivery.show("fracas.skills.windup", row, caster, position, timeline.direction, row.windup)
	end
end

local function press_queued(timeline: Timeline)
	local memory = memory_of(timeline.caster)
	local queued = memory.queued
	memory.queued = nil
	if queued and (queued.behind or timeline) == timeline then
		skills.press(timeline.caster, queued.id, queued.aim)
	end
end

local function drop_queued(timeline: Timeline)
	if timeline.caster.exists then
		memory_of(timeline.caster).queued = nil
	end
end

--- Nothing runs or holds these. They have the engine check the ids in a row, which may be defined later.
local function declare_references(row: Row)
	local buffs = {}
	for _, impact in row.impacts do
		if parts.impacts[impact.name].argument == "buff" then
			table.insert(buffs, impact.argument)
		end
	end
	if row.next or #buffs > 0 then
		define.item(`fracas.skills.{row.id}`, { buffs = buffs, skills = { row.next } })
	end
end

--- Where the release is in the row's timeline.
local function release_time(row: Row): number
	return charge.end_time(row) + row.windup
end

local function timeline_of(row: Row, stat: string): { [string]: any }
	local model = {
		duration = release_time(row) + row.recovery,
		forbids = { "move", "turn" },
		on_end = press_queued,
		on_interrupt = drop_queued,
		nodes = {
			{
				at = charge.end_time(row),
				name = "aim",
				run = function(timeline)
					begin(row, timeline)
				end,
			},
			{
				at = release_time(row),
				name = "release",
				run = function(timeline)
					timeline.data.is_released = true
					delivery.release(row, timeline, stat)
				end,
			},
		},
	}
	if row.charging then
		charge.add_to(model, row, function(timeline)
			memory_of(timeline.caster).combo = nil
		end)
	end
	return model
end

--- Defines the skill that a row describes. `names` says what the game calls the resource and the stat that it uses.
function skills.define(given: Row, names: { mana: string?, attack: string? }?)
	if type(given) ~= "table" or type(given.id) ~= "string" then
		error("`skills.define` takes a row with an `id`", 2)
	end
	local own = names or {}
	check_fields("the second argument of `skills.define`", own, { "mana", "attack" })
	local row, problem = table_rows.read(given)
	if not row then
		error(`skill "{given.id}" {problem}`, 2)
	end
	rows[row.id] = row
	define.skill(row.id, {
		cooldown = row.cooldown,
		charges = table_rows.extra(row, "charges"),
		cost = if row.mana ~= 0 then { [own.mana or "mana"] = row.mana } else nil,
		condition = row.aim == "target" and function(cast)
			return targets.find(row, cast.caster, cast.target) ~= nil
		end,
		timeline = timeline_of(row, own.attack or "attack"),
	})
	delivery.define(row)
	declare_references(row)
end

--- A save of format 1 has only the window's timeline, as `clock`.
local function from_format_1(unit: Unit, old: { first: string, last: string, clock: Timeline }): Combo?
	if not old.clock.exists then
		return nil
	end
	local started = unit.clock - old.clock.elapsed
	return {
		first = old.first,
		last = old.last,
		window = old.clock,
		started = started,
		world_started = world.time - old.clock.elapsed,
		opens = started + rows[old.last].earliest,
	}
end

local function combo_under_way(unit: Unit, first: string): Combo?
	local combo = unit.data.fracas_skills and unit.data.fracas_skills.combo
	if combo and combo.clock then
		combo = from_format_1(unit, combo)
	end
	if not combo or combo.first ~= first or not combo.window.exists then
		return nil
	end
	return if unit.clock + own_time.SLACK < combo.started + rows[combo.last].latest then combo else nil
end

--- The length of a tick in the unit's own time, at its pace since the combo's last cast.
local function own_tick(unit: Unit, combo: Combo): number
	local world_seconds = world.time - combo.world_started
	return if world_seconds > 0 then world.tick_length * (unit.clock - combo.started) / world_seconds else 0
end

local function is_winding_up(cast: Timeline?): boolean
	return cast ~= nil and cast.exists and not cast.data.is_released
end

local function is_open(unit: Unit, combo: Combo): boolean
	if unit.clock + own_time.SLACK < combo.opens then
		return false
	elseif not is_winding_up(combo.cast) then
		return true
	end
	-- A controller sees a cast a tick before it advances, and the cast may have started a tick late. One that is any
	-- further from its release has been slowed, and keeps the window shut.
	local lag = 2 * own_tick(unit, combo) * combo.cast.speed
	return combo.cast.elapsed + lag + own_time.SLACK >= release_time(rows[combo.last])
end

--- When a press counts as made, on the unit's clock. One in the first tick of its window counts from the opening, so a
--- held key goes through a combo at the same rate at any tick rate. A later one has waited, and banks nothing.
local function time_of_press(unit: Unit, combo: Combo): number
	local is_first_chance = unit.clock - combo.opens + own_time.SLACK < own_tick(unit, combo)
	return if is_first_chance then combo.opens else unit.clock
end

--- Drops the recovery of a cast that is about to release. The engine refuses if a buff has put a node there, and then
--- the cast runs on.
local function end_at_release(cast: Timeline, row: Row)
	pcall(function()
		cast.duration = release_time(row)
	end)
end

--- The skill that a press of `id` would cast now: itself, a later one of its combo, or nil before the window opens.
function skills.upcoming(unit: Unit, id: string): string?
	local combo = combo_under_way(unit, id)
	if not combo then
		return id
	end
	return if is_open(unit, combo) then rows[combo.last].next else nil
end

local function advance_combo(unit: Unit, combo: Combo, aim: Aim?): (boolean, string?)
	local id = skills.upcoming(unit, combo.first)
	local skill = id and unit:skill(id)
	if not skill then
		return false, if id then "unknown" else "early"
	end
	-- A combo may cut short its own recovery, and nothing else.
	local usual, last_cast, last_row = skill.when_busy, combo.cast, rows[combo.last]
	if unit.timeline and unit.timeline.skill == combo.last then
		skill.when_busy = if is_winding_up(last_cast) then "overlap" else "interrupt"
	end
	local request: any = table.clone(aim or {})
	request.data = table.clone(request.data or {})
	request.data.combo_first = combo.first
	request.data.combo_pressed = time_of_press(unit, combo)
	local is_cast, reason = unit:cast(id, request)
	skill.when_busy = usual
	if is_cast and is_winding_up(last_cast) then
		end_at_release(last_cast, last_row)
	end
	return is_cast, reason
end

--- Casts as a key press does, with combos. Besides the engine's reasons, a refusal may be "early" or "queued".
function skills.press(unit: Unit, id: string, aim: Aim?, while_busy: WhileBusy?): (boolean, string?)
	if while_busy ~= nil and while_busy ~= "ignore" and while_busy ~= "queue" then
		error(`a press while busy is "ignore" or "queue", not "{tostring(while_busy)}"`, 2)
	end
	local combo = unit.alive and combo_under_way(unit, id)
	if combo then
		return advance_combo(unit, combo, aim)
	end
	local is_cast, reason = unit:cast(id, aim)
	-- Only a row's timeline looks at the queue when it ends.
	if reason == "busy" and while_busy == "queue" and rows[unit.timeline.skill] then
		memory_of(unit).queued = { id = id, aim = aim, behind = unit.timeline }
		return false, "queued"
	end
	return is_cast, reason
end

--- The cast that the unit is charging, and its row.
local function charging(unit: Unit): (Timeline?, Row?)
	local timeline = unit.timeline
	if timeline and timeline.data.is_charging then
		return timeline, rows[timeline.id]
	end
	return nil, nil
end

--- How far the unit's charge has come, from 0 to 1, or nil if it is not charging.
function skills.charge(unit: Unit): number?
	local timeline, row = charging(unit)
	return timeline and row and charge.share(row, timeline)
end

--- Gives the cast that the unit is charging a new aim. False if there is none.
function skills.steer(unit: Unit, aim: Aim): boolean
	if type(aim) ~= "table" then
		error("`skills.steer` takes a unit and an aim", 2)
	end
	check_fields("the aim of `skills.steer`", aim :: any, { "target", "point", "direction" })
	local timeline, row = charging(unit)
	if timeline and row then
		charge.steer(row, timeline, aim.target, aim.point, aim.direction)
	end
	return timeline ~= nil
end

--- Ends the unit's charge, as soon as it has lasted its least time. False if there is none.
function skills.let_go(unit: Unit): boolean
	local timeline = charging(unit)
	if timeline then
		timeline.held = false
	end
	return timeline ~= nil
end

--- The unit's skills from rows that it could cast now and that have someone in reach, in the order learned.
function skills.castable(unit: Unit): { { id: string, target: Unit } }
	local choices = {}
	for _, skill in if unit.alive then unit:skills() else {} do
		local id = not skill.data.is_lent and skills.upcoming(unit, skill.id)
		local row = id and rows[id]
		-- No skill has been promised to `unit.target`, so one that cannot reach them may be for someone else.
		local target = row and (targets.find(row, unit, unit.target) or targets.find(row, unit, nil))
		if target and unit:can_cast(id, { target = target }) then
			table.insert(choices, { id = skill.id, target = target })
		end
	end
	return choices
end

--- Presses one of `castable`, each as likely as the others, and gives its id, or nil if nothing was cast.
function skills.cast_random(unit: Unit): string?
	local choices = skills.castable(unit)
	if #choices == 0 then
		return nil
	end
	local choice = choices[1 + math.floor(world:random("fracas.skills") * #choices)]
	return if skills.press(unit, choice.id, { target = choice.target }) then choice.id else nil
end

return skills
