-- Call of the wild: for 6 s every animal, wherever it is, moves at half speed and takes 5 damage a second.
define.skill("call_of_the_wild", {
	tags = { "spell" },
	cooldown = 6,
	timeline = { nodes = { { action = "place", args = { area = "call_of_the_wild" } } } },
})

define.area("call_of_the_wild", {
	shape = "everywhere",
	duration = 6,
	period = 1,
	touches_bullets = "none",
	filter = function(_, unit)
		return unit:has_tag("animal")
	end,
	on_enter = { { action = "add_buff", args = { buff = "cowed", owned = true } } },
	on_tick = { { action = "damage", args = { damage = { magic = 5 }, tags = { "periodic" } } } },
})

define.buff("cowed", { tags = { "debuff" }, merge = "carrier", modifiers = { { stat = "speed", percent = -0.5 } } })
