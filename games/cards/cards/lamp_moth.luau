-- Lamp Moth: whenever you play a spell, deal 1 damage to a random enemy.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")
local who = require("../kit/who")

card.minion("lamp_moth", {
	name = "Lamp Moth",
	cost = 2,
	attack = 1,
	health = 3,
	text = "Whenever you play a spell, deal 1 damage to a random enemy.",
	effects = {
		{ on = "card_played", when = { is.friend, is.spell }, to = who.enemies:random(), run = { act.damage(1) } },
	},
})
