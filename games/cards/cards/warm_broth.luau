-- Warm Broth: restore 5 health. Draw a card.

local act = require("../kit/act")
local card = require("../kit/card")
local who = require("../kit/who")

card.spell("warm_broth", {
	name = "Warm Broth",
	cost = 2,
	text = "Restore 5 health. Draw a card.",
	target = who.anyone,
	effects = { { to = who.target, run = { act.heal(5) } }, { run = { act.draw() } } },
})
