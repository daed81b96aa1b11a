-- Challenge: foes nearby must attack Brannock, who gains armour.

local book = require("../book")

book.define("challenge", {
	{ action = "add_buff", args = { buff = "braced", to = "caster" } },
	{ action = "cue", args = { name = "shout", data = { scale = "{radius}" } } },
	{
		action = "select",
		args = {
			radius = "{radius}",
			tag = "fighter",
			apply = { { action = "add_buff", args = { buff = "taunted" } } },
		},
	},
})

define.buff("braced", { duration = "{duration}", modifiers = { { stat = "armor", flat = "{armor}" } } })

define.buff("taunted", {
	tags = { "debuff.control.hard" },
	duration = "{taunt}",
	taunts = true,
	controller = "frenzied",
})
