-- Blooming heal: heal an ally for 5 a second for 6 s. When it runs out or is dispelled, it blooms for 40.
define.skill("blooming_heal", {
	tags = { "spell" },
	cooldown = 1,
	timeline = { nodes = { { action = "add_buff", args = { buff = "blooming_heal" } } } },
})

define.buff("blooming_heal", {
	tags = { "enchantment" },
	duration = 6,
	period = 1,
	on_tick = { { action = "heal", args = { amount = 5 } } },
	on_remove = function(buff, reason)
		if reason ~= "removed" then
			world:heal({ source = buff.caster, target = buff.carrier, amount = 40 })
			world:cue("bloom", { unit = buff.carrier })
		end
	end,
})
