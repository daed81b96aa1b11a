-- Backstab: your attacks deal triple damage when they come from within 60 degrees of straight behind.
define.skill("backstab", { passives = { "backstab" } })

define.buff("backstab", {
	on_hit = function(_, hit)
		-- A hit from behind travels the way that its target looks. The margin is for rounding.
		local alignment = vector.dot(hit.direction or vector.zero, hit.target.facing)
		if hit:has_tag("attack") and alignment >= math.cos(math.rad(60)) - 1e-6 then
			hit:scale(3)
			hit.data.is_backstab = true
		end
	end,
	-- `on_hit` comes before the roll, so only here is it known to have landed.
	after_hit = function(_, hit)
		if hit.data.is_backstab and not hit.missed then
			world:cue("backstab", { unit = hit.target })
		end
	end,
})
