-- Pit Brawler: after this takes damage, it gains +2 attack.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")

card.minion("pit_brawler", {
	name = "Pit Brawler",
	cost = 3,
	attack = 2,
	health = 4,
	text = "After this takes damage, it gains +2 attack.",
	effects = { { on = "damaged", when = { is.me }, run = { act.boost({ attack = 2 }) } } },
})
