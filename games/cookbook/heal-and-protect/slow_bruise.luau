-- Slow bruise: you take 60% of each hit at once, and the rest over the next 4 s.
define.skill("slow_bruise", { passives = { "slow_bruise" } })

define.buff("slow_bruise", {
	-- After shields, or the late part would get round them.
	priority = 200,
	on_absorb = function(_, hit)
		hit.data.later = hit:total() * 0.4
		hit:scale(0.6)
	end,
	-- Only now is it certain that the hit was not cancelled.
	after_hurt = function(buff, hit)
		if hit.data.later and hit.data.later > 0 then
			buff.carrier:add_buff("bruise", { caster = hit.source, data = { each = hit.data.later / 4 } })
		end
	end,
})

define.buff("bruise", {
	duration = 4,
	period = 1,
	merge = "never",
	on_tick = function(buff)
		world:damage({
			source = buff.caster,
			target = buff.carrier,
			damage = buff.data.each,
			tags = { "periodic" },
			-- It has been through these steps once, and must not be put off again.
			skip = { "on_hit", "on_hurt", "formula", "on_absorb" },
		})
	end,
})
