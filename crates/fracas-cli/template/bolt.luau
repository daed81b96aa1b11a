-- Bolt: a quick shot that deals twice the caster's attack.
define.bullet("bolt", {
	radius = 0.15,
	speed = 14,
	duration = 1,
	on_hit = { { action = "damage", args = { damage = 2, from = "attack", crit_chance = 0.1 } } },
})

define.skill("bolt", {
	cooldown = 0.5,
	timeline = { nodes = { { at = 0.1, action = "fire", args = { bullet = "bolt" } } } },
})
