-- Zap: after a chant of 0.5 s, deal 30 magic damage to the target.
define.skill("zap", {
	tags = { "spell" },
	cooldown = 4,
	timeline = {
		nodes = {
			{ action = "cue", args = { name = "chant" } },
			{ at = 0.5, action = "cue", args = { name = "zap", to = "target" } },
			{ at = 0.5, action = "damage", args = { damage = { magic = 30 } } },
		},
	},
})
