-- The shrine gives a ring of power, and a minute and a half of swiftness, to the first hero who walks into it.
define.item("ring", { slot = "finger", stats = { power = 0.25 } })
define.buff("swiftness", { duration = 90, modifiers = { { stat = "speed", percent = 0.15 } } })
define.area("shrine", {
	radius = 0.8,
	tallness = 2,
	touches = "allies",
	on_enter = function(shrine: Area, hero: Unit)
		hero:equip("ring")
		hero:add_buff("swiftness")
		shrine:remove()
	end,
})
