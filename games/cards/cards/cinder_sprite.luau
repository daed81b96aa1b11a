-- Cinder Sprite: on summon: deal 1 damage.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")
local who = require("../kit/who")

card.minion("cinder_sprite", {
	name = "Cinder Sprite",
	cost = 1,
	attack = 1,
	health = 1,
	text = "On summon: deal 1 damage.",
	target = who.anyone,
	effects = { { on = "summoned", when = { is.me }, to = who.target, run = { act.damage(1) } } },
})
