-- How a row of `@fracas/skills` finds its targets and reaches them: at once, for a while, or on the move.

local parts = require("@fracas/skills_parts")

type Row = parts.Row
type Strike = parts.Strike

-- A travelling skill selects this often along its way, in metres, so that no speed carries it past a unit.
local STRIDE = 0.2
-- What walls stop, for a shape that has no radius of its own.
local BODY_RADIUS = 0.1

local delivery = {}

local function is_eligible(row: Row, team: number, unit: Unit): boolean
	if not unit.alive or (row.affects ~= "all" and (unit.team == team) == (row.affects == "foes")) then
		return false
	end
	for _, tag in row.tags do
		if unit:has_tag(tag) then
			return true
		end
	end
	return #row.tags == 0
end

--- Whom the caster would aim at: `preferred` if the row can affect and reach them, or else the nearest that it can.
function delivery.find_target(row: Row, caster: Unit, preferred: Unit?): Unit?
	if row.affects == "self" then
		return caster
	end
	local nearest = nil
	for _, unit in world:units({ center = caster.position, radius = row.reach }) do
		if is_eligible(row, caster.team, unit) then
			if unit == preferred then
				return unit
			end
			-- The caster is always nearest, and would otherwise never aim at an ally.
			if nearest == nil or nearest == caster then
				nearest = unit
			end
		end
	end
	return nearest
end

local function choose(row: Row, strike: Strike): { Unit }
	local found = if row.selector then parts.selectors[row.selector].select(strike, row) else { strike.caster }
	local chosen = {}
	for _, unit in found do
		if is_eligible(row, strike.team, unit) and (strike.hits[unit] or 0) < row.max_hits then
			table.insert(chosen, unit)
		end
	end
	-- As in `find_target`, a skill for one ally falls on its caster last.
	if row.targets == "single" and #chosen > 1 then
		local first = if chosen[1] == strike.caster and row.aim == "target" then 2 else 1
		return { chosen[strike.preferred and table.find(chosen, strike.preferred) or first] }
	end
	return chosen
end

local function land(row: Row, strike: Strike, units: { Unit })
	for _, unit in units do
		strike.hits[unit] = (strike.hits[unit] or 0) + 1
		if row.hit_cue then
			world:cue(row.hit_cue, { unit = unit, direction = strike.direction })
		end
		for _, impact in row.impacts do
			parts.impacts[impact.name].apply(strike, unit, impact.argument, row)
		end
	end
end

--- Tells the host the shape that a row covers, and for how long.
function delivery.show(name: string, row: Row, caster: Unit, position: vector, direction: vector, seconds: number)
	world:cue(name, {
		position = position,
		direction = direction,
		data = {
			caster = caster,
			selector = row.selector,
			distance = row.distance,
			angle = row.angle,
			width = row.width,
			travel = row.travel,
			seconds = seconds,
		},
	})
end

local function pulse(row: Row, area: Area)
	local strike = area.data.strike
	strike.position = area.position
	land(row, strike, choose(row, strike))
end

--- Lands on everything between where the area last was and where it is. True if that used it up.
local function sweep(row: Row, area: Area): boolean
	local strike = area.data.strike
	local from, way = strike.position, area.position - strike.position
	local strides = math.max(1, math.ceil(vector.magnitude(way) / STRIDE))
	strike.direction = area.direction
	for stride = 1, strides do
		strike.position = from + way * (stride / strides)
		local units = choose(row, strike)
		land(row, strike, units)
		if row.targets == "single" and #units > 0 then
			return true
		end
	end
	return false
end

local function area_id(row: Row): string
	return `fracas.skills.{row.id}`
end

--- Defines the area that carries a lasting or travelling row.
function delivery.define(row: Row)
	if not (row.duration or row.travel) then
		return
	end
	local outline = row.selector and parts.selectors[row.selector].outline
	local shape: { [string]: any } = if outline then outline(row) else {}
	local model = table.clone(shape)
	model.radius = model.radius or BODY_RADIUS
	-- The selector decides who is hit, so the engine need not keep members.
	model.touches, model.touches_bullets = "none", "none"
	if row.duration then
		model.duration, model.period = row.duration, row.interval
		function model.on_create(area)
			pulse(row, area)
		end
		function model.on_tick(area)
			-- The first pulse was at the start, so there is none at the very end.
			if area.remaining == nil or area.remaining > 0 then
				pulse(row, area)
			end
		end
	else
		model.duration, model.speed, model.wall = row.travel / row.speed, row.speed, "end"
		function model.on_tick(area)
			if sweep(row, area) then
				area:remove()
			end
		end
		model.on_create = model.on_tick
		function model.on_remove(area, reason)
			if reason ~= "removed" then
				sweep(row, area)
			end
		end
	end
	define.area(area_id(row), model)
end

--- The moment at which a cast takes effect.
function delivery.release(row: Row, timeline: Timeline, stat: string)
	local caster = timeline.caster
	local attack = if row.ratio ~= 0 then caster:stat(stat) else 0
	local strike: Strike = {
		skill = row.id,
		caster = caster,
		team = caster.team,
		level = timeline.level,
		power = row.flat + row.per_level * (timeline.level - 1) + attack * row.ratio,
		position = if row.aim == "location" then timeline.point else caster.position,
		direction = timeline.direction,
		preferred = timeline.data.preferred,
		hits = {},
	}
	if row.aim == "target" and row.travel then
		local target = delivery.find_target(row, caster, strike.preferred)
		if target and target.position ~= caster.position then
			strike.direction = vector.normalize(target.position - caster.position)
		end
	end
	delivery.show("fracas.skills.release", row, caster, strike.position, strike.direction, row.duration or 0)
	if not (row.duration or row.travel) then
		land(row, strike, choose(row, strike))
		return
	end
	world:place(area_id(row), {
		caster = caster,
		position = strike.position,
		direction = strike.direction,
		follow = if row.duration and row.aim == "self" then caster else nil,
		period = row.interval or world.tick_length,
		data = { strike = strike },
	})
end

return delivery
