-- Orbiting shield: circles the caster at 1.2 m for 8 s, and destroys the enemy bullets that it meets.

local combat = require("../combat")

define.skill("orbiting_shield", {
	cooldown = 14,
	timeline = combat.shot({ action = "place", args = { area = "orbiting_shield", at = "caster" } }),
})

define.area("orbiting_shield", {
	radius = 0.5,
	speed = 8,
	duration = 8,
	path = { kind = "orbit", radius = 1.2 },
	touches = "none",
	touches_bullets = "foes",
	on_bullet_enter = function(_, bullet)
		world:cue("block", { position = bullet.position })
		bullet:remove()
	end,
})
