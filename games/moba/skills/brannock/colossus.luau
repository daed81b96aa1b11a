-- Colossus: Brannock grows, gains health and tramples those around him. Nothing slows, pushes or dispels him.

local book = require("../book")

book.define("colossus", { { action = "add_buff", args = { buff = "colossus", to = "caster" } } })

define.buff("colossus", {
	duration = "{duration}",
	removable = false,
	immune = { "forces" },
	modifiers = {
		-- Health keeps its share of the maximum, both as he grows and as he shrinks.
		{ stat = "max_hp", percent = "{health}" },
		{ stat = "size", base = "{size}" },
		{ stat = "speed", set = "{speed}" },
	},
	period = 1,
	on_tick = {
		{ action = "cue", args = { name = "stomp", data = { scale = "{radius}" } } },
		{ action = "select", args = { radius = "{radius}", tag = "fighter", apply = { book.DAMAGE } } },
	},
})
