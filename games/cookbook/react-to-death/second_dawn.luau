-- Second dawn: the next time that the ally dies, they rise again after 2 s with half their health.
define.skill("second_dawn", {
	tags = { "spell" },
	cooldown = 5,
	timeline = { nodes = { { action = "add_buff", args = { buff = "second_dawn" } } } },
})

define.buff("second_dawn", {
	merge = "carrier",
	survives_death = true,
	on_death = function(buff)
		buff.remaining = 2
	end,
	-- Someone else was quicker. The death has used it up all the same.
	on_revive = function(buff)
		buff:remove()
	end,
	on_remove = function(buff, reason)
		if reason == "expired" and not buff.carrier.alive then
			-- A corpse lacks its passives, so its maximum health is only known once it has risen.
			buff.carrier:revive()
			buff.carrier.hp = buff.carrier:stat("max_hp") / 2
		end
	end,
})
