-- What the sheets' `buff:` impacts give.

-- 9 damage a second for 3 s, less defence each time.
define.buff("burn", {
	tags = { "debuff" },
	duration = 3,
	period = 1,
	on_tick = { { action = "damage", args = { damage = 9, tags = { "periodic" } } } },
})

-- 6 damage a second for 4 s, less defence each time.
define.buff("poisoned", {
	tags = { "debuff" },
	merge = "carrier",
	duration = 4,
	period = 1,
	on_tick = { { action = "damage", args = { damage = 6, tags = { "periodic" } } } },
})

define.buff("chilled", {
	tags = { "debuff" },
	merge = "carrier",
	duration = 1.5,
	modifiers = { { stat = "speed", percent = -0.4 } },
})

define.buff("frozen", { tags = { "debuff", "control" }, duration = 1.5, forbids = { "move", "turn", "cast" } })

define.buff("sundered", { tags = { "debuff" }, duration = 4, modifiers = { { stat = "defence", percent = -0.5 } } })

define.buff("fury", { duration = 6, modifiers = { { stat = "attack", percent = 0.5 } } })

define.buff("evasion", { duration = 0.3, immune = { "damage", "forces" } })
