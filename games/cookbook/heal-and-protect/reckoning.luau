-- Reckoning: for 5 s all damage and healing to an ally is held back. Then they take, or are healed by, the difference.
define.skill("reckoning", {
	tags = { "spell" },
	cooldown = 8,
	timeline = { nodes = { { action = "add_buff", args = { buff = "reckoning" } } } },
})

define.buff("reckoning", {
	duration = 5,
	merge = "carrier",
	-- Last, so that shields and healing bonuses have had their say.
	priority = 100,
	data = { owed = 0 },
	on_absorb = function(buff, hit)
		buff.data.owed += hit:absorb(hit:total())
		buff.data.attacker = hit.source or buff.data.attacker
	end,
	on_healed = function(buff, heal)
		buff.data.owed -= heal.amount
		heal:cancel()
	end,
	on_remove = function(buff)
		local owed, skip = buff.data.owed, { "on_hit", "on_hurt", "formula", "on_absorb" }
		if owed > 0 then
			world:damage({ source = buff.data.attacker, target = buff.carrier, damage = owed, skip = skip })
		elseif owed < 0 then
			world:heal({ target = buff.carrier, amount = -owed })
		end
	end,
})
