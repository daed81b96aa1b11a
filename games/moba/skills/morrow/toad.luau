-- Toad: a hero becomes a slow toad, who cannot attack or cast and whose items and passives do nothing.

local book = require("../book")

book.define("toad", { { action = "add_buff", args = { buff = "toad" } } })

define.buff("toad", {
	tags = { "debuff.control.hard" },
	duration = "{duration}",
	forbids = { "cast" },
	suspends = { "item", "passive" },
	modifiers = { { stat = "speed", base = "{speed}" } },
})
