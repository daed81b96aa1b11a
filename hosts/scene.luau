-- The scene that every host plays with its own wall, bodies and light. They must all end on the same hash.
define.game({ dimensions = 3, tick_rate = 32, stats = { speed = 4 } })

define.question("is_lit", {
	gives = "boolean",
	fallback = function(_point: vector): boolean
		return true
	end,
})

define.unit("hero", { skills = { "blast" } })
define.unit("goblin", {})

define.bullet("blast", {
	speed = 16,
	duration = 1,
	hits = 2,
	on_hit = {
		{ action = "damage", args = { damage = 20 } },
		{ action = "move", args = { distance = 8, duration = 1 } },
	},
})

-- Only a target in the light can be aimed at.
define.skill("blast", {
	condition = function(cast: Cast): boolean
		return cast.target ~= nil and world:ask("is_lit", cast.target.position)
	end,
	timeline = { nodes = { { action = "fire", args = { bullet = "blast" } } } },
})
