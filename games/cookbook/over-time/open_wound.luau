-- Open wound: for 6 s the target takes 8 damage for each metre that it walks. Teleports and shoves cost nothing.
define.skill("open_wound", {
	tags = { "spell" },
	cooldown = 2,
	timeline = { nodes = { { action = "add_buff", args = { to = "target", buff = "open_wound" } } } },
})

local function bleed(buff: Buff)
	local metres = buff.carrier.walked - buff.data.paid_to
	buff.data.paid_to = buff.carrier.walked
	if metres > 0 then
		world:damage({ source = buff.caster, target = buff.carrier, damage = 8 * metres, tags = { "periodic" } })
	end
end

define.buff("open_wound", {
	tags = { "debuff" },
	duration = 6,
	period = 0.25,
	on_apply = function(buff)
		buff.data.paid_to = buff.data.paid_to or buff.carrier.walked
	end,
	on_tick = bleed,
	on_remove = bleed,
})
