-- How a row of `@fracas/skills` reaches its targets: at once, as an area that lasts, or as a bullet.

local charge = require("@fracas/skills_charge")
local parts = require("@fracas/skills_parts")
local projectile = require("@fracas/skills_projectile")
local targets = require("@fracas/skills_targets")
local zone = require("@fracas/skills_zone")

type Row = parts.Row
type Strike = parts.Strike

local delivery = {}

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

local function carrier_id(row: Row): string
	return `fracas.skills.{row.id}`
end

--- Defines the area of a lasting row, or the bullet of a travelling one.
function delivery.define(row: Row)
	if row.duration then
		zone.define(carrier_id(row), row)
	elseif row.travel then
		projectile.define(carrier_id(row), row)
	end
end

--- Turns a shot toward its target. If that is lost, the shot keeps the aim that it had.
local function aim_again(row: Row, strike: Strike)
	local target = targets.find(row, strike.caster, strike.preferred)
	if not target then
		return
	end
	strike.preferred = target
	if target.position ~= strike.position then
		strike.direction = vector.normalize(target.position - strike.position)
	end
end

local function at_level(numbers: number | { number }, level: number): number
	return if type(numbers) == "table" then numbers[math.min(level, #numbers)] else numbers
end

local function power_of(row: Row, timeline: Timeline, stat: string): number
	local level = timeline.level
	local ratio = at_level(row.ratio, level)
	local attack = if ratio ~= 0 then timeline.caster:stat(stat) else 0
	return (at_level(row.flat, level) + row.per_level * (level - 1) + attack * ratio) * charge.factor(row, timeline)
end

--- The moment at which a cast takes effect.
function delivery.release(row: Row, timeline: Timeline, stat: string)
	local caster, named = timeline.caster, timeline.data.preferred
	local strike: Strike = {
		skill = row.id,
		caster = caster,
		team = caster.team,
		level = timeline.level,
		power = power_of(row, timeline, stat),
		charge = charge.share(row, timeline),
		position = if row.aim == "location" then timeline.point else caster.position,
		direction = timeline.direction,
		preferred = named,
		is_reserved = named ~= nil and row.aim == "target" and row.targets == "single" and row.affects ~= "self",
		hits = {},
	}
	if row.aim == "target" and row.travel then
		aim_again(row, strike)
	end
	delivery.show("fracas.skills.release", row, caster, strike.position, strike.direction, row.duration or 0)
	if row.duration then
		zone.place(carrier_id(row), row, strike)
	elseif row.travel then
		projectile.fire(carrier_id(row), row, strike)
	else
		targets.land(row, strike, targets.choose(row, strike, targets.select(row, strike)))
	end
end

return delivery
