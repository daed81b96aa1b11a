-- Field Nurse: at the end of your turn, restore 2 health to your most wounded unit.

local act = require("../kit/act")
local card = require("../kit/card")
local is = require("../kit/is")
local who = require("../kit/who")

local function wounds(unit: Unit): number
	return unit:stat("max_hp") - unit.hp
end

card.minion("field_nurse", {
	name = "Field Nurse",
	cost = 2,
	attack = 2,
	health = 2,
	text = "At the end of your turn, restore 2 health to your most wounded unit.",
	effects = { { on = "turn_ending", when = { is.friend }, to = who.friends:highest(wounds), run = { act.heal(2) } } },
})
