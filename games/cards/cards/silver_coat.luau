-- Silver Coat: give a minion +1/+1 and a shield.

local act = require("../kit/act")
local card = require("../kit/card")
local who = require("../kit/who")

card.spell("silver_coat", {
	name = "Silver Coat",
	cost = 2,
	text = "Give a minion +1/+1 and a shield.",
	target = who.minions,
	effects = { { to = who.target, run = { act.boost({ attack = 1, health = 1 }), act.give("shield") } } },
})
