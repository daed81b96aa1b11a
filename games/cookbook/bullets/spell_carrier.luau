-- Spell carrier: a bullet that casts another spell, free, on whoever it hits or where it ends. It carries a time bomb
-- unless the cast names another.
local function launch(timeline: Timeline)
	world:fire("spell_carrier", { caster = timeline.caster, direction = timeline.direction, data = timeline.data })
end

define.skill("spell_carrier", {
	tags = { "spell" },
	cooldown = 1,
	timeline = { nodes = { { run = launch } } },
})

define.bullet("spell_carrier", {
	radius = 0.25,
	speed = 8,
	duration = 1.5,
	data = { spell = "time_bomb" },
	on_hit = function(bullet, unit)
		bullet.target = unit
	end,
	on_remove = function(bullet, reason)
		if reason ~= "removed" then
			world:start_skill(bullet.data.spell, {
				caster = bullet.caster,
				-- A deflected carrier has a target before it hits anyone.
				target = if reason == "spent" then bullet.target else nil,
				position = bullet.position,
				direction = bullet.direction,
				busy = false,
				survives_death = true,
			})
		end
	end,
})
