-- Scavenger: each mob that you kill gives back 2 health and 1 ammo.

define.buff("scavenger", {
	on_kill = function(buff, hit)
		local hero = buff.carrier
		if hit.target:has_tag("mob") then
			world:heal({ source = hero, target = hero, amount = 2 })
			hero:set_resource("ammo", hero:resource("ammo") + 1)
		end
	end,
})

return { id = "scavenger", name = "Scavenger", description = "Each kill gives back 2 health and 1 ammo." }
