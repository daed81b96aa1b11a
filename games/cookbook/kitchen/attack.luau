-- Attack: shoot an arrow that deals your power as damage.
define.skill("attack", {
	tags = { "attack" },
	cooldown = 0.4,
	timeline = { nodes = { { name = "shot", action = "fire", args = { bullet = "arrow" } } } },
})

define.bullet("arrow", {
	speed = 10,
	duration = 2,
	on_hit = { { action = "damage", args = { damage = 1, from = "power", tags = { "attack" } } } },
})
