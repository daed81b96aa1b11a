-- Deepening venom: for 6 s the target takes 2 damage, then 4, then 6 and so on each second, up to 20. Renewing it keeps
-- its depth.
define.skill("deepening_venom", {
	tags = { "spell" },
	cooldown = 1,
	timeline = { nodes = { { action = "add_buff", args = { to = "target", buff = "deepening_venom" } } } },
})

define.buff("deepening_venom", {
	tags = { "debuff" },
	duration = 6,
	period = 1,
	on_tick = function(buff)
		local damage = { magic = math.min(20, 2 * buff.ticks) }
		world:damage({ source = buff.caster, target = buff.carrier, damage = damage, tags = { "periodic" } })
	end,
})
