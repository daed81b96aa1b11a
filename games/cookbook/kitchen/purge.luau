-- Purge: after a chant of 1 s, dispel every enchantment on the target.
define.skill("purge", {
	tags = { "spell" },
	cooldown = 10,
	timeline = {
		nodes = {
			{ action = "cue", args = { name = "chant" } },
			{ at = 1, action = "cue", args = { name = "purge", to = "target" } },
			{ at = 1, action = "remove_buff", args = { to = "target", tag = "enchantment" } },
		},
	},
})
