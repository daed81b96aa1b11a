-- Hearth Keeper: adjacent minions have +2 health.

local card = require("../kit/card")
local who = require("../kit/who")

card.minion("hearth_keeper", {
	name = "Hearth Keeper",
	cost = 4,
	attack = 3,
	health = 4,
	text = "Adjacent minions have +2 health.",
	positional = true,
	aura = { to = who.neighbours, health = 2 },
})
