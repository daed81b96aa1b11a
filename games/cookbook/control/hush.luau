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
})
