-- Stoke: each of Cinder's kills adds to the damage of her Firepot for good, and its tooltip says so.

local book = require("../book")

book.define("stoke", {}, { passives = { "stoke" } })

define.buff("stoke", {
	tags = { "passive" },
	on_kill = function(buff)
		local firepot = buff.carrier:skill("firepot")
		if not firepot then
			return
		end
		local heat = math.min((firepot.data.heat or 0) + buff:value("gain"), buff:value("most"))
		local damage = {}
		for level, plain in world:definition("skill", "firepot").values.damage do
			damage[level] = plain + heat
		end
		firepot.data.heat = heat
		firepot:set_value("damage", damage)
	end,
})
