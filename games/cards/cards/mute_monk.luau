-- Mute Monk: on summon: silence a minion.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")
local who = require("../kit/who")

card.minion("mute_monk", {
	name = "Mute Monk",
	cost = 3,
	attack = 3,
	health = 2,
	text = "On summon: silence a minion.",
	target = who.minions,
	effects = { { on = "summoned", when = { is.me }, to = who.target, run = { act.silence() } } },
})
