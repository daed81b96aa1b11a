-- Backstab: your attacks deal triple damage when they come from within 60 degrees of straight behind.
define.skill("backstab", { passives = { "backstab" } })

define.buff("backstab", {
	on_hit = function(_, hit)
		-- A hit from behind travels the way that its target looks.
		local alignment = vector.dot(hit.direction or vector.zero, hit.target.facing)
		if hit:has_tag("attack") and alignment >= math.cos(math.rad(60)) then
			hit:scale(3)
			world:cue("backstab", { unit = hit.target })
		end
	end,
})
