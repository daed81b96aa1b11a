-- Hailstorm: deal 2 damage to every enemy minion and freeze them for a turn.

local act = require("../kit/act")
local card = require("../kit/card")
local who = require("../kit/who")

card.spell("hailstorm", {
	name = "Hailstorm",
	cost = 5,
	text = "Deal 2 damage to every enemy minion and freeze them for a turn.",
	effects = { { to = who.enemy_minions, run = { act.damage(2), act.give("frozen") } } },
})
