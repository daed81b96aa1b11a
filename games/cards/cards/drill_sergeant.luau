-- Drill Sergeant: on summon: give adjacent minions +1/+1.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")
local who = require("../kit/who")

card.minion("drill_sergeant", {
	name = "Drill Sergeant",
	cost = 3,
	attack = 2,
	health = 3,
	text = "On summon: give adjacent minions +1/+1.",
	positional = true,
	effects = {
		{ on = "summoned", when = { is.me }, to = who.neighbours, run = { act.boost({ attack = 1, health = 1 }) } },
	},
})
