-- Mist: a hero is faster and cannot be targeted, so that missiles lose them. Blasts still hurt.

local book = require("../book")

book.define("mist", { { action = "add_buff", args = { buff = "misted" } } })

define.buff("misted", {
	duration = "{duration}",
	immune = { "targeting" },
	modifiers = { { stat = "speed", percent = "{speed}" } },
})
