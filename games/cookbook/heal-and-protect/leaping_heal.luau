-- Leaping heal: heal an ally for 40, then leap to the most wounded ally within 6 m, for a quarter less each time. It
-- heals up to four, and nobody twice.
define.skill("leaping_heal", {
	tags = { "spell" },
	cooldown = 2,
	timeline = { nodes = { { action = "fire", args = { bullet = "leaping_heal" } } } },
})

define.bullet("leaping_heal", {
	speed = 12,
	duration = 5,
	hits = 4,
	touches = "allies",
	path = "homing",
	wall = "pass",
	filter = function(bullet, unit)
		return unit == bullet.target or not (bullet.target and bullet.target.alive)
	end,
	on_hit = function(bullet, unit)
		world:heal({ source = bullet.caster, target = unit, amount = 40 * 0.75 ^ (bullet.hits_made - 1) })
		local neediest, deepest = nil, 0
		for _, ally in world:units({ center = unit.position, radius = 6, team = bullet.team }) do
			local wound = ally:stat("max_hp") - ally.hp
			if wound > deepest and not bullet:has_hit(ally) then
				neediest, deepest = ally, wound
			end
		end
		bullet.target = neediest
		if not neediest then
			bullet:remove()
		end
	end,
})
