-- Night Watch: the first enemy to attack each turn takes 2 damage.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")
local who = require("../kit/who")

local volley = { on = "attacking", to = who.subject, run = { act.damage(2), act.unlisten("attacking") } }

card.minion("night_watch", {
	name = "Night Watch",
	cost = 3,
	attack = 2,
	health = 4,
	text = "The first enemy to attack each turn takes 2 damage.",
	effects = {
		{ on = "turn_started", when = { is.enemy }, run = { act.listen(volley) } },
		{ on = "turn_ending", when = { is.enemy }, run = { act.unlisten("attacking") } },
	},
})
