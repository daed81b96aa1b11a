-- Time bomb: stick a bomb on the target. After 3 s, or when they die, it deals 50 fire damage to them and their allies
-- within 2 m. A dispel defuses it.
define.skill("time_bomb", {
	tags = { "spell" },
	cooldown = 1,
	timeline = { nodes = { { action = "add_buff", args = { to = "target", buff = "time_bomb" } } } },
})

local function explode(bomb: Buff)
	local position = bomb.carrier.position
	world:cue("blast", { position = position, data = { radius = 2 } })
	for _, unit in world:units({ center = position, radius = 2, team = bomb.carrier.team }) do
		world:damage({ source = bomb.caster, target = unit, damage = { fire = 50 } })
	end
end

define.buff("time_bomb", {
	tags = { "debuff" },
	merge = "never",
	duration = 3,
	on_death = explode,
	on_remove = function(bomb, reason)
		if reason == "expired" then
			explode(bomb)
		end
	end,
})
