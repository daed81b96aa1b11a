-- Forked Bolt: deal 4 damage to a minion and 1 to those adjacent to it.

local act = require("../kit/act")
local card = require("../kit/card")
local who = require("../kit/who")

card.spell("forked_bolt", {
	name = "Forked Bolt",
	cost = 4,
	text = "Deal 4 damage to a minion and 1 to those adjacent to it.",
	target = who.minions,
	effects = {
		{ to = who.target, run = { act.damage(4) } },
		{ to = who.target:their(who.neighbours), run = { act.damage(1) } },
	},
})
