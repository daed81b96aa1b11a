-- Hush: for 4 s the target cannot cast spells, and a spell that it is chanting is lost. It can still attack.
define.skill("hush", {
	tags = { "spell" },
	cooldown = 5,
	timeline = { nodes = { { action = "add_buff", args = { to = "target", buff = "hush" } } } },
})

define.buff("hush", {
	tags = { "debuff" },
	duration = 4,
	suspends = { "spell" },
	-- Only a skill that the carrier knows can be suspended, and a chant need not be of one.
	on_apply = function(buff)
		local timeline = buff.carrier.timeline
		local tags = timeline and timeline.skill and world:definition("skill", timeline.skill).tags
		if tags and table.find(tags, "spell") and timeline.interruptible then
			timeline:interrupt()
		end
	end,
})
