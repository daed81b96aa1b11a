-- Mend: heals a hero, and rids them of every debuff that will go.

local book = require("../book")

book.define("mend", {
	{ action = "remove_buff", args = { tag = "debuff" } },
	{ action = "heal", args = { amount = "{heal}" } },
	{ action = "cue", args = { name = "mended", to = "target" } },
})
