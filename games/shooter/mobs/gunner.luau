-- Gunner: comes within 6 m and shoots every 1.6 s, for 1 attack.

local combat = require("../combat")
local mob = require("./mob")

mob.define("gunner", {
	stats = { max_hp = 30, attack = 11, move_speed = 45, bounty = 15 },
	skill = "potshot",
	range = 6,
})

define.skill("potshot", {
	cooldown = 1.6,
	timeline = combat.shot({ action = "fire", args = { bullet = "slug", ahead = 0.2 } }),
})

define.bullet("slug", {
	radius = 0.12,
	speed = 5,
	duration = 3,
	on_hit = function(slug, unit)
		combat.strike(slug, unit, 1)
	end,
})
