-- Night Study: draw two cards.

local act = require("../kit/act")
local card = require("../kit/card")

card.spell("night_study", {
	name = "Night Study",
	cost = 3,
	text = "Draw two cards.",
	effects = { { run = { act.draw(), act.draw() } } },
})
