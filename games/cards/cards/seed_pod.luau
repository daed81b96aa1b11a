-- Seed Pod: guard. On death: summon two 1/1 Sprouts.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")

card.minion("seed_pod", {
	name = "Seed Pod",
	cost = 2,
	attack = 0,
	health = 2,
	text = "Guard. On death: summon two 1/1 Sprouts.",
	keywords = { "guard" },
	effects = { { on = "died", when = { is.me }, run = { act.summon("sprout"), act.summon("sprout") } } },
})
