-- Tide Warden: guard. Shield.

local card = require("../kit/card")

card.minion("tide_warden", {
	name = "Tide Warden",
	cost = 6,
	attack = 4,
	health = 5,
	text = "Guard. Shield.",
	keywords = { "guard", "shield" },
})
