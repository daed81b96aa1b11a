-- Gust: return a minion to its owner's hand.

local act = require("../kit/act")
local card = require("../kit/card")
local who = require("../kit/who")

card.spell("gust", {
	name = "Gust",
	cost = 2,
	text = "Return a minion to its owner's hand.",
	target = who.minions,
	effects = { { to = who.target, run = { act.recall() } } },
})
