-- Shadow twin: for 8 s a twin with half your power appears beside you, and obeys the same keys as you do.
define.skill("shadow_twin", {
	tags = { "spell" },
	cooldown = 8,
	timeline = {
		nodes = {
			{
				run = function(timeline)
					local hero = timeline.caster
					local beside = hero.position + 2 * vector.create(-hero.facing.y, hero.facing.x)
					-- The same model has the same controller, and the same player gives it the same inputs.
					world:spawn(hero.id, {
						player = hero.player,
						team = hero.team,
						position = if hero:can_stand(beside) then beside else hero.position,
						stats = { power = hero:stat("power") / 2 },
						summoner = hero,
						owner = hero,
						duration = 8,
					})
				end,
			},
		},
	},
})
