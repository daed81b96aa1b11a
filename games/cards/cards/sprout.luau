-- Sprout: a seedling with no tricks.

local card = require("../kit/card")

card.minion("sprout", {
	name = "Sprout",
	cost = 1,
	attack = 1,
	health = 1,
	text = "A seedling with no tricks.",
	token = true,
})
