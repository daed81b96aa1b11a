-- The hero knows every skill from the start. With its equipment it has 150 health, 10 attack and 12 rounds.

local combat = require("./combat")
local controls = require("./controls")

define.unit("hero", {
	tags = { "hero" },
	stats = { max_hp = 100, attack = 6, move_speed = 80, hit_radius = 0.3 },
	items = { "rifle", "vest", "boots" },
	skills = controls.SKILLS,
	buffs = { "animated" },
	corpse_time = combat.CORPSE_TIME,
})
