-- Banner Bearer: your other minions have +1 attack.

local card = require("../kit/card")
local who = require("../kit/who")

card.minion("banner_bearer", {
	name = "Banner Bearer",
	cost = 3,
	attack = 2,
	health = 3,
	text = "Your other minions have +1 attack.",
	aura = { to = who.friendly_minions:other(), attack = 1 },
})
