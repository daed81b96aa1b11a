-- Frailty mark: deal 10 damage and mark the target. For 6 s it takes 30% more damage from everyone.
define.skill("frailty_mark", {
	tags = { "spell" },
	cooldown = 1,
	timeline = { nodes = { { action = "damage", args = { damage = { magic = 10 }, buffs = { "frailty_mark" } } } } },
})

define.buff("frailty_mark", {
	tags = { "debuff" },
	duration = 6,
	merge = "carrier",
	on_hurt = function(_, hit)
		hit:scale(1.3)
	end,
})
