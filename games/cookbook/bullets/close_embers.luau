-- Close embers: a bullet that deals 10 damage. If it hits within 4 m of where you now stand, it also burns for 5 a
-- second for 3 s.
define.skill("close_embers", {
	cooldown = 0.5,
	timeline = { nodes = { { name = "shot", action = "fire", args = { bullet = "ember" } } } },
})

define.bullet("ember", {
	speed = 8,
	duration = 2,
	on_hit = function(bullet, unit)
		local shooter = bullet.caster
		local is_near = shooter and shooter.alive and vector.magnitude(bullet.position - shooter.position) <= 4
		world:damage({ source = shooter, target = unit, damage = 10, buffs = if is_near then { "singed" } else {} })
	end,
})

define.buff("singed", {
	tags = { "debuff.burn" },
	duration = 3,
	period = 1,
	on_tick = { { action = "damage", args = { damage = { fire = 5 }, tags = { "periodic" } } } },
})
