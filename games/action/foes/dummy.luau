-- A dummy takes blows as anyone does, but never fights back and never dies.

define.buff("indestructible", {
	on_lethal = function(buff)
		buff.carrier.hp = buff.carrier:max_resource("hp")
	end,
})

define.unit("dummy", { stats = { max_hp = 500 }, body_radius = 0.3, buffs = { "reactions", "indestructible" } })
