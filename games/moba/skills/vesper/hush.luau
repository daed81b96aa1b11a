-- Hush: a dagger seeks one foe, past all others. It wounds them and stops their skills, but not their attacks.

local book = require("../book")

book.define("hush", { { action = "fire", args = { bullet = "hush" } } })

define.bullet("hush", {
	radius = 0.2,
	speed = "{speed}",
	path = "homing",
	only_target = true,
	on_hit = { { action = "damage", args = { damage = "{damage}", buffs = { "hushed" } } } },
})

define.buff("hushed", { tags = { "debuff.control.silence" }, duration = "{silence}", suspends = { "spell" } })
