-- Laser: spends 3 ammo on a 10 m beam that lasts 1 s and turns with the caster. It deals 1 attack to every foe in it
-- five times a second. Rock stops it.

local combat = require("../combat")

define.skill("laser", {
	cost = { ammo = 3 },
	cooldown = 12,
	timeline = {
		duration = 1.2,
		speed_stat = "pace",
		nodes = {
			{ at = 0, action = "animate", args = { animation = "beam" } },
			{ at = 0.1, action = "cue", args = { name = "muzzle_flash", point = "muzzle" } },
			{ at = 0.1, name = "release", action = "place", args = { area = "laser", follow = "caster" } },
		},
		-- The beam is not owned by the timeline, or a higher action speed would cut it short.
		on_interrupt = function(timeline)
			for _, beam in world:areas("laser") do
				if beam.caster == timeline.caster then
					beam:remove()
				end
			end
		end,
	},
})

define.area("laser", {
	shape = "beam",
	length = 10,
	width = 0.3,
	duration = 1,
	period = 0.2,
	follows_facing = true,
	blocked_by = "air",
	touches = "foes",
	touches_bullets = "none",
	on_tick = function(beam)
		for _, unit in beam:units() do
			combat.strike(beam, unit, 1)
		end
	end,
})
