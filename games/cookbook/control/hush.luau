-- Hush: for 4 s the target cannot cast spells, and a spell that it is chanting is lost. It can still attack.
define.skill("hush", {
	tags = { "spell" },
	cooldown = 5,
	timeline = { nodes = { { action = "add_buff", args = { to = "target", buff = "hush" } } } },
})

define.buff("hush", {
	tags = { "debuff" },
	duration = 4,
	on_apply = function(buff)
		local timeline = buff.carrier.timeline
		local skill = timeline and timeline.skill and buff.carrier:skill(timeline.skill)
		if skill and skill:has_tag("spell") then
			timeline:interrupt()
		end
	end,
	on_cast = function(_, cast)
		if cast:has_tag("spell") then
			cast:cancel()
		end
	end,
})
