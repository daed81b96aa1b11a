-- Bait: the nearest animal within 8 m drops what it is doing and walks to the bait. Only one is lured at a time, and
-- the bait is gone once it is reached.
define.skill("bait", { cooldown = 2, timeline = { nodes = { { action = "place", args = { area = "bait" } } } } })

define.area("bait", {
	radius = 0.2,
	duration = 10,
	period = 0.1,
	on_tick = function(area)
		local lured = area.data.lured
		if lured and lured:has_tag("lured") then
			if area:holds(lured) then
				world:cue("eat", { unit = lured })
				area:remove()
			end
			return
		end
		for _, animal in world:units({ center = area.position, radius = 8, tag = "animal" }) do
			if not animal:has_tag("lured") then
				area.data.lured = animal
				animal:add_buff("lured", { owner = area, data = { goal = area.position } })
				return
			end
		end
	end,
})

define.buff("lured", { tags = { "lured" }, controller = "lured" })

define.controller("lured", {
	period = 0.2,
	think = function(unit)
		unit:move_to(unit:buff("lured").data.goal)
	end,
})
