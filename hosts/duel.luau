-- The fight that every host's example plays. They must all end on the same hash.
define.game({ stats = { speed = 0 }, channels = { "physical", "fire" } })

define.unit("mage", { skills = { "fireball" } })
define.unit("goblin", { stats = { max_hp = 500 } })

define.buff("burn", {
	duration = 3,
	period = 0.5,
	on_tick = function(buff)
		local heat = 2 + math.sin(world.time) + math.random()
		world:damage({ source = buff.caster, target = buff.carrier, damage = { fire = heat } })
	end,
})

define.bullet("fireball", {
	speed = 10,
	duration = 2,
	on_hit = { { action = "damage", args = { damage = { fire = 30 }, buffs = { "burn" } } } },
})

define.skill("fireball", {
	cooldown = 3,
	timeline = {
		nodes = {
			{ at = 0, action = "cue", args = { name = "chant", data = { volume = 0.5 } } },
			{ at = 0.5, action = "fire", args = { bullet = "fireball" } },
		},
	},
})
