-- Binding glyph: foes on the glyph take 5 damage a second for 5 s. Those who were inside when it was drawn take double.
define.skill("binding_glyph", {
	tags = { "spell" },
	cooldown = 3,
	timeline = { nodes = { { action = "place", args = { area = "binding_glyph" } } } },
})

define.area("binding_glyph", {
	radius = 2.5,
	duration = 5,
	period = 1,
	touches = "foes",
	data = { caught = {} },
	on_create = function(area)
		for _, unit in area:units() do
			area.data.caught[unit] = true
		end
	end,
	on_tick = function(area)
		for _, unit in area:units() do
			local damage = { magic = if area.data.caught[unit] then 10 else 5 }
			world:damage({ source = area.caster, target = unit, damage = damage, tags = { "periodic" } })
		end
	end,
})
