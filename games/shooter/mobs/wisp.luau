-- Wisp: flies over water. From 5 m it sends out a homing hex every 3 s, which deals 1 attack as mental damage and takes
-- 40% off move speed for 2 s.

local combat = require("../combat")
local mob = require("./mob")

mob.define("wisp", {
	stats = { max_hp = 20, attack = 9, move_speed = 55, bounty = 25 },
	skill = "hex",
	range = 5,
	layer = "air",
})

define.skill("hex", { cooldown = 3, timeline = combat.shot({ action = "fire", args = { bullet = "hex" } }) })

define.bullet("hex", {
	radius = 0.2,
	speed = 3.5,
	duration = 3,
	path = { kind = "homing", turn = 70 },
	on_hit = function(hex, unit)
		combat.strike(hex, unit, 1, "mental", { "dazed" })
	end,
})

define.buff("dazed", { duration = 2, merge = "carrier", modifiers = { { stat = "move_speed", percent = -0.4 } } })
