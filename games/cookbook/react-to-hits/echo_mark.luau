-- Echo mark: mark the target for 4 s. When the mark runs out, it repeats half of the damage that you dealt to them
-- meanwhile.
define.skill("echo_mark", {
	tags = { "spell" },
	cooldown = 5,
	timeline = { nodes = { { action = "add_buff", args = { to = "target", buff = "echo_mark" } } } },
})

define.buff("echo_mark", {
	tags = { "debuff" },
	duration = 4,
	data = { dealt = 0 },
	after_hurt = function(buff, hit)
		if hit.source == buff.caster then
			buff.data.dealt += hit.dealt
		end
	end,
	on_remove = function(buff, reason)
		if reason == "expired" and buff.data.dealt > 0 then
			world:cue("echo", { unit = buff.carrier })
			world:damage({
				source = buff.caster,
				target = buff.carrier,
				damage = { magic = buff.data.dealt / 2 },
				skip = { "on_hit", "on_hurt", "formula" },
			})
		end
	end,
})
