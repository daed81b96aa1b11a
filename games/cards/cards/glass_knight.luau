-- Glass Knight: shield. The first damage this would take is ignored.

local card = require("../kit/card")

card.minion("glass_knight", {
	name = "Glass Knight",
	cost = 3,
	attack = 3,
	health = 2,
	text = "Shield. The first damage this would take is ignored.",
	keywords = { "shield" },
})
