-- Shadow twin: for 8 s a twin with half your power appears beside you, and obeys the same keys as you do.
define.skill("shadow_twin", {
	tags = { "spell" },
	cooldown = 8,
	-- A twin that knows this skill hears the same key.
	condition = function(cast)
		return not cast.caster.data.is_twin
	end,
	timeline = {
		nodes = {
			{
				run = function(timeline)
					local hero = timeline.caster
					-- A carried spell may outlive its caster.
					if not hero.alive then
						return
					end
					local beside = hero.position + 2 * vector.create(-hero.facing.y, hero.facing.x)
					local wall = world:raycast(hero.position, beside, { radius = hero.radius, layer = hero.layer })
					-- The same model has the same controller, and the same player gives it the same inputs.
					world:spawn(hero.id, {
						player = hero.player,
						team = hero.team,
						position = if wall or not hero:can_stand(beside) then hero.position else beside,
						stats = { power = hero:stat("power") / 2 },
						summoner = hero,
						owner = hero,
						duration = 8,
						data = { is_twin = true },
					})
				end,
			},
		},
	},
})
