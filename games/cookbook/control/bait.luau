-- Bait: the nearest animal within 8 m drops what it is doing and walks to the bait. Only one is lured at a time, and
-- the bait is gone once it is reached.
define.skill("bait", { cooldown = 2, timeline = { nodes = { { action = "place", args = { area = "bait" } } } } })

local function can_reach(animal: Unit, bait: Area): boolean
	return world:route(animal.position, bait.position, { radius = animal.radius, layer = animal.layer }) ~= nil
end

define.area("bait", {
	radius = 0.2,
	duration = 10,
	period = 0.1,
	on_tick = function(area)
		-- A save of format 1 has the animal, as `lured`.
		if area.data.lured then
			area.data.lure, area.data.lured = area.data.lured:buff("lured"), nil
		end
		local lure = area.data.lure
		if lure and lure.exists then
			if area:holds(lure.carrier) then
				world:cue("eat", { unit = lure.carrier })
				area:remove()
			end
			return
		end
		for _, animal in world:units({ center = area.position, radius = 8, tag = "animal" }) do
			if not animal:has_tag("lured") and can_reach(animal, area) then
				animal:add_buff("lured", { owner = area, data = { bait = area, goal = area.position } })
				if animal:has_tag("lured") then
					return
				end
			end
		end
	end,
})

define.buff("lured", {
	tags = { "lured" },
	controller = "lured",
	merge = "never",
	-- The bait is taken only by a lure that arrives: one may be warded off, or come late.
	on_apply = function(buff)
		local taken = buff.data.bait.data.lure
		if taken and taken.exists then
			buff:remove()
		else
			buff.data.bait.data.lure = buff
		end
	end,
})

define.controller("lured", {
	period = 0.2,
	think = function(unit)
		unit:move_to(unit:buff("lured").data.goal)
	end,
})
