-- Deflect: for 1 s, enemy bullets that come at your front become yours, and fly back at whoever fired them.
define.skill("deflect", {
	cooldown = 1.5,
	timeline = { nodes = { { action = "place", args = { area = "deflect", at = "caster", follow = "caster" } } } },
})

define.area("deflect", {
	shape = "sector",
	radius = 1.5,
	angle = 120,
	duration = 1,
	follows_facing = true,
	touches = "none",
	touches_bullets = "foes",
	on_bullet_enter = function(area, bullet)
		-- One that has passed you from behind enters the sector too.
		if vector.dot(bullet.direction, area.direction) > 0 then
			return
		end
		local shooter = bullet.caster
		bullet.direction = if shooter and shooter.alive then shooter.position - bullet.position else -bullet.direction
		bullet.caster, bullet.target = area.caster, shooter
		-- It gets back the time that it spent coming, so that it can reach.
		bullet.remaining = bullet.remaining and bullet.remaining + bullet.elapsed
		world:cue("deflect", { position = bullet.position })
	end,
})
