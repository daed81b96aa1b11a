-- Old Mentor: on death: give a random other friendly minion +2/+2.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")
local who = require("../kit/who")

card.minion("old_mentor", {
	name = "Old Mentor",
	cost = 3,
	attack = 3,
	health = 2,
	text = "On death: give a random other friendly minion +2/+2.",
	effects = {
		{
			on = "died",
			when = { is.me },
			to = who.friendly_minions:other():random(),
			run = { act.boost({ attack = 2, health = 2 }) },
		},
	},
})
