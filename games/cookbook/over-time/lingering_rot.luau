-- Lingering rot: the target takes 4 damage a second for 10 s. Renewing it early carries over the time left, up to 30%
-- of its duration.
define.skill("lingering_rot", {
	tags = { "spell" },
	cooldown = 1,
	timeline = { nodes = { { action = "add_buff", args = { to = "target", buff = "lingering_rot" } } } },
})

define.buff("lingering_rot", {
	tags = { "debuff" },
	duration = 10,
	period = 1,
	on_tick = { { action = "damage", args = { damage = { magic = 4 }, tags = { "periodic" } } } },
	on_receive_buff = function(buff, request)
		if request.id == buff.id and request.caster == buff.caster and request.duration and buff.remaining then
			request.duration += math.min(buff.remaining, 0.3 * request.duration)
		end
	end,
})
