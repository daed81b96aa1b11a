-- Long shot: a bullet that deals 5 damage for each metre that it has flown, up to 60.
define.skill("long_shot", {
	cooldown = 1,
	timeline = { nodes = { { name = "shot", action = "fire", args = { bullet = "long_shot" } } } },
})

define.bullet("long_shot", {
	speed = 10,
	duration = 3,
	on_hit = function(bullet, unit)
		world:damage({ source = bullet.caster, target = unit, damage = math.min(60, 5 * bullet.travelled) })
	end,
})
