-- Monsters follow the roads to the base in waves. The player builds towers against them, and fights as a hero.
define.game({
	scenario = "siege",
	stats = {
		max_hp = { default = 100, min = 1 },
		attack = { default = 0, min = 0 },
		attack_speed = { default = 1, min = 0.1, max = 10 },
		speed = { default = 0, min = 0, max = 10 },
		-- Health a second.
		regen = { default = 0, min = 0 },
		-- Metres to the edge of a target.
		range = 0,
		sight = 0,
		-- The threat that each point of its damage causes.
		menace = 1,
	},
	resources = { hp = { max = "max_hp", grows_with_max = true } },
	channels = { "physical", "fire", "poison", "shock" },
})

-- What the rules announce, for anything that cares to listen.
for _, trigger in { "built", "upgraded", "sold", "arrived", "wave_cleared", "won" } do
	define.trigger(trigger)
end

return { DEFENDERS = 1, MONSTERS = 2 }
