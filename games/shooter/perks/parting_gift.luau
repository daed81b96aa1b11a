-- Parting gift: a roll leaves a mine behind for 15 s. A foe that steps on it takes 4 attack, as do those within 1.5 m.

local combat = require("../combat")

define.buff("parting_gift", {
	on_cast = function(_, cast)
		local tumble = cast.skill == "roll" and cast.timeline:node("tumble")
		if tumble then
			cast.timeline:insert({ at = tumble.at, action = "place", args = { area = "mine", at = "caster" } })
		end
	end,
})

define.area("mine", {
	radius = 0.4,
	duration = 15,
	touches = "foes",
	touches_bullets = "none",
	filter = function(_, unit)
		return unit.team ~= combat.NEUTRAL
	end,
	on_enter = function(mine)
		combat.explode(mine, combat.blast(mine, 1.5, 4))
		mine:remove()
	end,
})

return { id = "parting_gift", name = "Parting gift", description = "Each roll leaves a mine that deals 4 times attack." }
