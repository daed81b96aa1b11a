-- Bone Picker: whenever another minion dies, this gains +1 attack.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")

card.minion("bone_picker", {
	name = "Bone Picker",
	cost = 3,
	attack = 2,
	health = 3,
	text = "Whenever another minion dies, this gains +1 attack.",
	effects = { { on = "died", when = { is.other }, run = { act.boost({ attack = 1 }) } } },
})
