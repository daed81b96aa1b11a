-- Fire: spends 1 ammo on a bullet that flies at 6 m/s and deals 1.0 attack.

local combat = require("../combat")

define.skill("fire", {
	cost = { ammo = 1 },
	timeline = combat.shot({ action = "fire", args = { bullet = "bullet", ahead = 0.25 } }),
})

define.bullet("bullet", {
	speed = 6,
	duration = 3,
	on_hit = function(bullet, unit)
		combat.strike(bullet, unit, 1)
	end,
})
