-- Pitfall: secret: when an enemy attacks, deal 4 damage to it first.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")
local who = require("../kit/who")

card.secret("pitfall", {
	name = "Pitfall",
	cost = 2,
	text = "Secret: when an enemy attacks, deal 4 damage to it first.",
	effects = { { on = "attacking", when = { is.enemy }, to = who.subject, run = { act.damage(4) } } },
})
