-- Warlord: leads the last wave. From 7 m it fires a fan of five slugs, 15 degrees apart, every 1.6 s.

local combat = require("../combat")
local mob = require("./mob")

mob.define("warlord", {
	-- Its body is narrower than it looks, so that it fits through a gap of one cell.
	stats = { max_hp = 400, attack = 14, move_speed = 35, body_radius = 0.45, hit_radius = 0.7, bounty = 200 },
	skill = "volley",
	range = 7,
})

define.skill("volley", {
	cooldown = 1.6,
	timeline = combat.shot({ action = "fire", args = { bullet = "slug", count = 5, spread = 15, ahead = 0.3 } }),
})
