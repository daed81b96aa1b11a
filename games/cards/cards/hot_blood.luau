-- Hot Blood: your minions have +2 attack this turn.

local act = require("../kit/act")
local card = require("../kit/card")
local who = require("../kit/who")

card.spell("hot_blood", {
	name = "Hot Blood",
	cost = 2,
	text = "Your minions have +2 attack this turn.",
	effects = { { to = who.friendly_minions, run = { act.boost({ attack = 2, turns = 1 }) } } },
})
