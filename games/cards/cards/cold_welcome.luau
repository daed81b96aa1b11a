-- Cold Welcome: secret: when an enemy minion is summoned, deal 3 damage to it.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")
local who = require("../kit/who")

card.secret("cold_welcome", {
	name = "Cold Welcome",
	cost = 2,
	text = "Secret: when an enemy minion is summoned, deal 3 damage to it.",
	effects = { { on = "summoned", when = { is.enemy }, to = who.subject, run = { act.damage(3) } } },
})
