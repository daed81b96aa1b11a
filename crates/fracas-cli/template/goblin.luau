-- A goblin runs at the hero and bites.
define.unit("goblin", {
	stats = { max_hp = 60, speed = 2.2 },
	radius = 0.4,
	spacing = 2,
	corpse_time = 3,
	skills = { "bite" },
	controller = "chase",
})

define.skill("bite", {
	cooldown = 1,
	timeline = {
		forbids = { "move" },
		nodes = {
			{
				at = 0.3,
				action = "select",
				args = { radius = 1, apply = { { action = "damage", args = { damage = 1, from = "attack" } } } },
			},
		},
	},
})

define.controller("chase", function(goblin: Unit)
	local prey = world:units({ center = goblin.position, not_team = goblin.team })[1]
	local way = if prey then prey.position - goblin.position else vector.zero
	local is_close = vector.magnitude(way) < 1.1
	goblin:face(way)
	goblin:move(if is_close then nil else way)
	if prey and is_close then
		goblin:cast("bite")
	end
end)
