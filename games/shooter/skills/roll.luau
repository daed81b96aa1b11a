-- Roll: takes 0.9 s and cuts any other action short. Bullets pass through from 0.1 to 0.8, and the roll covers 2 m
-- from 0.2 to 0.7.

define.skill("roll", {
	tags = { "movement" },
	cooldown = 1.5,
	when_busy = "interrupt",
	timeline = {
		duration = 0.9,
		speed_stat = "pace",
		forbids = { "move", "turn" },
		nodes = {
			{ at = 0, action = "animate", args = { animation = "roll" } },
			{ at = 0.1, name = "dodge", action = "immunity", args = { immune = { "bullets" }, duration = 0.7 } },
			{ at = 0.2, action = "cue", args = { name = "dust", point = "feet" } },
			{ at = 0.2, name = "tumble", action = "move", args = { distance = 2, duration = 0.5 } },
			{ at = 0.25, action = "cue", args = { name = "afterimage" } },
			{ at = 0.38, action = "cue", args = { name = "afterimage" } },
			{ at = 0.51, action = "cue", args = { name = "afterimage" } },
			{ at = 0.64, action = "cue", args = { name = "afterimage" } },
		},
	},
})
