-- What several skills inflict. Each takes its numbers from the skill that gave it.

define.buff("stunned", {
	tags = { "debuff.control.hard" },
	duration = "{stun}",
	forbids = { "move", "turn", "cast" },
})

define.buff("slowed", {
	tags = { "debuff.control.slow" },
	duration = "{slow_time}",
	modifiers = { { stat = "speed", percent = "-{slow}", group = "slow" } },
})
