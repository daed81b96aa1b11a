-- Spell carrier: a bullet that casts another spell, free, on whoever it hits or where it ends. It carries a time bomb
-- unless the cast names another.
local echo = require("../echo")

define.skill("spell_carrier", {
	tags = { "spell" },
	cooldown = 1,
	timeline = {
		data = { spell = "time_bomb" },
		nodes = {
			{
				run = function(timeline)
					local shot = { caster = timeline.caster, direction = timeline.direction, data = timeline.data }
					world:fire("spell_carrier", shot)
				end,
			},
		},
	},
})

define.bullet("spell_carrier", {
	radius = 0.25,
	speed = 8,
	duration = 1.5,
	on_hit = function(bullet, unit)
		bullet.target = unit
	end,
	on_remove = function(bullet, reason)
		if reason ~= "removed" then
			echo(bullet.data.spell, { caster = bullet.caster, target = bullet.target, point = bullet.position })
		end
	end,
})
