-- Thorns: whoever hits you directly takes the same again, as mental damage.

define.buff("thorns", {
	after_hurt = function(buff, hit)
		-- Only direct hits are returned, so two carriers cannot trade one hit for ever.
		if hit.source and hit.dealt > 0 and hit:has_tag("direct") then
			world:damage({
				source = buff.carrier,
				target = hit.source,
				damage = { mental = hit.dealt },
				tags = { "reflected" },
			})
		end
	end,
})

return { id = "thorns", name = "Thorns", description = "Whoever hits you directly takes the same damage." }
