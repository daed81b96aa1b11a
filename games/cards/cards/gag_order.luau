-- Gag Order: secret: when your opponent plays a spell, cancel it.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")

card.secret("gag_order", {
	name = "Gag Order",
	cost = 3,
	text = "Secret: when your opponent plays a spell, cancel it.",
	effects = { { on = "card_played", when = { is.enemy, is.spell }, run = { act.cancel() } } },
})
