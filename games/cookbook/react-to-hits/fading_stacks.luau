-- Fading stacks: each attack that lands gives 2 power for 3 s. Every stack keeps its own time, and a sixth replaces
-- the oldest.
define.skill("fading_stacks", { passives = { "fading_stacks" } })

define.buff("fading_stacks", {
	after_hit = function(buff, hit)
		if hit:has_tag("attack") and not hit.missed then
			buff.carrier:add_buff("momentum")
		end
	end,
})

define.buff("momentum", {
	duration = 3,
	merge = "never",
	modifiers = { { stat = "power", flat = 2 } },
	on_apply = function(buff)
		local stacks = buff.carrier:buffs({ id = buff.id })
		if #stacks > 5 then
			stacks[1]:remove()
		end
	end,
})
