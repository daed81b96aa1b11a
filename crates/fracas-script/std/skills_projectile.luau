-- The bullet of a travelling row of `@fracas/skills`.

local parts = require("@fracas/skills_parts")
local sweep = require("@fracas/skills_sweep")
local targets = require("@fracas/skills_targets")

type Row = parts.Row
type Strike = parts.Strike
type Model = { [string]: any }

local projectile = {}

--- The engine sweeps circles. It repeats a hit at most once a tick, so it cannot count several on one unit.
local function is_swept_by_engine(row: Row): boolean
	return row.selector == "circle" and (row.max_hits == 1 or row.targets == "single")
end

local function move_to_bullet(strike: Strike, bullet: Bullet): Strike
	targets.take_side(strike, bullet)
	strike.position, strike.direction = bullet.position, bullet.direction
	return strike
end

local function may_touch(row: Row, bullet: Bullet, unit: Unit): boolean
	-- A filter is a query, so it works on a copy.
	local strike = move_to_bullet(table.clone(bullet.data.strike), bullet)
	if row.targets == "single" and bullet.travelled == 0 then
		-- Of those that it starts on top of, the engine would take the oldest rather than the best.
		local best = targets.choose(row, strike, targets.without_immune(targets.select(row, strike), "bullets"))[1]
		if best then
			return unit == best
		end
	end
	return targets.may_hit(row, strike, unit)
end

local function circle_model(row: Row): Model
	return {
		radius = row.distance,
		touches = targets.TOUCHES[row.affects],
		hits = if row.targets == "single" then 1 else math.huge,
		filter = function(bullet, unit)
			return may_touch(row, bullet, unit)
		end,
		on_hit = function(bullet, unit)
			targets.land(row, move_to_bullet(bullet.data.strike, bullet), { unit })
		end,
	}
end

local function carrier_model(row: Row): Model
	local outline = parts.outline(row) or {}
	return {
		-- A sector's radius would also meet walls beside and behind it, where the shape is not.
		radius = if outline.shape ~= "sector" and outline.radius then outline.radius else parts.SMALL_RADIUS,
		touches = "none",
		-- This is the one hook that a bullet has in every tick. It gives nil, so the bullet flies straight on.
		path = function(bullet)
			if sweep.catch_up(row, bullet) then
				bullet:remove()
			end
			return nil
		end,
		on_remove = function(bullet)
			-- Its last move is still to be swept, unless the sweep itself has removed it.
			if bullet.travelled > bullet.data.sweep.travelled then
				sweep.catch_up(row, bullet)
			end
		end,
	}
end

--- `duration` is for one that has flown part of its way already.
function projectile.fire(id: string, row: Row, strike: Strike, duration: number?)
	world:fire(id, {
		caster = strike.caster,
		team = strike.team,
		duration = duration,
		position = strike.position,
		direction = strike.direction,
		data = { strike = strike, sweep = if is_swept_by_engine(row) then nil else sweep.start(strike) },
	})
end

--- A save of format 1 holds a shot in flight as an area, which goes on as a bullet.
local function define_stored_form(id: string, row: Row)
	define.area(id, {
		touches = "none",
		touches_bullets = "none",
		on_tick = function(area)
			projectile.fire(id, row, area.data.strike, area.remaining + world.tick_length)
			area:remove()
		end,
		path = function()
			return vector.zero
		end,
	})
end

function projectile.define(id: string, row: Row)
	local model = if is_swept_by_engine(row) then circle_model(row) else carrier_model(row)
	model.speed, model.duration = row.speed, row.travel / row.speed
	define.bullet(id, model)
	define_stored_form(id, row)
end

return projectile
