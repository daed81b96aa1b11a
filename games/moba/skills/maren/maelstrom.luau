-- Maelstrom: a whirlpool wounds foes and draws them toward its eye.

local book = require("../book")

book.define("maelstrom", { { action = "place", args = { area = "maelstrom" } } })

define.area("maelstrom", {
	tags = { "hazard.water" },
	radius = "{radius}",
	duration = "{duration}",
	touches = "foes",
	filter = book.is_fighter,
	period = 0.5,
	on_tick = {
		book.DAMAGE,
		{ action = "move", args = { kind = "pull", heading = "toward", distance = "{pull}", duration = 0.4 } },
	},
})
