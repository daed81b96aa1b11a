-- Gate Tortoise: guard. Enemies must attack this first.

local card = require("../kit/card")

card.minion("gate_tortoise", {
	name = "Gate Tortoise",
	cost = 2,
	attack = 1,
	health = 4,
	text = "Guard. Enemies must attack this first.",
	keywords = { "guard" },
})
