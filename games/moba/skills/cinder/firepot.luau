-- Firepot: a pot is lobbed to a place and bursts there. The ground then burns whoever stands on it.

local book = require("../book")

book.define("firepot", { { action = "fire", args = { bullet = "firepot", duration = "{flight}" } } })

define.bullet("firepot", {
	radius = 0.25,
	touches = "none",
	path = { kind = "lob", height = 2 },
	on_arrive = {
		{ action = "cue", args = { name = "blast", at = "here", data = { scale = "{radius}" } } },
		{ action = "select", args = { radius = "{radius}", tag = "fighter", apply = { book.DAMAGE } } },
		{ action = "place", args = { area = "embers", at = "here" } },
	},
})

define.area("embers", {
	tags = { "hazard.fire" },
	radius = "{radius}",
	duration = "{duration}",
	touches = "foes",
	filter = book.is_fighter,
	period = 1,
	on_tick = { { action = "damage", args = { damage = "{burn}" } } },
})
