-- Thieving Magpie: after this takes damage from a card, gain that card.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")

card.minion("thieving_magpie", {
	name = "Thieving Magpie",
	cost = 3,
	attack = 2,
	health = 4,
	text = "After this takes damage from a card, gain that card.",
	effects = { { on = "damaged", when = { is.me, is.from_card }, run = { act.gain_that_card() } } },
})
