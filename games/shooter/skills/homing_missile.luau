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
	-- Without the tag it would chase barrels too.
	path = { kind = "homing", tag = "mob" },
	on_hit = function(missile, unit)
		combat.strike(missile, unit, 2.5, "explosion")
	end,
})
