-- Incendiary: your direct hits set the target burning for 3 s, for 0.3 attack each second.

define.buff("incendiary", {
	after_hit = function(buff, hit)
		if hit.dealt > 0 and hit:has_tag("direct") then
			local damage = 0.3 * buff.carrier:stat("attack")
			hit.target:add_buff("burning", { caster = buff.carrier, data = { damage = damage } })
		end
	end,
})

define.buff("burning", {
	duration = 3,
	period = 1,
	on_tick = function(buff)
		world:cue("burn", { unit = buff.carrier, point = "body" })
		world:damage({
			source = buff.caster,
			target = buff.carrier,
			damage = { explosion = buff.data.damage },
			tags = { "periodic" },
		})
	end,
})

return { id = "incendiary", name = "Incendiary", description = "Direct hits burn for 3 s, at 30% of attack a second." }
