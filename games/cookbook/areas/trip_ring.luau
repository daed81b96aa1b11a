-- Trip ring: draw a ring 3 m in radius. When anyone crosses it, inward or outward, or appears inside, it deals 40
-- damage to them and to everyone inside.
define.skill("trip_ring", {
	tags = { "spell" },
	cooldown = 3,
	timeline = { nodes = { { action = "place", args = { area = "trip_ring" } } } },
})

local function trip(area: Area, crosser: Unit, why: string)
	if why ~= "moved" or crosser:is_immune("areas") then
		return
	end
	local victims = area:units()
	if not table.find(victims, crosser) then
		table.insert(victims, crosser)
	end
	for _, unit in victims do
		world:damage({ source = area.caster, target = unit, damage = { fire = 40 } })
	end
	world:cue("blast", { position = area.position, data = { radius = area.radius } })
	area:remove()
end

-- A disc rather than a thin ring, which a fast unit could step over between two ticks.
define.area("trip_ring", { radius = 3, duration = 10, on_enter = trip, on_leave = trip })
