-- Rolling burn: your attacks burn for half their damage again over 4 s. A new burn takes over whatever the last had not
-- yet dealt.
define.skill("rolling_burn", { passives = { "rolling_burn" } })

define.buff("rolling_burn", {
	after_hit = function(buff, hit)
		if hit:has_tag("attack") and hit.dealt > 0 then
			hit.target:add_buff("rolling_flame", { caster = buff.carrier, data = { fuel = hit.dealt / 2 } })
		end
	end,
})

define.buff("rolling_flame", {
	tags = { "debuff.burn" },
	duration = 4,
	period = 1,
	data = { unpaid = 0 },
	on_apply = function(buff, _, request)
		buff.data.unpaid += request.data.fuel
	end,
	on_tick = function(buff)
		local share = buff.data.unpaid / (buff.remaining // buff.period + 1)
		buff.data.unpaid -= share
		world:damage({
			source = buff.caster,
			target = buff.carrier,
			damage = { fire = share },
			tags = { "periodic" },
			skip = { "on_hit", "on_hurt", "formula" },
		})
	end,
})
