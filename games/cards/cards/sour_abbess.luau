-- Sour Abbess: all healing deals that much damage instead.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")
local who = require("../kit/who")

card.minion("sour_abbess", {
	name = "Sour Abbess",
	cost = 4,
	attack = 3,
	health = 5,
	text = "All healing deals that much damage instead.",
	effects = {
		{ on = "healing", when = { is.pending }, to = who.subject, run = { act.cancel(), act.damage("as_much") } },
	},
})
