-- The area of a lasting row of `@fracas/skills`. It pulses when it is placed, and after each interval.

local parts = require("@fracas/skills_parts")
local targets = require("@fracas/skills_targets")

type Row = parts.Row
type Strike = parts.Strike

-- Intervals such as 1/11 s are rounded, and their sum must not fall just short of the end.
local SLACK = 1e-6

local zone = {}

local function nearest_first(units: { Unit }, center: vector): { Unit }
	local distances, ages = {}, {}
	for index, unit in units do
		distances[unit], ages[unit] = vector.magnitude(unit.position - center), index
	end
	table.sort(units, function(a, b)
		return if distances[a] == distances[b] then ages[a] < ages[b] else distances[a] < distances[b]
	end)
	return units
end

--- Asks a selector that the engine has no shape for. An area with no outline holds those that it gave.
local function ask_selector(row: Row, data: { [string]: any }): { Unit }
	local found = targets.select(row, data.strike)
	if data.selected then
		data.selected = table.clone(found)
	end
	return found
end

local function pulse(row: Row, area: Area, selected: { Unit }?)
	local strike = area.data.strike
	targets.take_side(strike, area)
	strike.position, strike.direction = area.position, area.direction
	local found = if parts.has_engine_shape(row)
		then nearest_first(area:units(), area.position)
		else targets.without_immune(selected or ask_selector(row, area.data), "areas")
	targets.land(row, strike, targets.choose(row, strike, found))
end

function zone.define(id: string, row: Row)
	local outline = parts.outline(row)
	local model = table.clone(outline or { shape = "everywhere" })
	model.radius = model.radius or parts.SMALL_RADIUS
	model.duration, model.period = row.duration, row.interval
	model.touches, model.touches_bullets = targets.TOUCHES[row.affects], "none"
	if #row.tags > 0 or not outline then
		function model.filter(area, unit)
			local is_inside = outline ~= nil or table.find(area.data.selected or {}, unit) ~= nil
			return is_inside and targets.has_tags(row, unit)
		end
	end
	function model.on_create(area)
		pulse(row, area, area.data.selected)
	end
	function model.on_tick(area)
		-- The first pulse was at the start, so there is none at the very end.
		if area.remaining == nil or area.remaining > SLACK then
			pulse(row, area)
		end
	end
	define.area(id, model)
end

function zone.place(id: string, row: Row, strike: Strike)
	-- An area takes its first members before any of its hooks runs.
	local selected = if parts.outline(row) then nil else targets.select(row, strike)
	world:place(id, {
		caster = strike.caster,
		position = strike.position,
		direction = strike.direction,
		follow = if row.aim == "self" then strike.caster else nil,
		data = { strike = strike, selected = selected },
	})
end

return zone
