-- Sixth shot: every sixth attack also fires a heavy bolt for 30 damage.
define.skill("sixth_shot", { passives = { "sixth_shot" } })

define.buff("sixth_shot", {
	data = { attacks = 0 },
	after_cast = function(buff, cast)
		if cast:has_tag("attack") then
			buff.data.attacks = (buff.data.attacks + 1) % 6
			if buff.data.attacks == 0 then
				world:fire("heavy_bolt", { caster = cast.caster, direction = cast.direction })
			end
		end
	end,
})

define.bullet("heavy_bolt", {
	radius = 0.25,
	speed = 14,
	duration = 2,
	on_hit = { { action = "damage", args = { damage = 30 } } },
})
