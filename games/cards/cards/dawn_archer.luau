-- Dawn Archer: at the start of your turn, deal 2 damage to the enemy with the least health.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")
local who = require("../kit/who")

card.minion("dawn_archer", {
	name = "Dawn Archer",
	cost = 4,
	attack = 2,
	health = 4,
	text = "At the start of your turn, deal 2 damage to the enemy with the least health.",
	effects = { { on = "turn_started", when = { is.friend }, to = who.enemies:lowest("hp"), run = { act.damage(2) } } },
})
