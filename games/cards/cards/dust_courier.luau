-- Dust Courier: swift. This can attack at once.

local card = require("../kit/card")

card.minion("dust_courier", {
	name = "Dust Courier",
	cost = 2,
	attack = 2,
	health = 1,
	text = "Swift. This can attack at once.",
	keywords = { "swift" },
})
