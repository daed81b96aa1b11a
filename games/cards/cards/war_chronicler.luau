-- War Chronicler: whenever a unit attacks or uses a skill, draw a card. If it is a spell, draw another.

local act = require("../kit/act")
local card = require("../kit/card")

card.minion("war_chronicler", {
	name = "War Chronicler",
	cost = 5,
	attack = 3,
	health = 4,
	text = "Whenever a unit attacks or uses a skill, draw a card. If it is a spell, draw another.",
	effects = { { on = { "attacking", "skill_used" }, run = { act.draw("spell", act.draw()) } } },
})
