-- The numbers that every unit has, and how a hit is worked out.

local CHANNELS = { "bullet", "explosion", "mental" }
local CRIT_FACTOR = 1.8
-- Keeps 50 * 1.1, which is a hair over 55 in binary, from rounding up to 56.
local SLACK = 1e-9

define.game({
	scenario = "solo",
	channels = CHANNELS,
	resources = {
		hp = { max = "max_hp", grows_with_max = true },
		ammo = { max = "max_ammo", grows_with_max = true },
	},
	stats = {
		max_hp = 100,
		attack = 10,
		max_ammo = 0,
		body_radius = 0.35,
		hit_radius = 0.4,
		crit_chance = { default = 0.05, min = 0, max = 1 },
		-- The score for killing it.
		bounty = 0,

		-- Content changes these two ratings, and each point of them is worth less than the last.
		move_speed = { default = 100, min = 0 },
		-- At 87.75 a timeline takes exactly as long as it is written.
		action_speed = { default = 87.75, min = 0 },

		metres_per_second = {
			formula = function(unit)
				local rating = unit:stat("move_speed")
				return 0.2 + 5.6 * rating / (rating + 100)
			end,
		},
		pace = {
			formula = function(unit)
				local rating = unit:stat("action_speed")
				return 0.1 + 4.9 * rating / (rating + 390)
			end,
		},
	},
	speed_stat = "metres_per_second",
	radius_stat = "hit_radius",
	body_radius_stat = "body_radius",

	damage_formula = function(hit)
		local factor = if hit.missed then 0 elseif hit.critical then CRIT_FACTOR else 1
		for _, channel in CHANNELS do
			if hit.damage[channel] > 0 then
				hit.damage[channel] = math.ceil(hit.damage[channel] * factor - SLACK)
			end
		end
	end,
})
