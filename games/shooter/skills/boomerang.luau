-- Boomerang: has radius 0.5 and pierces everything for 1 attack, hitting the same foe again after 0.5 s. It slows,
-- turns after 1 s and follows the thrower, who catches it and may throw it again at once. With the thrower gone it
-- flies straight.

local combat = require("../combat")

local TOP_SPEED, LEAST_SPEED, TURN_AT = 9, 0.5, 1

local function fly(boomerang: Bullet, seconds: number): vector?
	local thrower, heading = boomerang.caster, boomerang.direction
	-- The middle of this move, so that its reach does not depend on the length of a tick.
	local age = boomerang.elapsed + seconds / 2
	if age >= TURN_AT and thrower.alive then
		if combat.distance(boomerang, thrower) <= boomerang.radius + thrower.radius then
			world:cue("catch", { unit = thrower, point = "muzzle" })
			thrower:skill("boomerang"):recharge()
			boomerang:remove()
			return nil
		end
		heading = combat.toward(boomerang.position, thrower.position)
	end
	return heading * math.clamp(TOP_SPEED * math.abs(1 - age / TURN_AT), LEAST_SPEED, TOP_SPEED)
end

define.skill("boomerang", {
	cooldown = 6,
	timeline = combat.shot({ action = "fire", args = { bullet = "boomerang" } }),
})

define.bullet("boomerang", {
	radius = 0.5,
	speed = TOP_SPEED,
	duration = 6,
	hits = math.huge,
	rehit_delay = 0.5,
	wall = "pass",
	path = fly,
	on_hit = function(boomerang, unit)
		combat.strike(boomerang, unit, 1)
	end,
})
