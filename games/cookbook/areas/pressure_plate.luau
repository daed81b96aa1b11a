-- Pressure plate: when those on the plate weigh 100 or more together, spikes deal 30 damage to each. It resets once the
-- weight is off.
define.skill("pressure_plate", {
	cooldown = 3,
	timeline = { nodes = { { action = "place", args = { area = "pressure_plate" } } } },
})

define.area("pressure_plate", {
	shape = "rectangle",
	length = 3,
	width = 3,
	height_reach = 0.1,
	duration = 15,
	period = 0.1,
	-- An area starts at its caster's height, and the caster may be in the air or on other ground.
	on_create = function(area)
		area.height = world:ground_at(area.position)
	end,
	-- Weighed afresh each time: a running total would drift when someone's weight changes on the plate.
	on_tick = function(area)
		local weight = 0
		for _, unit in area:units() do
			weight += unit:stat("weight")
		end
		-- The margin is for rounding in the sum.
		local is_down = weight >= 100 - 1e-6
		if is_down and not area.data.is_down then
			world:cue("spikes", { position = area.position })
			for _, unit in area:units() do
				world:damage({ source = area.caster, target = unit, damage = 30 })
			end
		end
		area.data.is_down = is_down
	end,
})
