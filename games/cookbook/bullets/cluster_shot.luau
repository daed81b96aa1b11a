-- Cluster shot: a shell deals 20 damage and splits into a fan of five shards that deal 8 each. It splits on a wall too,
-- away from the wall.
define.skill("cluster_shot", {
	cooldown = 1,
	timeline = { nodes = { { name = "shot", action = "fire", args = { bullet = "cluster_shell" } } } },
})

local function split(shell: Bullet, heading: vector, struck: Unit?)
	for turn = -60, 60, 30 do
		local shot = { caster = shell.caster, position = shell.position, direction = heading, turn = turn }
		local shard = world:fire("shard", shot)
		if struck then
			shard:spare(struck)
		end
	end
end

define.bullet("cluster_shell", {
	radius = 0.2,
	speed = 10,
	duration = 2,
	on_hit = function(shell, unit)
		world:damage({ source = shell.caster, target = unit, damage = 20 })
		split(shell, shell.direction, unit)
	end,
	on_wall = function(shell, normal)
		split(shell, normal)
	end,
})

define.bullet("shard", { speed = 10, duration = 0.6, on_hit = { { action = "damage", args = { damage = 8 } } } })
