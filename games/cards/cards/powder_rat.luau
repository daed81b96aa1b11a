-- Powder Rat: on death: deal 2 damage to every minion.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")
local who = require("../kit/who")

card.minion("powder_rat", {
	name = "Powder Rat",
	cost = 2,
	attack = 2,
	health = 1,
	text = "On death: deal 2 damage to every minion.",
	effects = { { on = "died", when = { is.me }, to = who.minions, run = { act.damage(2) } } },
})
