-- Experience, which raises `unit.level`.
--
--   local levels = experience.new({ thresholds = { 100, 300 }, on_level = function(unit, level)?, key? })
--   levels.grant(unit, amount) -> levels gained
--   levels.share(amount, center, radius, search?) -> the units that shared it
--   levels.progress(unit) -> { level, total, earned, needed?, share }
--
-- The thresholds are the totals at which level 2, level 3 and so on are reached. A unit's total is in its `data` under
-- `key`, by default "experience". One that was given its level in another way has at least that level's total.

local options = require("@fracas/options")

export type Options = { thresholds: { number }, on_level: ((unit: Unit, level: number) -> ())?, key: string? }

--- `earned` is the part of `total` since this level, of the `needed` for the next. At the top `share` is 1.
export type Progress = { level: number, total: number, earned: number, needed: number?, share: number }

export type Levels = {
	grant: (unit: Unit, amount: number) -> number,
	share: (amount: number, center: vector, radius: number, search: Search?) -> { Unit },
	progress: (unit: Unit) -> Progress,
}

-- Three thirds of a threshold reach it.
local SLACK = 1e-9

local function is_rising(totals: any): boolean
	if not options.is_list(totals, options.is_amount) then
		return false
	end
	for index, total in ipairs(totals) do
		if total <= (totals[index - 1] or 0) then
			return false
		end
	end
	return true
end

local RULES = {
	thresholds = options.rule("a rising list of totals above 0, the first for level 2", is_rising),
	on_level = options.optional(options.FUNCTION),
	key = options.optional(options.NAME),
}

local experience = {}

function experience.new(rules: Options): Levels
	options.check("experience.new", rules, RULES)
	local thresholds, on_level, key = rules.thresholds, rules.on_level, rules.key or "experience"

	local function total_at(level: number): number
		return thresholds[math.min(level - 1, #thresholds)] or 0
	end

	local function total_of(unit: Unit): number
		return math.max(unit.data[key] or 0, total_at(unit.level))
	end

	local function is_due(unit: Unit): boolean
		local threshold = thresholds[unit.level]
		return threshold ~= nil and total_of(unit) >= threshold * (1 - SLACK)
	end

	local function grant(unit: Unit, amount: number): number
		if type(unit) ~= "userdata" or not options.is_amount(amount) then
			error("grant takes a unit and an amount from 0 up, and is called with a dot", 2)
		end
		if not unit.exists then
			return 0
		end
		unit.data[key] = total_of(unit) + amount
		local gained = 0
		while unit.exists and is_due(unit) do
			unit.level += 1
			gained += 1
			if on_level then
				on_level(unit, unit.level)
			end
		end
		return gained
	end

	local function share(amount: number, center: vector, radius: number, search: Search?): { Unit }
		if not options.is_amount(amount) or type(center) ~= "vector" or type(radius) ~= "number" then
			error("share takes an amount from 0 up, a centre, a radius and, if any, more fields of a search", 2)
		end
		local near: any = table.clone(search or {} :: any)
		near.center, near.radius = center, radius
		local units = world:units(near)
		for _, unit in units do
			grant(unit, amount / #units)
		end
		return units
	end

	local function progress(unit: Unit): Progress
		local level, total = unit.level, total_of(unit)
		local earned = total - total_at(level)
		local needed = if thresholds[level] then thresholds[level] - total_at(level) else nil
		local filled = if needed then math.min(earned / needed, 1) else 1
		return { level = level, total = total, earned = earned, needed = needed, share = filled }
	end

	return { grant = grant, share = share, progress = progress }
end

return experience
