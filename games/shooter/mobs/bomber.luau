-- Bomber: outruns the hero, stops to light its fuse, and 0.6 s later dies in a blast of 1 attack within 1.8 m. Killed
-- before that, it does no harm.

local combat = require("../combat")
local mob = require("./mob")

local function detonate(timeline: Timeline)
	local bomber = timeline.caster
	combat.explode(bomber, combat.blast(bomber, 1.8, 1))
	bomber:kill()
end

mob.define("bomber", {
	stats = { max_hp = 20, attack = 25, move_speed = 150, body_radius = 0.3, hit_radius = 0.35, bounty = 20 },
	skill = "self_destruct",
	range = 0.9,
})

define.skill("self_destruct", {
	timeline = {
		speed_stat = "pace",
		forbids = { "move" },
		nodes = {
			{ at = 0, action = "animate", args = { animation = "swing" } },
			{ at = 0, action = "cue", args = { name = "fuse", point = "head" } },
			{ at = 0.6, run = detonate },
		},
	},
})
