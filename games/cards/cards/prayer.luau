-- Prayer (10): each hit your hero takes and each card you draw counts down. At 0, deal 10 damage to every enemy.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")
local who = require("../kit/who")

card.lasting("prayer", {
	name = "Prayer",
	cost = 6,
	text = "Prayer (10): each hit your hero takes and each card you draw counts down. At 0, deal 10 damage to every enemy.",
	count = 10,
	effects = {
		{
			on = { "damaged", "card_drawn" },
			when = { is.me },
			run = { act.count_down({ to = who.enemies, run = { act.damage(10) } }) },
		},
	},
})
