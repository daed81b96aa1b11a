-- Topple: destroy the enemy minion with the most attack.

local act = require("../kit/act")
local card = require("../kit/card")
local who = require("../kit/who")

card.spell("topple", {
	name = "Topple",
	cost = 4,
	text = "Destroy the enemy minion with the most attack.",
	effects = { { to = who.enemy_minions:highest("attack"), run = { act.destroy() } } },
})
