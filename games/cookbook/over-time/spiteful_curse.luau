-- Spiteful curse: the target takes 5 damage a second for 8 s. Whoever dispels it takes 60.
define.skill("spiteful_curse", {
	tags = { "spell" },
	cooldown = 1,
	timeline = { nodes = { { action = "add_buff", args = { to = "target", buff = "spiteful_curse" } } } },
})

define.buff("spiteful_curse", {
	tags = { "debuff", "enchantment" },
	duration = 8,
	period = 1,
	on_tick = { { action = "damage", args = { damage = { magic = 5 }, tags = { "periodic" } } } },
	on_remove = function(buff, reason, by)
		if reason == "dispelled" and by and by.kind == "unit" then
			world:damage({ source = buff.caster, target = by, damage = { magic = 60 } })
			world:cue("backlash", { unit = by })
		end
	end,
})
