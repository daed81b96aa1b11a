-- Flint Shot: deal 2 damage.

local act = require("../kit/act")
local card = require("../kit/card")
local who = require("../kit/who")

card.spell("flint_shot", {
	name = "Flint Shot",
	cost = 1,
	text = "Deal 2 damage.",
	target = who.anyone,
	effects = { { to = who.target, run = { act.damage(2) } } },
})
