-- Reckoning: for 5 s all damage and healing to an ally is held back. Then they take, or are healed by, the difference.
define.skill("reckoning", {
	tags = { "spell" },
	cooldown = 8,
	timeline = { nodes = { { action = "add_buff", args = { buff = "reckoning" } } } },
})

local function hold_back(buff: Buff, hit: Hit)
	local held = hit:absorb(hit:total())
	buff.data.owed += held
	if held > 0 and hit.source and hit.source.team ~= buff.carrier.team then
		buff.data.attacker = hit.source
	end
end

define.buff("reckoning", {
	duration = 5,
	merge = "carrier",
	-- Last, so that shields and healing bonuses have had their say.
	priority = 100,
	data = { owed = 0 },
	on_absorb = hold_back,
	-- Damage that skips `on_absorb` must not kill meanwhile.
	on_lethal = hold_back,
	on_healed = function(buff, heal)
		buff.data.owed -= heal.amount
		heal:cancel()
	end,
	on_remove = function(buff)
		local owed, skip = buff.data.owed, { "on_hit", "on_hurt", "formula", "on_absorb" }
		if owed > 0 then
			world:damage({ source = buff.data.attacker, target = buff.carrier, damage = owed, skip = skip })
		elseif owed < 0 and buff.carrier.alive then
			-- A heal would meet the healing bonuses a second time.
			buff.carrier.hp -= owed
		end
	end,
})
