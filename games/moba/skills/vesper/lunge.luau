-- Lunge: Vesper leaps at a foe and wounds them. She cannot be targeted on the way.

local book = require("../book")

local LEAP = book.constant("lunge", "leap")

book.define("lunge", {
	{ action = "move", args = { heading = "point", duration = LEAP } },
	{ after = LEAP, action = "damage", args = { damage = "{damage}" } },
}, { immune = { "targeting", "bodies" } })
