-- Head Start: gain 1 mana this turn.

local act = require("../kit/act")
local card = require("../kit/card")

card.spell("head_start", {
	name = "Head Start",
	cost = 0,
	text = "Gain 1 mana this turn.",
	token = true,
	effects = { { run = { act.gain_mana(1) } } },
})
