-- Homing missile: spends 2 ammo on a missile that follows the nearest living foe at 3 m/s and deals 2.5 attack.

local combat = require("../combat")

define.skill("homing_missile", {
	cost = { ammo = 2 },
	cooldown = 4,
	timeline = combat.shot({ action = "fire", args = { bullet = "missile", ahead = 0.25 } }),
})

define.bullet("missile", {
	speed = 3,
	duration = 6,
	-- The built-in homing path would chase barrels too.
	path = function(missile)
		local foe = combat.nearest_foe(missile)
		local heading = foe and combat.toward(missile.position, foe.position)
		return heading and heading * missile.speed
	end,
	on_hit = function(missile, unit)
		combat.strike(missile, unit, 2.5, "explosion")
	end,
})
