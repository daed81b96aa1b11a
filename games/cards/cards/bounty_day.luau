-- Bounty Day: this turn, whenever an enemy minion dies, draw a card.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")

card.lasting("bounty_day", {
	name = "Bounty Day",
	cost = 1,
	text = "This turn, whenever an enemy minion dies, draw a card.",
	turns = 1,
	effects = { { on = "died", when = { is.enemy }, run = { act.draw() } } },
})
