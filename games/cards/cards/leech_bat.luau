-- Leech Bat: whenever this deals damage, restore that much health to your hero.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")
local who = require("../kit/who")

card.minion("leech_bat", {
	name = "Leech Bat",
	cost = 4,
	attack = 3,
	health = 4,
	text = "Whenever this deals damage, restore that much health to your hero.",
	effects = { { on = "damaged", when = { is.my_doing }, to = who.my_hero, run = { act.heal("as_much") } } },
})
