-- Grunt: runs at the hero and swipes in front of it for 1 attack, after standing still for 0.3 s.

local combat = require("../combat")
local mob = require("./mob")

local function claw(timeline: Timeline, unit: Unit)
	combat.strike(timeline.caster, unit, 1)
end

mob.define("grunt", {
	stats = { max_hp = 40, attack = 15, move_speed = 90, bounty = 10 },
	skill = "swipe",
	range = 0.9,
})

define.skill("swipe", {
	timeline = {
		duration = 0.8,
		speed_stat = "pace",
		forbids = { "move", "turn" },
		nodes = {
			{ at = 0, action = "animate", args = { animation = "swing" } },
			{ at = 0.3, action = "cue", args = { name = "swipe", point = "muzzle" } },
			{ at = 0.3, action = "select", args = { radius = 1.3, angle = 120, apply = { { run = claw } } } },
		},
	},
})
