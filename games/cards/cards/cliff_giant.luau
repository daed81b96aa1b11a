-- Cliff Giant: on summon: deal 2 damage to every enemy minion.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")
local who = require("../kit/who")

card.minion("cliff_giant", {
	name = "Cliff Giant",
	cost = 7,
	attack = 6,
	health = 6,
	text = "On summon: deal 2 damage to every enemy minion.",
	effects = { { on = "summoned", when = { is.me }, to = who.enemy_minions, run = { act.damage(2) } } },
})
