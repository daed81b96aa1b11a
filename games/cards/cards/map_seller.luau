-- Map Seller: on summon: draw a card.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")

card.minion("map_seller", {
	name = "Map Seller",
	cost = 3,
	attack = 2,
	health = 3,
	text = "On summon: draw a card.",
	effects = { { on = "summoned", when = { is.me }, run = { act.draw() } } },
})
