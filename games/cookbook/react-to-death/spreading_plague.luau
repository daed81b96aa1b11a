-- Spreading plague: the target takes 15 damage a second for 8 s. If it dies meanwhile, its allies within 3 m catch the
-- plague afresh.
define.skill("spreading_plague", {
	tags = { "spell" },
	cooldown = 2,
	timeline = { nodes = { { action = "add_buff", args = { to = "target", buff = "spreading_plague" } } } },
})

define.buff("spreading_plague", {
	tags = { "debuff" },
	duration = 8,
	period = 1,
	on_tick = { { action = "damage", args = { damage = { magic = 15 }, tags = { "periodic" } } } },
	on_death = function(buff)
		for _, ally in world:units({ center = buff.carrier.position, radius = 3, team = buff.carrier.team }) do
			ally:add_buff("spreading_plague", { caster = buff.caster })
		end
	end,
})
