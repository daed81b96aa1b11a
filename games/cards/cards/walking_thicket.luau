-- Walking Thicket: after this takes damage, summon a 1/1 Sprout.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")

card.minion("walking_thicket", {
	name = "Walking Thicket",
	cost = 5,
	attack = 3,
	health = 6,
	text = "After this takes damage, summon a 1/1 Sprout.",
	effects = { { on = "damaged", when = { is.me }, run = { act.summon("sprout") } } },
})
